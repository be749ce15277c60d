#include "app/views/cast_view.h"

static void draw_shape(const Ui *ui, Transform t, const aoe_shape *shape, Colour fill, Colour edge,
                       float stroke) {
    const aoe_point centre = transformed(t, shape->x, shape->y);
    const float radius = (float)(shape->radius * t.scale);
    canvas_ring(ui->canvas, centre, 0, radius, fill);
    canvas_ring(ui->canvas, centre, radius - stroke / 2, radius + stroke / 2, edge);
}

void draw_cast_area(const Ui *ui, const Viewport *viewport) {
    draw_shape(ui, viewport->transform, &ui->settings->cast.shape, faded(ui->theme->hit, 0.12F), 0,
               0);
}

void draw_cast_edges(const Ui *ui, const Viewport *viewport) {
    draw_shape(ui, viewport->transform, &ui->settings->cast.shape, 0, ui->theme->hit, 2.2F);
    for (uint32_t i = 0; i < MAX_BURSTS; i++) {
        const Burst *burst = &ui->app->bursts[i];
        const float left = (float)((burst->until - ui->app->now) / BURST_SECONDS);
        if (left > 0)
            draw_shape(ui, viewport->transform, &burst->cast.shape,
                       faded(ui->theme->hit, 0.5F * left * left), faded(ui->theme->text, left),
                       3 + 14 * (1 - left));
    }
}
