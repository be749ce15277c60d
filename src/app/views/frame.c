#include "app/views/frame.h"

#include "app/views/caption.h"
#include "app/views/notices.h"
#include "app/views/overlay.h"
#include "app/views/panel.h"
#include "app/views/toolbars.h"
#include "app/views/world_view.h"

#include <math.h>

#define DESIGN_HEIGHT 900.0F
#define LEAST_WIDTH 1120.0F /* a narrower window shrinks everything */
#define PANEL_WIDTH 400.0F

void draw_frame(const App *app, Layout *layout, Canvas *canvas, uint32_t width, uint32_t height) {
    Ui ui = {.app = app,
             .settings = &app->setup.settings,
             .world = &app->setup.world,
             .theme = &dark_theme,
             .canvas = canvas,
             .layout = layout};
    layout->scale = fminf((float)height / DESIGN_HEIGHT, (float)width / LEAST_WIDTH);
    layout->hotspots.count = layout->viewports.count = 0;
    layout->max_scroll = 0;
    layout->minimap = (Viewport){0};
    canvas_begin(canvas, width, height, layout->scale, ui.theme->background);
    ui.clip = canvas_area(canvas);

    Rect area = rect_inset(ui.clip, MARGIN, MARGIN);
    Rect side = cut_right(&area, PANEL_WIDTH);
    cut_right(&area, MARGIN);
    draw_detector_bar(&ui, &area);
    draw_world_bar(&ui, &area);
    draw_status_bar(&ui, &side);
    draw_caption(&ui, &area);
    draw_world(&ui, area, ui.settings->detector);
    draw_notices(&ui, area);
    draw_panel(&ui, side);
    draw_overlay(&ui);
}
