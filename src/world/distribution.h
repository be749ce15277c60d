/* Where generated entities stand. */
#pragma once

#include "world/random.h"

#include <aoe.h>

typedef enum {
    DISTRIBUTION_UNIFORM,
    DISTRIBUTION_CLUSTERED,
    DISTRIBUTION_SPARSE,
    DISTRIBUTION_RING,
    DISTRIBUTION_LATTICE,
    DISTRIBUTIONS
} Distribution;

typedef enum { SIZES_POINTS, SIZES_EQUAL, SIZES_MIXED, SIZE_KINDS } Sizes;

/* All that decides a generated world. */
typedef struct {
    aoe_bounds bounds;
    Distribution distribution;
    uint32_t count, seed;
    Sizes sizes;
    float radius; /* of equal entities; mixed ones range from half of it to 16 times it */
    bool is_3d;
    bool avoids_walls; /* nobody is placed inside a solid wall */
} Generator;

/* These give NULL past the last. */
const char *distribution_name(uint32_t distribution);
const char *sizes_name(uint32_t sizes);

const char *distribution_title(uint32_t distribution);
const char *distribution_summary(uint32_t distribution);

/* The generator's bounds, or twice as wide and high for the sparse distribution. */
aoe_bounds generator_bounds(const Generator *generator);

typedef struct {
    float x, y, z; /* in 2D, z means nothing */
} Place;

/* In 3D the box is as high as its floor's shorter side, and the ring is a shell. */
float generator_height(const Generator *generator);
Place generator_place(const Generator *generator, aoe_id id, Random *random);

/* How far an entity may stray from its place while the crowd keeps its form. INFINITY where every
 * place is like any other. */
double generator_range(const Generator *generator);

float generator_radius(const Generator *generator, aoe_id id);
