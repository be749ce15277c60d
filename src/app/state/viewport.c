#include "app/state/viewport.h"

#define SMALLEST_CELL 5 /* units on screen */

Viewport viewport_make(Rect area, aoe_bounds world, Camera camera) {
    const Box box = box_of(world);
    const double scale = camera.zoom * lesser(greater(area.w, 1) / (box.max_x - box.min_x),
                                              greater(area.h, 1) / (box.max_y - box.min_y));
    const double x = (box.min_x + box.max_x) / 2 + camera.x;
    const double y = (box.min_y + box.max_y) / 2 + camera.y;
    return (Viewport){
        .area = area,
        .transform = {scale, area.x + area.w / 2 - x * scale, area.y + area.h / 2 - y * scale}};
}

Focus viewport_focus(const Viewport *viewport) {
    const Rect area = viewport->area;
    if (viewport->projection.is_on)
        return (Focus){bounds_of(viewport->projection.floor), 0};
    const aoe_point low = viewport_to_world(viewport, (aoe_point){area.x, area.y});
    const aoe_point high =
        viewport_to_world(viewport, (aoe_point){area.x + area.w, area.y + area.h});
    return (Focus){{low.x, low.y, high.x, high.y},
                   (float)(SMALLEST_CELL / viewport->transform.scale)};
}
