#include "app/views/frame.h"

#include "app/views/action_ids.h"
#include "app/views/compare.h"
#include "app/views/overlay.h"
#include "app/views/setting_widgets.h"
#include "app/views/stage.h"
#include "app/views/tokens.h"
#include "app/views/toolbars.h"
#include "app/views/viewport.h"

#define DESIGN_HEIGHT 900.0F
#define LEAST_WIDTH 1120.0F /* a narrower window shrinks everything */

/* While presenting the smallest text is 1/40 of the height, in place of 1/60. */
static float magnification(const Frame *frame) {
    return frame->is_presenting ? 1.5F + 0.05F * (float)frame->look->text_size
                                : 1 + 0.125F * (float)frame->look->text_size;
}

static void draw_view(Ui *ui, const Frame *frame, Rect area) {
    const View view = frame->map.settings->view;
    if (view == VIEW_COMPARE)
        draw_compare(ui, &frame->map, area);
    else if (view == VIEW_CHARTS)
        draw_charts(ui, &frame->charts, area);
    else
        draw_stage(ui, &frame->controls, &frame->map, area);
}

static void draw_presentation(Ui *ui, const Frame *frame, Rect area) {
    const Settings *settings = frame->map.settings;
    draw_status_line(ui, &frame->map, &frame->status, &area);
    draw_slide_header(ui, &frame->map.findings, frame->place, &area);
    draw_slide_controls(ui, &frame->controls, &area, has_diagram(settings));
    if (settings->view != VIEW_CHARTS && settings->view != VIEW_STEPS &&
        !hides_figures(ui, settings)) {
        Rect strip = cut_bottom(&area, 24);
        strip.y += 6;
        (void)draw_legend(ui, settings->mode, strip);
    }
    draw_view(ui, frame, area);
}

static void draw_workbench(Ui *ui, const Frame *frame, Rect area) {
    const MenuPlaces places = draw_top_bar(ui, &frame->controls, frame->overlay->menu, &area);
    area.h += MARGIN / 2;
    draw_status_line(ui, &frame->map, &frame->status, &area);
    /* The caption folds away under very large text. */
    if (area.h > 480 || frame->place.slide_count > 0 || frame->place.bookmark > 0)
        draw_caption(ui, &frame->map.findings, frame->place, &area);
    draw_view(ui, frame, area);
    ui_clip(ui, canvas_area(ui->canvas));
    draw_open_menu(ui, &frame->controls, frame->overlay->menu, &places);
}

static void draw_projector_aids(const Ui *ui, const Frame *frame) {
    const Rect all = canvas_area(ui->canvas);
    if (frame->look->highlights_pointer && ui->has_pointer) {
        canvas_ring(ui->canvas, ui->pointer, 0, 24, faded(ui->theme->tested, 0.25F));
        canvas_ring(ui->canvas, ui->pointer, 21, 24, ui->theme->tested);
    }
    if (frame->look->key_seconds_left > 0)
        ui_tag(ui, all, (aoe_point){all.w * 0.35F, all.h * 0.8F}, frame->look->last_key.text,
               ui->theme->text);
}

void draw_frame(const Frame *frame, Layout *layout, Canvas *canvas, uint32_t width,
                uint32_t height) {
    Ui ui = {.theme = theme_of(frame->look),
             .canvas = canvas,
             .layout = layout,
             .pointer = frame->pointer,
             .has_pointer = frame->has_pointer,
             .scroll = frame->overlay->scroll,
             .is_presenting = frame->is_presenting,
             .is_live = frame->is_live};
    layout_begin(layout, width, height,
                 magnification(frame) *
                     fminf((float)height / DESIGN_HEIGHT, (float)width / LEAST_WIDTH));
    canvas_begin(canvas, width, height, layout->scale,
                 frame->look->is_blank ? 0xFF000000 : ui.theme->background);
    ui.clip = canvas_area(canvas);
    if (frame->look->is_blank) {
        ui_hotspot(&ui, ui.clip, do_action(ACTION_BLANK, 0));
        return;
    }
    if (frame->is_presenting)
        draw_presentation(&ui, frame, rect_inset(ui.clip, MARGIN, MARGIN));
    else
        draw_workbench(&ui, frame, rect_inset(ui.clip, MARGIN, MARGIN));
    draw_overlay(&ui, frame->overlay);
    draw_projector_aids(&ui, frame);
}
