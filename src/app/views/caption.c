#include "app/views/caption.h"

#include "app/teach/live_figures.h"
#include "app/views/setting_widgets.h"

#include <stdio.h>

/* However long the words are, the picture keeps the rest of the height. */
#define MOST_FOR_TITLE 0.15F
#define MOST_FOR_CAPTION 0.3F

static void draw_words(const Ui *ui, const Findings *findings, Rect *area) {
    const Settings *settings = &findings->setup->settings;
    char text[2 * sizeof settings->caption];
    const TextStyle style = plain(17, ui->theme->text);
    /* Room is kept for wide figures, so that the world does not jump as they change. */
    fill_in_figures(NULL, settings->caption, text, sizeof text);
    const float kept = ui_paragraph_height(ui, area->w, style, text);
    fill_in_figures(findings, settings->caption, text, sizeof text);
    const float wanted = fmaxf(kept, ui_paragraph_height(ui, area->w, style, text));
    const float height = fminf(wanted, area->h * MOST_FOR_CAPTION);
    Rect words = cut_top(area, height + GAP);
    ui_paragraph_within(ui, &words, style, text, height);
}

/* Takes its room off the right of the strip. */
static void draw_pager(const Ui *ui, TalkPlace place, Rect *strip) {
    Rect row = {strip->x, strip->y + 2, strip->w, 30};
    if (ui->is_live && ui->is_presenting) {
        ui_button(ui, cut_right(&row, 30),
                  &(Button){.text = "×", .command = do_action(ACTION_CLOSE, 0)});
        cut_right(&row, GAP);
    }
    if (ui->is_live && place.slide_count > 0) {
        ui_button(ui, cut_right(&row, 30),
                  &(Button){.text = "→", .command = do_action(ACTION_PAGE, 1)});
        ui_text(ui, cut_right(&row, 70), aligned(plain(TEXT_SMALL, ui->theme->muted), ALIGN_CENTRE),
                label("%u / %u", place.slide, place.slide_count).text);
        ui_button(ui, cut_right(&row, 30),
                  &(Button){.text = "←", .command = do_action(ACTION_PAGE, -1)});
        cut_right(&row, GAP);
    }
    if (ui->is_live && place.bookmark > 0) {
        Button back = {.command = do_action(ACTION_BACK_TO_TALK, 0), .is_on = true};
        (void)snprintf(back.text, sizeof back.text, "← Back to slide %u", place.bookmark);
        ui_button(ui, cut_right(&row, ui_width(ui, bold(TEXT_SMALL, 0), back.text) + 24), &back);
    }
    strip->w = row.w - GAP;
}

static void draw_title(const Ui *ui, const char *title, TalkPlace place, Rect *area, float size) {
    Rect strip = *area;
    draw_pager(ui, place, &strip);
    const float most = fmaxf(area->h * MOST_FOR_TITLE, size * LINE_SPACING);
    ui_paragraph_within(ui, &strip, bold(size, ui->theme->text), title, most);
    cut_top(area, fmaxf(strip.y - area->y, 34));
}

void draw_caption(const Ui *ui, const Findings *findings, TalkPlace place, Rect *area) {
    const Settings *settings = &findings->setup->settings;
    if (!settings->title[0] && !settings->caption[0] && place.slide_count == 0 &&
        place.bookmark == 0)
        return;
    draw_title(ui, settings->title, place, area, 22);
    draw_words(ui, findings, area);
}

void draw_slide_header(const Ui *ui, const Findings *findings, TalkPlace place, Rect *area) {
    const char *title = findings->setup->settings.title;
    if (title[0] || ui->is_live)
        draw_title(ui, title, place, area, 27);
    draw_words(ui, findings, area);
}
