/* The published RTS scenarios, timed. */
#pragma once

#include "world/workers.h"

typedef struct {
    double checks, candidates; /* means for a frame */
    double frame_us;           /* the median; it includes refreshing both indexes */
    uint32_t trespasses;
    uint64_t print; /* of where the workers ended up */
} RtsResult;

aoe_status measure_scenario(TownPlan plan, uint32_t seed, uint32_t detector, Tuning tuning,
                            RtsResult *result);
