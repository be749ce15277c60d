/* Aiming, sizing and turning a cast. All results stay within the library's limits. */
#pragma once

#include "core/vector.h"
#include "world/cast.h"

/* A new cast about as large as a circle of this radius. A polygon is a concave star. */
Cast cast_make(CastKind kind, double radius, aoe_point caster, aoe_point target);

/* The radius that cast_make would need for a cast of this size. */
double cast_radius(const Cast *cast);

bool cast_has_caster(const Cast *cast);

/* Where the cast is anchored, and the point that it is aimed at. */
aoe_point cast_origin(const Cast *cast);
aoe_point cast_target(const Cast *cast);

void cast_aim(Cast *cast, aoe_point caster, aoe_point target);

static inline bool cast_has_size(const Cast *cast) {
    return cast->kind != CAST_NEAREST && cast->kind != CAST_RAY;
}

/* What the wheel changes: a radius, a width or a reach. */
double cast_size(const Cast *cast);
const char *cast_size_name(const Cast *cast);
void cast_resize(Cast *cast, double size);

/* Whether the two differ at most in where they are aimed. */
bool casts_alike(const Cast *a, const Cast *b);

/* Turns a rectangle or polygon. Other kinds are round, or aim themselves. */
void cast_rotate(Cast *cast, double degrees);

/* The cast's shape, moved. A polygon's corners go into `corners`. */
aoe_shape cast_shifted(const Cast *cast, Vector shift, aoe_point *corners);
