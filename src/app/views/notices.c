#include "app/views/notices.h"

#include "app/views/setting_widgets.h"

#include <stdio.h>

static Rect draw_pill(const Ui *ui, Rect *area, const char *text, Colour edge) {
    const TextStyle style = aligned(bold(17, ui->theme->text), ALIGN_CENTRE);
    const float width = fminf(ui_width(ui, style, text) + 1, area->w - 70);
    const float height = ui_paragraph_height(ui, width, style, text);
    Rect words = rect_inset(cut_top(area, height + 28), (area->w - width) / 2, 14);
    const Rect pill = rect_inset(words, -18, -9);
    canvas_rect(ui->canvas, pill, 20, faded(ui->theme->button, 0.96F));
    canvas_outline(ui->canvas, pill, 20, 1.5F, edge);
    ui_paragraph(ui, &words, style, text);
    return pill;
}

static void draw_offer(const Ui *ui, Rect *area) {
    const Rect pill =
        draw_pill(ui, area, "There are unsaved edits from last time.", ui->theme->tested);
    Rect buttons = {pill.x + pill.w / 2 - 104, cut_top(area, BUTTON_HEIGHT + GAP).y, 208,
                    BUTTON_HEIGHT};
    ui_button(
        ui, cut_left(&buttons, 100),
        &(Button){.text = "Restore", .command = do_action(ACTION_ANSWER_OFFER, 1), .is_on = true});
    ui_button(ui, cut_right(&buttons, 100),
              &(Button){.text = "Discard", .command = do_action(ACTION_ANSWER_OFFER, 0)});
}

static void draw_progress(const Ui *ui, Rect *area, Progress progress) {
    const Rect pill = draw_pill(ui, area, progress.task, ui->theme->line);
    if (progress.share > 0)
        ui_meter(ui, (Rect){pill.x + 18, pill.y + pill.h - 8, pill.w - 36, 4}, progress.share,
                 ui->theme->good);
}

void draw_notices(const Ui *ui, const Map *map, const Notices *notices, Rect area) {
    const Theme *theme = ui->theme;
    const bool has_polygon = map->settings->cast.kind == CAST_POLYGON &&
                             map->settings->mode == MODE_CASTS && ui->layout->viewports.count > 0;
    if (ui->is_live && (map->tools->is_drawing || has_polygon)) {
        const Rect world = ui->layout->viewports.count ? ui->layout->viewports.at[0].area : area;
        Button button = {
            .command = do_action(ACTION_POLYGON, 0), .is_on = true, .colour = theme->hit};
        (void)snprintf(button.text, sizeof button.text, "%s",
                       map->tools->is_drawing ? "Close polygon" : "Draw your own");
        ui_button(
            ui, (Rect){world.x + GAP, world.y + world.h - BUTTON_HEIGHT - GAP, 136, BUTTON_HEIGHT},
            &button);
    }
    cut_top(&area, GAP);
    if (map->findings.records->step_status != AOE_OK) {
        const char *cause = map->findings.records->step_status == AOE_ERROR_WORK
                                ? "takes over 120 million comparisons"
                                : "runs out of memory";
        draw_pill(ui, &area,
                  label("Skipped: one frame of this world %s with %s. Try another detector, or "
                        "fewer entities.",
                        cause, aoe_detector_info(map->settings->detector)->title)
                      .text,
                  theme->tested);
    }
    if (!ui->is_live)
        return;
    if (notices->progress.task)
        draw_progress(ui, &area, notices->progress);
    if (notices->lacks_backup && !ui->is_presenting && !notice_is_shown(notices->notice))
        draw_pill(ui, &area, "Your edits are not backed up. Ctrl+S saves them.", theme->hit);
    if (notice_is_shown(notices->notice))
        ui_hotspot(ui,
                   draw_pill(ui, &area, notices->notice->message.words.text,
                             notices->notice->message.is_error ? theme->hit : theme->line),
                   do_action(ACTION_CLOSE, 0));
    if (notices->offers_backup && !ui->is_presenting)
        draw_offer(ui, &area);
    else if (map->tools->is_drawing)
        draw_pill(ui, &area,
                  "Click each corner. Enter, or a click on the first, closes the polygon.",
                  theme->line);
    else if (notices->shows_hint && map->settings->view == VIEW_SANDBOX)
        draw_pill(ui, &area, "Click to cast.  Wheel: size.  Number keys: detector.  H: help.",
                  theme->line);
}
