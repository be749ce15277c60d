/* What an entity in range must still pass to be hit. */
#pragma once

#include "core/detector.h"

typedef struct {
    const uint32_t *masks; /* by id; NULL where teams do not matter */
    uint32_t teams;
    Vector origin;
    const Tracer *tracer;
} Sieve;

static const aoe_filter no_filter = {0};

/* A polygon's is the mean of its corners. */
static inline Vector origin_of(const aoe_shape *shape) {
    if (shape->kind != AOE_POLYGON)
        return (Vector){shape->x, shape->y};
    Vector sum = {0, 0};
    for (uint32_t i = 0; i < shape->count; i++)
        sum = plus(sum, vector_of(shape->corners[i]));
    return (Vector){sum.x / shape->count, sum.y / shape->count};
}

static inline Sieve sieve_for(const aoe_index *index, const aoe_shape *shape,
                              const aoe_filter *filter) {
    return (Sieve){.masks = index->has_teams && filter->teams ? index->teams : NULL,
                   .teams = filter->teams,
                   .origin = origin_of(shape),
                   .tracer = index->tracer};
}

static inline bool has_sieve(const aoe_index *index) {
    return index->has_teams;
}

static inline bool sieve_matters(const Sieve *sieve) {
    return sieve->masks != NULL;
}

static inline bool sieve_passes(Sieve *sieve, aoe_id id) {
    if (!sieve->masks || sieve->masks[id] & sieve->teams)
        return true;
    if (sieve->tracer)
        trace_cell(sieve->tracer, EVENT_PASS, id, (Cell){0});
    return false;
}
