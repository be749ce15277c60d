/* All that a detector may ask of a shape.
 *
 * shape_touches_disc defines a hit. The other operations serve pruning, and may err only towards
 * more searching. */
#pragma once

#include "core/box.h"

/* More than double rounding can shift a distance at the largest coordinates. */
#define ROUNDING_SLACK 1e-6

/* An aoe_shape made ready for many tests. */
typedef struct {
    aoe_shape_kind kind;
    Box bounds;
    double x, y, radius;
} Shape;

static inline void shape_set_circle(Shape *shape, double x, double y, double radius) {
    shape->kind = AOE_CIRCLE;
    shape->x = x;
    shape->y = y;
    shape->radius = radius;
    shape->bounds = box_around(x, y, radius);
}

/* A hit must pass this first, so a detector that prunes by bounds can never lose one to rounding.
 */
static inline bool bounds_reach_disc(const Box *b, double x, double y, double radius) {
    return (x >= b->min_x - radius) & (x <= b->max_x + radius) & (y >= b->min_y - radius) &
           (y <= b->max_y + radius);
}

static inline bool circle_touches_disc(const Shape *circle, aoe_entity disc) {
    const double dx = disc.x - circle->x;
    const double dy = disc.y - circle->y;
    const double reach = circle->radius + disc.radius;
    return bounds_reach_disc(&circle->bounds, disc.x, disc.y, disc.radius) &
           (dx * dx + dy * dy <= reach * reach);
}

static inline bool shape_touches_disc(const Shape *shape, aoe_entity disc) {
    return circle_touches_disc(shape, disc);
}

/* False only if the shape misses every disc of radius up to `margin` centred in the box. */
static inline bool shape_touches_box(const Shape *shape, Box box, double margin) {
    const double reach = shape->radius + margin;
    return box_distance_squared(box, shape->x, shape->y) <= reach * reach;
}
