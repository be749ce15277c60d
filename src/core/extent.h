/* Checking and measuring an array of entities in one pass. */
#pragma once

#include "core/detector.h"

/* Fails, leaving `extent` alone, if any entity is invalid. */
aoe_status aoe_measure_extent(const aoe_entity *entities, uint32_t count, Extent *extent);

static inline Extent extent_of(aoe_entity e) {
    return (Extent){{e.x, e.y, e.x, e.y}, e.radius, e.radius};
}

static inline Extent extent_union(Extent a, Extent b) {
    return (Extent){bounds_of(box_union(box_of(a.centres), box_of(b.centres))),
                    (float)lesser(a.min_radius, b.min_radius),
                    (float)greater(a.max_radius, b.max_radius)};
}
