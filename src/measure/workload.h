/* What is asked of an index in a frame, such as one cast or all pairs: how it is counted, and how
 * it is timed. */
#pragma once

#include "measure/batches.h"
#include "measure/readings.h"

/* One sample of one detector, whose tracker is up to date. */
typedef struct {
    Stopwatch *stopwatch;
    Tracker *tracker;
    const World *world;
    World *scratch; /* for a workload that has to change a copy of the world */
    const TimingSpec *spec;
    Random random;      /* the same for every detector */
    double expected_us; /* as in Batch */
} Sampling;

typedef struct {
    double query_us;
    double rest_us; /* of a frame's other queries, such as its zones */
} QueryTimes;

enum { MAX_SHAPES = 1 + MAX_ZONES };

struct Workload {
    /* Runs the query of `counts` once, and fills in the rest. The tracker is up to date. */
    void (*count)(Counts *counts, Tracker *tracker, const World *world);
    /* Brute force's comparisons where the number of entities decides them, or else 0. May be NULL.
     */
    uint64_t (*brute_comparisons)(const QuerySpec *query, const World *world);
    aoe_status (*time)(const Sampling *sampling, QueryTimes *times);
    /* Times how the index follows a tick of motion. NULL if `time` includes that. */
    aoe_status (*time_updates)(Stopwatch *stopwatch, Moves moves, double expected_us,
                               double *each_us);
    /* Lists the shapes of which a benchmark's frame makes any number, all over the world, and
     * returns how many there are. NULL where that frame is the query as it stands. */
    uint32_t (*list_shapes)(const QuerySpec *query, const Cast *shapes[MAX_SHAPES]);
    uint32_t samples_in_large_world; /* where a round is slow to set up */
};

/* One cast, and beside it the zones and the barrage. */
extern const Workload cast_workload;

/* Brings the open tracker up to date, and runs the query once. */
Counts count_query(Tracker *tracker, const World *world, const QuerySpec *query);

/* How many casts a frame of the query makes, or 0 if that is not known. It may have no workload. */
uint32_t casts_in_a_frame(const QuerySpec *query, const World *world);
