#include "app/views/caption.h"

#include "app/teach/live_figures.h"
#include "app/ui/bar.h"

static void draw_words(const Ui *ui, Rect *area) {
    char text[2 * sizeof ui->settings->caption];
    const TextStyle style = plain(17, ui->theme->text);
    /* Room is kept for wide figures, so that the world does not jump as they change. */
    fill_in_figures(NULL, ui->settings->caption, text, sizeof text);
    const float kept = ui_paragraph_height(ui, area->w, style, text);
    fill_in_figures(ui->app, ui->settings->caption, text, sizeof text);
    Rect words = cut_top(area, fmaxf(kept, ui_paragraph_height(ui, area->w, style, text)) + GAP);
    ui_paragraph(ui, &words, style, text);
}

/* Takes its room off the right of the strip. */
static void draw_pager(const Ui *ui, Rect *strip) {
    const App *app = ui->app;
    Rect row = {strip->x, strip->y + 2, strip->w, 30};
    if (app->is_live && app->look.is_presenting) {
        ui_button(ui, cut_right(&row, 30),
                  &(Button){.text = "×", .command = do_action(ACTION_CLOSE, 0)});
        cut_right(&row, GAP);
    }
    if (app->slides.count > 0 && app->is_live) {
        ui_button(ui, cut_right(&row, 30),
                  &(Button){.text = "→", .command = do_action(ACTION_PAGE, 1)});
        ui_text(ui, cut_right(&row, 70), aligned(plain(TEXT_SMALL, ui->theme->muted), ALIGN_CENTRE),
                label("%u / %u", app->slide, app->slides.count).text);
        ui_button(ui, cut_right(&row, 30),
                  &(Button){.text = "←", .command = do_action(ACTION_PAGE, -1)});
    }
    strip->w = row.w - GAP;
}

static void draw_title(const Ui *ui, Rect *area, float size) {
    Rect strip = *area;
    draw_pager(ui, &strip);
    ui_paragraph(ui, &strip, bold(size, ui->theme->text), ui->settings->title);
    cut_top(area, fmaxf(strip.y - area->y, 34));
}

void draw_caption(const Ui *ui, Rect *area) {
    if (!ui->settings->title[0] && !ui->settings->caption[0] && ui->app->slides.count == 0)
        return;
    draw_title(ui, area, 22);
    draw_words(ui, area);
}

void draw_slide_header(const Ui *ui, Rect *area) {
    if (ui->settings->title[0] || ui->app->is_live)
        draw_title(ui, area, 27);
    draw_words(ui, area);
}
