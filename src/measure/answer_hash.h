/* 64-bit hashes of answers, by which detectors are checked against each other. */
#pragma once

#include "core/inspect.h"
#include "world/random.h"

#include <aoe.h>

/* The order of the hits counts only where it is part of the answer. */
static inline uint64_t hash_of_hits(const aoe_result *result, const aoe_shape *shape) {
    uint64_t hash = result->count;
    for (uint32_t i = 0; i < result->count; i++) {
        const uint64_t place = has_own_order(shape) ? i : 0;
        hash += scramble((place << 32) + result->hits[i] + 1);
    }
    return hash;
}

/* The hash of a set of pairs is the sum of these. */
static inline uint64_t hash_of_pair(aoe_id low, aoe_id high) {
    return scramble((uint64_t)low << 32 | high);
}
