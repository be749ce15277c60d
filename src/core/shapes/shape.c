/* Making and checking shapes, and the list of their kinds. */
#include "core/shapes/shape.h"

#include "core/inspect.h"

aoe_shape aoe_circle(float x, float y, float radius) {
    return (aoe_shape){.kind = AOE_CIRCLE, .x = x, .y = y, .radius = radius};
}

aoe_shape aoe_donut(float x, float y, float inner, float outer) {
    return (aoe_shape){.kind = AOE_DONUT, .x = x, .y = y, .radius = outer, .inner = inner};
}

aoe_shape aoe_cone(float x, float y, float radius, float heading, float spread) {
    return (aoe_shape){
        .kind = AOE_CONE, .x = x, .y = y, .radius = radius, .angle = heading, .spread = spread};
}

aoe_shape aoe_line(float x, float y, float end_x, float end_y, float width) {
    return (aoe_shape){
        .kind = AOE_LINE, .x = x, .y = y, .end_x = end_x, .end_y = end_y, .width = width};
}

aoe_shape aoe_rect(float x, float y, float width, float height, float angle) {
    return (aoe_shape){
        .kind = AOE_RECT, .x = x, .y = y, .width = width, .height = height, .angle = angle};
}

aoe_shape aoe_polygon(const aoe_point *corners, uint32_t count) {
    return (aoe_shape){.kind = AOE_POLYGON, .corners = corners, .count = count};
}

aoe_shape aoe_chain(float x, float y, float reach, uint32_t targets) {
    return (aoe_shape){.kind = AOE_CHAIN, .x = x, .y = y, .radius = reach, .count = targets};
}

aoe_shape aoe_nearest(float x, float y, uint32_t count) {
    return (aoe_shape){.kind = AOE_NEAREST, .x = x, .y = y, .count = count};
}

aoe_shape aoe_nearest_within(float x, float y, float range, uint32_t count) {
    return (aoe_shape){
        .kind = AOE_NEAREST, .x = x, .y = y, .radius = range, .count = count, .has_range = 1};
}

aoe_shape aoe_ray(float x, float y, float end_x, float end_y) {
    return (aoe_shape){.kind = AOE_RAY, .x = x, .y = y, .end_x = end_x, .end_y = end_y};
}

extern const ShapeKind aoe_circle_kind, aoe_donut_kind, aoe_cone_kind, aoe_line_kind, aoe_rect_kind,
    aoe_polygon_kind, aoe_chain_kind, aoe_nearest_kind, aoe_ray_kind;

const ShapeKind *const aoe_shape_kinds[] = {
    [AOE_CIRCLE] = &aoe_circle_kind, [AOE_DONUT] = &aoe_donut_kind,
    [AOE_CONE] = &aoe_cone_kind,     [AOE_LINE] = &aoe_line_kind,
    [AOE_RECT] = &aoe_rect_kind,     [AOE_POLYGON] = &aoe_polygon_kind,
    [AOE_CHAIN] = &aoe_chain_kind,   [AOE_NEAREST] = &aoe_nearest_kind,
    [AOE_RAY] = &aoe_ray_kind,
};

aoe_status aoe_check_shape(const aoe_shape *shape) {
    if (uses_reserved(shape))
        return AOE_ERROR_SHAPE;
    if ((size_t)shape->kind >= sizeof aoe_shape_kinds / sizeof(const ShapeKind *))
        return first_error(check_disc(shape->x, shape->y, shape->radius), AOE_ERROR_SHAPE);
    return aoe_shape_kinds[shape->kind]->check(shape);
}
