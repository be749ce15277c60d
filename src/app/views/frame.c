#include "app/views/frame.h"

#include "app/views/action_ids.h"
#include "app/views/compare.h"
#include "app/views/overlay.h"
#include "app/views/panel.h"
#include "app/views/steps.h"
#include "app/views/toolbars.h"
#include "app/views/viewport.h"
#include "app/views/world_view.h"

#define DESIGN_HEIGHT 900.0F
#define LEAST_WIDTH 1120.0F /* a narrower window shrinks everything */
#define PANEL_WIDTH 400.0F

/* While presenting the smallest text is 1/40 of the height, in place of 1/60. */
static float magnification(const Frame *frame) {
    return frame->is_presenting ? 1.5F + 0.05F * (float)frame->look->text_size
                                : 1 + 0.125F * (float)frame->look->text_size;
}

static void draw_view(Ui *ui, const Frame *frame, Rect area, Rect side) {
    switch (frame->map.settings->view) {
    case VIEW_COMPARE:
        draw_compare(ui, &frame->map, area);
        break;
    case VIEW_CHARTS:
        draw_charts(ui, &frame->charts, area, side);
        break;
    case VIEW_STEPS:
        draw_steps(ui, &frame->map, area, side);
        break;
    default:
        draw_world(ui, &frame->map, area, frame->map.settings->detector);
        if (side.w > 0)
            draw_panel(ui, &frame->controls, &frame->map.findings, side);
    }
    draw_notices(ui, &frame->map, &frame->notices, area);
}

static void draw_presentation(Ui *ui, const Frame *frame, Rect area) {
    draw_slide_header(ui, &frame->map.findings, frame->place, &area);
    draw_detector_bar(ui, &frame->controls, &area);
    draw_world_bar(ui, &frame->controls, &area);
    Rect side = {0};
    if (frame->map.settings->view == VIEW_STEPS ||
        (frame->map.settings->view == VIEW_SANDBOX && frame->map.settings->shows_work)) {
        /* The world gets all the width that it can use. */
        const Viewport whole = viewport_make(area, frame->map.world->bounds, (Camera){.zoom = 1});
        const Rect world = viewport_rect(&whole, frame->map.world->bounds);
        side = cut_right(&area,
                         (float)clamped(area.w - world.w - MARGIN,
                                        frame->map.settings->view == VIEW_STEPS ? 312 : 240, 370));
        cut_right(&area, MARGIN);
    }
    draw_view(ui, frame, area, side);
}

static void draw_workbench(Ui *ui, const Frame *frame, Rect area) {
    Rect side = cut_right(&area, fminf(PANEL_WIDTH, area.w * 0.45F));
    cut_right(&area, MARGIN);
    draw_detector_bar(ui, &frame->controls, &area);
    draw_world_bar(ui, &frame->controls, &area);
    draw_view_bar(ui, &frame->controls, &side);
    draw_status_bar(ui, &frame->controls, &side, frame->frames_per_second);
    if (frame->map.settings->view == VIEW_COMPARE) {
        const float top = fmaxf(area.y, side.y);
        area = (Rect){area.x, top, side.x + side.w - area.x,
                      fminf(area.y + area.h, side.y + side.h) - top};
    }
    if (area.h > 400 || frame->place.slide_count > 0 || frame->place.bookmark > 0)
        draw_caption(ui, &frame->map.findings, frame->place,
                     &area); /* it folds away under very large text */
    draw_view(ui, frame, area, side);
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
    Ui ui = {.theme = frame->look->is_light ? &light_theme : &dark_theme,
             .canvas = canvas,
             .layout = layout,
             .pointer = frame->pointer,
             .has_pointer = frame->has_pointer,
             .scroll = frame->overlay->scroll,
             .is_presenting = frame->is_presenting,
             .is_live = frame->is_live};
    layout->width = width;
    layout->height = height;
    layout->scale =
        magnification(frame) * fminf((float)height / DESIGN_HEIGHT, (float)width / LEAST_WIDTH);
    layout->hotspots.count = layout->viewports.count = 0;
    layout->last_max_scroll = layout->max_scroll;
    layout->max_scroll = 0;
    layout->minimap = (Viewport){0};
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
