#include "app/views/frame.h"

#include "app/views/caption.h"
#include "app/views/charts.h"
#include "app/views/compare.h"
#include "app/views/notices.h"
#include "app/views/overlay.h"
#include "app/views/panel.h"
#include "app/views/steps.h"
#include "app/views/structure_view.h"
#include "app/views/toolbars.h"
#include "app/views/world_view.h"

#define DESIGN_HEIGHT 900.0F
#define LEAST_WIDTH 1120.0F /* a narrower window shrinks everything */
#define PANEL_WIDTH 400.0F

/* While presenting the smallest text is 1/40 of the height, in place of 1/60. */
static float magnification(Look look) {
    return look.is_presenting ? 1.5F + 0.05F * (float)look.text_size
                              : 1 + 0.125F * (float)look.text_size;
}

static void draw_view(Ui *ui, Rect area, Rect side) {
    switch (ui->settings->view) {
    case VIEW_COMPARE:
        draw_compare(ui, area);
        break;
    case VIEW_CHARTS:
        draw_charts(ui, area, side);
        break;
    case VIEW_STEPS:
        draw_steps(ui, area, side);
        break;
    default:
        draw_world(ui, area, ui->settings->detector);
        if (side.w > 0)
            draw_panel(ui, side);
    }
    draw_notices(ui, area);
}

static void draw_presentation(Ui *ui, Rect area) {
    draw_slide_header(ui, &area);
    draw_detector_bar(ui, &area);
    draw_world_bar(ui, &area);
    Rect side = {0};
    if (ui->settings->view == VIEW_STEPS ||
        (ui->settings->view == VIEW_SANDBOX && ui->settings->shows_work)) {
        /* The world gets all the width that it can use. */
        const Viewport whole = viewport_make(area, ui->world->bounds, (Camera){.zoom = 1});
        const Rect world = viewport_rect(&whole, ui->world->bounds);
        side = cut_right(&area, (float)clamped(area.w - world.w - MARGIN,
                                               ui->settings->view == VIEW_STEPS ? 312 : 240, 370));
        cut_right(&area, MARGIN);
    }
    draw_view(ui, area, side);
}

static void draw_workbench(Ui *ui, Rect area) {
    Rect side = cut_right(&area, fminf(PANEL_WIDTH, area.w * 0.45F));
    cut_right(&area, MARGIN);
    draw_detector_bar(ui, &area);
    draw_world_bar(ui, &area);
    draw_view_bar(ui, &side);
    draw_status_bar(ui, &side);
    if (ui->settings->view == VIEW_COMPARE) {
        const float top = fmaxf(area.y, side.y);
        area = (Rect){area.x, top, side.x + side.w - area.x,
                      fminf(area.y + area.h, side.y + side.h) - top};
    }
    if (area.h > 400 || ui->app->slides.count > 0)
        draw_caption(ui, &area); /* it folds away under very large text */
    draw_view(ui, area, side);
}

static void draw_projector_aids(const Ui *ui) {
    const App *app = ui->app;
    const Rect all = canvas_area(ui->canvas);
    if (app->look.highlights_pointer && app->pointer.is_inside) {
        canvas_ring(ui->canvas, app->pointer.at, 0, 24, faded(ui->theme->tested, 0.25F));
        canvas_ring(ui->canvas, app->pointer.at, 21, 24, ui->theme->tested);
    }
    if (app->last_key_until > app->now)
        draw_tag(ui, all, (aoe_point){all.w * 0.35F, all.h * 0.8F}, app->last_key.text,
                 ui->theme->text);
}

void draw_frame(const App *app, Layout *layout, Canvas *canvas, uint32_t width, uint32_t height) {
    Ui ui = {.app = app,
             .settings = &app->setup.settings,
             .world = &app->setup.world,
             .theme = app->look.is_light ? &light_theme : &dark_theme,
             .canvas = canvas,
             .layout = layout};
    layout->width = width;
    layout->height = height;
    layout->scale =
        magnification(app->look) * fminf((float)height / DESIGN_HEIGHT, (float)width / LEAST_WIDTH);
    layout->hotspots.count = layout->viewports.count = 0;
    layout->last_max_scroll = layout->max_scroll;
    layout->max_scroll = 0;
    layout->minimap = (Viewport){0};
    canvas_begin(canvas, width, height, layout->scale,
                 app->is_blank ? 0xFF000000 : ui.theme->background);
    ui.clip = canvas_area(canvas);
    if (app->is_blank) {
        ui_hotspot(&ui, ui.clip, do_action(ACTION_BLANK, 0));
        return;
    }
    (app->look.is_presenting ? draw_presentation
                             : draw_workbench)(&ui, rect_inset(ui.clip, MARGIN, MARGIN));
    draw_overlay(&ui);
    draw_projector_aids(&ui);
}
