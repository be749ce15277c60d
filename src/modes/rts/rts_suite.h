/* The published RTS scenarios, timed. */
#pragma once

#include "measure/estimate.h"
#include "modes/rts/workers.h"

/* One detector in one of the published RTS scenarios. */
typedef struct {
    double checks, candidates; /* means for a frame */
    Estimate frame_us;         /* it includes refreshing both indexes */
    uint32_t trespasses;
    uint64_t hash; /* of where the workers ended up */
} RtsResult;

/* `detectors` has a bit for each one to run. They take turns, a sample each, so that a machine that
 * speeds up or slows down does so for all. */
aoe_status measure_scenario(TownPlan plan, uint32_t seed, uint32_t detectors,
                            IndexOptions index_options, RtsResult results[MAX_DETECTORS]);
