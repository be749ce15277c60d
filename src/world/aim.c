#include "world/aim.h"

static float limited(double size) {
    return (float)clamped(size, 0, AOE_MAX_COORDINATE);
}

static void scale_lengths(aoe_shape *shape, double factor) {
    shape->radius = limited(shape->radius * factor);
    shape->inner = limited(shape->inner * factor);
    shape->width = limited(shape->width * factor);
    shape->height = limited(shape->height * factor);
}

Cast cast_make(CastKind kind, double radius, aoe_point caster, aoe_point target) {
    const CastType *type = cast_type(kind);
    const float size = limited(radius * type->proportion);
    Cast cast = {.kind = kind, .shape = type->unit_shape};
    scale_lengths(&cast.shape, size);
    if (type->make_corners)
        type->make_corners(&cast, size);
    cast_aim(&cast, caster, target);
    return cast;
}

double cast_radius(const Cast *cast, double otherwise) {
    return cast_has_size(cast) ? cast_size(cast) / cast_type(cast->kind)->proportion : otherwise;
}

aoe_point cast_origin(const Cast *cast) {
    return corner_count(cast) > 0 ? point_of(centre_of_corners(cast))
                                  : (aoe_point){cast->shape.x, cast->shape.y};
}

aoe_point cast_target(const Cast *cast) {
    const Aim aim = cast_type(cast->kind)->aim;
    if (aim == AIM_CASTER_TO_TARGET)
        return (aoe_point){cast->shape.end_x, cast->shape.end_y};
    if (aim != AIM_FACING_TARGET)
        return cast_origin(cast);
    return point_of(plus(vector_of(cast_origin(cast)),
                         times(direction_of(cast->shape.angle), cast_size(cast))));
}

aoe_shape cast_shifted(const Cast *cast, Vector shift, aoe_point *corners) {
    aoe_shape shape = cast_shape(cast);
    const aoe_point start = point_of(plus((Vector){shape.x, shape.y}, shift));
    const aoe_point end = point_of(plus((Vector){shape.end_x, shape.end_y}, shift));
    shape.x = start.x;
    shape.y = start.y;
    shape.end_x = end.x;
    shape.end_y = end.y;
    shape.corners = corners;
    for (uint32_t i = 0; i < corner_count(cast); i++)
        corners[i] = point_of(plus(vector_of(cast->corners[i]), shift));
    return shape;
}

void cast_aim(Cast *cast, aoe_point caster, aoe_point target) {
    if (corner_count(cast) > 0) {
        (void)cast_shifted(cast, minus(vector_of(target), centre_of_corners(cast)), cast->corners);
        return;
    }
    const aoe_point origin = cast_has_caster(cast) ? caster : target;
    cast->shape.x = origin.x;
    cast->shape.y = origin.y;
    cast->shape.end_x = target.x;
    cast->shape.end_y = target.y;
    const Vector toward = minus(vector_of(target), vector_of(caster));
    if (cast_type(cast->kind)->aim == AIM_FACING_TARGET && dot(toward, toward) > 0)
        cast->shape.angle = (float)(atan2(toward.y, toward.x) * 180 / PI);
}

double cast_size(const Cast *cast) {
    const size_t offset = cast_type(cast->kind)->size;
    if (corner_count(cast) == 0)
        return offset ? cast_number(cast, offset) : 0;
    const Vector centre = centre_of_corners(cast);
    double size = 0;
    for (uint32_t i = 0; i < corner_count(cast); i++)
        size = greater(size, length_of(minus(vector_of(cast->corners[i]), centre)));
    return size;
}

void cast_resize(Cast *cast, double size) {
    const double old = cast_size(cast);
    const double factor = old > 0 ? size / old : 1;
    scale_lengths(&cast->shape, factor);
    if (corner_count(cast) > 0)
        transform_corners(cast, (Vector){factor, 0});
    else if (cast_has_size(cast))
        cast_set_number(cast, cast_type(cast->kind)->size, limited(size));
    cast->shape.inner = fminf(cast->shape.inner, cast->shape.radius);
}

double cast_detail(const Cast *cast) {
    const size_t offset = cast_type(cast->kind)->detail_number;
    return offset ? (double)cast_number(cast, offset) : cast->shape.count;
}

void cast_set_detail(Cast *cast, double value) {
    const CastType *type = cast_type(cast->kind);
    if (type->detail == DETAIL_COUNT)
        cast->shape.count = (uint32_t)clamped(value, 1, AOE_MAX_ENTITIES);
    else if (type->detail == DETAIL_HEIGHT)
        cast->z = (float)clamped(value, -AOE_MAX_COORDINATE, AOE_MAX_COORDINATE);
    else if (type->detail != DETAIL_NONE)
        cast_set_number(cast, type->detail_number,
                        clamped(value, 0, type->detail == DETAIL_ANGLE ? 360 : cast_size(cast)));
}

bool casts_alike(const Cast *a, const Cast *b) {
    const aoe_shape *first = &a->shape;
    const aoe_shape *second = &b->shape;
    const double size = cast_size(a); /* a polygon's wavers as it is moved */
    return a->kind == b->kind && fabs(size - cast_size(b)) <= size / 1000 &&
           first->inner == second->inner && first->spread == second->spread &&
           first->height == second->height && first->count == second->count &&
           first->has_range == second->has_range &&
           (!first->has_range || first->radius == second->radius);
}
