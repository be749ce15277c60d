/* The circle, whose tests are inline in shape.h, and the searches that start from a point. */
#include "core/shapes/shape.h"

static aoe_status check(const aoe_shape *shape) {
    return check_disc(shape->x, shape->y, shape->radius);
}

static double distance_to_edge(const Shape *shape, Vector point) {
    return fabs(length_of(offset_to(shape, point)) - shape->radius);
}

const ShapeKind aoe_circle_kind = {.check = check,
                                   .distance_to_edge = distance_to_edge,
                                   .kernel = KERNEL_CIRCLE,
                                   .is_round = true};

static void prepare_first_jump(Shape *shape, const aoe_shape *from) {
    shape_set_circle(shape, from->x, from->y, from->radius);
}

const ShapeKind aoe_chain_kind = {.check = check, .prepare = prepare_first_jump};

static aoe_status check_nearest(const aoe_shape *shape) {
    return check_disc(shape->x, shape->y, shape->has_range ? shape->radius : 0);
}

const ShapeKind aoe_nearest_kind = {.check = check_nearest};
