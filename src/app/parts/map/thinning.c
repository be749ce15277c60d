/* Keeps the cost of drawing bounded, where there can be any number of large things to draw. */
#include "app/parts/map/world_parts.h"

enum { MOST_COST = 6 };

/* A pixel of a line takes longer than one of a fill. */
enum { FRAME_WEIGHT = 6, LINE_WEIGHT = 60 };

static Vector visible_size(Rect within, Rect area) {
    const double width = lesser(within.x + within.w, area.x + area.w) - greater(within.x, area.x);
    const double height = lesser(within.y + within.h, area.y + area.h) - greater(within.y, area.y);
    return width < 0 || height < 0 ? (Vector){0, 0} : (Vector){width, height};
}

static double share_of(Rect within, double pixels) {
    return pixels / greater((double)within.w * within.h, 1);
}

double cost_of_fill(const WorldView *view, Rect area) {
    const Vector size = visible_size(view->viewport.area, area);
    return share_of(view->viewport.area, size.x * size.y);
}

double cost_of_frame(const WorldView *view, Rect area) {
    const Vector size = visible_size(view->viewport.area, area);
    return share_of(view->viewport.area, FRAME_WEIGHT * 2 * (size.x + size.y));
}

double cost_of_line(const WorldView *view, aoe_point from, aoe_point to) {
    const Rect box = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(from.x - to.x),
                      fabsf(from.y - to.y)};
    return share_of(view->viewport.area,
                    LINE_WEIGHT * length_of(visible_size(view->viewport.area, box)));
}

uint32_t stride_for(double cost) {
    return (uint32_t)clamped(ceil(cost / MOST_COST), 1, 1e9);
}
