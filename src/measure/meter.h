/* Measures every detector on one world and one cast, a round at a time.
 *
 * One cast is too quick to time, and repeating it would train the branch predictor. So a sample is
 * the mean time of a batch of casts scattered near the real one. Each round has a new batch, and
 * all detectors get the same. */
#pragma once

#include "measure/workload.h"

/* A zeroed Meter is ready for use. */
typedef struct {
    Stopwatch stopwatch;
    Tracker trackers[MAX_DETECTORS];
    Readings readings;
    Counts answers[MAX_DETECTORS]; /* no detector is timed before its answer is checked */
    uint32_t round;
    uint32_t turn;            /* detectors that have had theirs in this round, brute force first */
    LIST(aoe_entity) earlier; /* the entities one tick ago */
    World scratch;            /* as in Sampling */
} Meter;

/* Measures detectors in turn until the round ends or `budget_us` is spent, and says whether it
 * ended. It starts afresh if its readings do not hold for the spec. */
bool meter_run(Meter *meter, const World *world, const TimingSpec *spec, double budget_us);

/* In a large world a round is slow to set up, and so takes several samples of the cast. */
uint32_t samples_a_round(const World *world, const TimingSpec *spec);

void meter_free(Meter *meter);
