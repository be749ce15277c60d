/* Seeded random numbers (SplitMix64). A stream is named by a seed, a purpose and a position, so an
 * entity's numbers do not depend on who drew numbers before it, and there is no state to save. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

typedef enum {
    FOR_PLACES,
    FOR_CLUSTERS,
    FOR_SIZES,
    FOR_MOTION,
    FOR_RESPAWN,
    FOR_BARRAGE,
    FOR_BRUSH,
    FOR_TOWN,
    FOR_TIMING
} Purpose;

static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static inline uint64_t random_bits(Random *random) {
    return scramble(random->state += 0x9E3779B97F4A7C15U);
}

static inline Random random_stream(uint32_t seed, Purpose purpose, uint64_t position) {
    return (Random){scramble(scramble((uint64_t)seed << 8 | purpose) + position)};
}

/* From `low` up to, but without, `high`. */
static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * ((double)(int64_t)(random_bits(random) >> 11) * 0x1p-53);
}

static inline uint32_t random_below(Random *random, uint32_t limit) {
    return (uint32_t)((random_bits(random) >> 32) * limit >> 32);
}
