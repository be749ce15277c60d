#include "app/views/overlay.h"

#include "app/actions.h"
#include "app/views/bar.h"

#include <math.h>

static void draw_help(const Ui *ui, Rect *area) {
    uint32_t count = 0;
    for (ActionId id = 0; id < ACTIONS; id++)
        count += action_of(id)->keys != NULL;
    const uint32_t columns = area->w > 820 ? 2 : 1;
    const uint32_t rows = (count + columns - 1) / columns;
    const float width = area->w / (float)columns;
    const float height = 31;
    uint32_t place = 0;
    for (ActionId id = 0; id < ACTIONS; id++) {
        const Action *action = action_of(id);
        if (!action->keys)
            continue;
        const uint32_t column = place / rows;
        Rect row = {area->x + width * (float)column, area->y + height * (float)(place++ % rows),
                    width, height};
        ui_text(ui, cut_left(&row, 200), bold(17, ui->theme->text), action->keys);
        ui_text(ui, row, plain(17, ui->theme->muted), action->help);
    }
    cut_top(area, height * (float)rows + MARGIN);
    ui_paragraph(ui, area, plain(TEXT_BODY, ui->theme->muted),
                 "A comparison is one test of one entity against the cast. Tests of cells and "
                 "nodes count as visited. "
                 "A time is the median of the last 60 samples, each a batch of casts near yours, "
                 "the same batch for every detector.");
}

void draw_overlay(Ui *ui) {
    if (ui->app->overlay == OVERLAY_NONE)
        return;
    const Rect all = canvas_area(ui->canvas);
    const Command close = do_action(ACTION_CLOSE, 0);
    canvas_rect(ui->canvas, all, 0, faded(ui->theme->background, 0.8F));
    ui_hotspot(ui, all, close);
    Rect card =
        rect_inset(all, fmaxf(MARGIN, (all.w - 1060) / 2), fmaxf(MARGIN, (all.h - 780) / 2));
    canvas_rect(ui->canvas, card, 16, ui->theme->panel);
    canvas_outline(ui->canvas, card, 16, 1, ui->theme->line);
    ui_hotspot(ui, card, do_action(ACTION_NONE, 0));
    card = rect_inset(card, 0, MARGIN);
    Rect header = rect_inset(cut_top(&card, 58), 32, 12);
    ui_text(ui, header, bold(TEXT_TITLE, ui->theme->text), "Controls");
    ui_button(ui, cut_right(&header, 80), &(Button){.text = "Close", .command = close});
    Rect rest = ui_scroll_begin(ui, card, 32);
    draw_help(ui, &rest);
    ui_scroll_end(ui, card, rest);
}
