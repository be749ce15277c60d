#include "world/aim.h"

enum { STAR_CORNERS = 10 };

/* Each kind's size, as a multiple of the radius of a circle that looks as large. */
static const double proportions[CAST_KINDS] = {1, 1, 1, 2, 0.25, 2, 1, 0.5, 1, 1, 1};

static float limited(double size) {
    return (float)clamped(size, 0, AOE_MAX_COORDINATE);
}

static void make_star(Cast *cast, double radius) {
    cast->shape = aoe_polygon(NULL, STAR_CORNERS);
    for (uint32_t i = 0; i < STAR_CORNERS; i++)
        cast->corners[i] = point_of(
            times(direction_of(i * 360.0 / STAR_CORNERS - 90), i % 2 ? radius * 0.45 : radius));
}

Cast cast_make(CastKind kind, double radius, aoe_point caster, aoe_point target) {
    const float size = limited(radius * proportions[kind]);
    Cast cast = {.kind = kind};
    switch (kind) {
    case CAST_DONUT:
        cast.shape = aoe_donut(0, 0, size * 0.6F, size);
        break;
    case CAST_CONE:
        cast.shape = aoe_cone(0, 0, size, 0, 60);
        break;
    case CAST_LINE:
        cast.shape = aoe_line(0, 0, 0, 0, size);
        break;
    case CAST_RECT:
        cast.shape = aoe_rect(0, 0, size, size * 0.4F, 30);
        break;
    case CAST_POLYGON:
        make_star(&cast, size);
        break;
    case CAST_CHAIN:
        cast.shape = aoe_chain(0, 0, size, 12);
        break;
    case CAST_NEAREST:
        cast.shape = aoe_nearest(0, 0, 5);
        break;
    case CAST_RAY:
        cast.shape = aoe_ray(0, 0, 0, 0);
        break;
    default:
        cast.shape = aoe_circle(0, 0, size);
    }
    cast_aim(&cast, caster, target);
    return cast;
}

double cast_radius(const Cast *cast) {
    return cast_size(cast) / proportions[cast->kind];
}

bool cast_has_caster(const Cast *cast) {
    return cast->kind == CAST_POINT_BLANK || cast->kind == CAST_CONE || cast->kind == CAST_LINE ||
           cast->kind == CAST_RAY;
}

aoe_point cast_origin(const Cast *cast) {
    if (cast->kind != CAST_POLYGON)
        return (aoe_point){cast->shape.x, cast->shape.y};
    Vector sum = {0, 0};
    for (uint32_t i = 0; i < cast->shape.count; i++)
        sum = plus(sum, vector_of(cast->corners[i]));
    return point_of(times(sum, 1.0 / cast->shape.count));
}

aoe_point cast_target(const Cast *cast) {
    if (cast->kind == CAST_LINE || cast->kind == CAST_RAY)
        return (aoe_point){cast->shape.end_x, cast->shape.end_y};
    if (cast->kind != CAST_CONE)
        return cast_origin(cast);
    return point_of(plus(vector_of(cast_origin(cast)),
                         times(direction_of(cast->shape.angle), cast->shape.radius)));
}

aoe_shape cast_shifted(const Cast *cast, Vector shift, aoe_point *corners) {
    aoe_shape shape = cast->shape;
    const aoe_point start = point_of(plus((Vector){shape.x, shape.y}, shift));
    const aoe_point end = point_of(plus((Vector){shape.end_x, shape.end_y}, shift));
    shape.x = start.x;
    shape.y = start.y;
    shape.end_x = end.x;
    shape.end_y = end.y;
    shape.corners = corners;
    for (uint32_t i = 0; cast->kind == CAST_POLYGON && i < shape.count; i++)
        corners[i] = point_of(plus(vector_of(cast->corners[i]), shift));
    return shape;
}

void cast_aim(Cast *cast, aoe_point caster, aoe_point target) {
    if (cast->kind == CAST_POLYGON) {
        (void)cast_shifted(cast, minus(vector_of(target), vector_of(cast_origin(cast))),
                           cast->corners);
        return;
    }
    const aoe_point origin = cast_has_caster(cast) ? caster : target;
    cast->shape.x = origin.x;
    cast->shape.y = origin.y;
    cast->shape.end_x = target.x;
    cast->shape.end_y = target.y;
    const Vector toward = minus(vector_of(target), vector_of(caster));
    if (cast->kind == CAST_CONE && dot(toward, toward) > 0)
        cast->shape.angle = (float)(atan2(toward.y, toward.x) * 180 / PI);
}

double cast_size(const Cast *cast) {
    if (cast->kind == CAST_LINE || cast->kind == CAST_RECT)
        return cast->shape.width;
    if (cast->kind != CAST_POLYGON)
        return cast->shape.radius;
    const Vector centre = vector_of(cast_origin(cast));
    double size = 0;
    for (uint32_t i = 0; i < cast->shape.count; i++)
        size = greater(size, length_of(minus(vector_of(cast->corners[i]), centre)));
    return size;
}

const char *cast_size_name(const Cast *cast) {
    static const char *const names[CAST_KINDS] = {"Radius", "Radius", "Outer radius", "Range",
                                                  "Width",  "Width",  "Size",         "Reach",
                                                  "Size",   "Size",   "Radius"};
    return names[cast->kind];
}

/* Turns and scales a polygon about its centre, by multiplying as complex numbers do. */
static void transform_corners(Cast *cast, Vector factor) {
    const Vector centre = vector_of(cast_origin(cast));
    for (uint32_t i = 0; i < cast->shape.count; i++) {
        const Vector offset = minus(vector_of(cast->corners[i]), centre);
        cast->corners[i] =
            point_of(plus(centre, plus(times(offset, factor.x), times(turned(offset), factor.y))));
    }
}

void cast_resize(Cast *cast, double size) {
    if (!cast_has_size(cast))
        return;
    const double old = cast_size(cast);
    const double factor = old > 0 ? size / old : 1;
    if (cast->kind == CAST_POLYGON)
        transform_corners(cast, (Vector){factor, 0});
    cast->shape.radius = cast->shape.width = limited(size);
    cast->shape.inner = limited(lesser(cast->shape.inner * factor, cast->shape.radius));
    if (cast->kind == CAST_RECT)
        cast->shape.height = limited(cast->shape.height * factor);
}

void cast_rotate(Cast *cast, double degrees) {
    if (cast->kind == CAST_POLYGON)
        transform_corners(cast, direction_of(degrees));
    if (cast->kind == CAST_RECT)
        cast->shape.angle =
            (float)(cast->shape.angle + degrees - 360 * floor((cast->shape.angle + degrees) / 360));
}

bool casts_alike(const Cast *a, const Cast *b) {
    const aoe_shape *first = &a->shape;
    const aoe_shape *second = &b->shape;
    const double size = cast_size(a); /* a polygon's wavers as it is moved */
    return a->kind == b->kind && fabs(size - cast_size(b)) <= size / 1000 &&
           first->inner == second->inner && first->spread == second->spread &&
           (first->height == second->height || a->kind == CAST_SPHERE) &&
           first->count == second->count;
}
