/* The cost of one cast at every place in a world. */
#pragma once

#include "measure/batches.h"

enum { MAX_HEAT_CELLS = 2400 };

typedef enum { HEAT_OF_TIME, HEAT_OF_COMPARISONS, HEAT_OF_VISITS } HeatKind;

typedef struct {
    aoe_status status;
    uint32_t columns, rows;      /* 0 until it is measured */
    float costs[MAX_HEAT_CELLS]; /* row by row, with the cast's origin in the middle of each cell */
} HeatMap;

/* The cells are the same for every detector. Timing is slower than counting, and so has fewer. */
void measure_heat(HeatMap *map, const World *world, uint32_t detector, Tuning tuning,
                  const Cast *cast, HeatKind kind);
