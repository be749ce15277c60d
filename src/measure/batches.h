/* The things that are timed, each as a batch. `expected_us` is as in Batch. */
#pragma once

#include "base/array.h"
#include "measure/timer.h"
#include "world/volley.h"

/* Before a batch, this fraction of it runs off the clock, since the detector before has had the
 * cache and the branch predictor. */
enum { WARM_UP_DIVISOR = 2 };

/* A seeded run of different casts, so that neither the cache nor the branch predictor can learn
 * them. Every detector gets the same run; a faster one gets further along it. */
typedef struct {
    const Cast *cast;
    Random random;
    Box area;             /* the casts start anywhere in it... */
    double low, high;     /* ...and a sphere between these heights... */
    const World *targets; /* ...or, unless this is NULL, on its entities */
    uint32_t least_count;
} CastRun;

/* A timer, and room for the casts of a batch. A zeroed one is ready for use. */
typedef struct {
    Timer timer;
    LIST(aoe_shape) shapes;
    LIST(aoe_point) corners;
} Stopwatch;

typedef struct {
    double hits, comparisons, visited;
} CastCounts;

/* The means over the run's first `least_count` casts. */
aoe_status count_casts(Stopwatch *stopwatch, aoe_index *index, const CastRun *run,
                       CastCounts *means);

aoe_status time_casts(Stopwatch *stopwatch, aoe_index *index, const CastRun *run,
                      double expected_us, double *each_us);

/* One repetition is every cast of the volley's barrage, and the next is that of the next tick. No
 * barrage takes no time. */
aoe_status time_barrage(Stopwatch *stopwatch, const Tracker *tracker, const Volley *volley,
                        const Cast *cast, double *each_us);

/* All the neighbour queries of a flock's tick: the mean of a batch of them, times the count. */
aoe_status time_flock(Stopwatch *stopwatch, aoe_index *index, const World *world, Random random,
                      double *all_us);

/* The tracker must be open, and ends up following the world. */
aoe_status time_builds(Stopwatch *stopwatch, Tracker *tracker, const World *world,
                       double expected_us, double *each_us);

/* The first `count` entities go to and fro between two places, and end up at `here`. */
typedef struct {
    aoe_index *index;
    const aoe_entity *here, *there;
    uint32_t count;
    uint32_t casts; /* in a frame, as far as that is known. They decide how often it is rebuilt */
} Moves;

aoe_status time_updates(Stopwatch *stopwatch, Moves moves, double expected_us, double *each_us);

void stopwatch_free(Stopwatch *stopwatch);
