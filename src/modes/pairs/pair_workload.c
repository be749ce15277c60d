#include "modes/pairs/pair_workload.h"

static void count_pairs(Counts *counts, Tracker *tracker, const World *world) {
    (void)world;
    aoe_pair_counts found;
    counts->status =
        aoe_pairs(tracker->index, MAX_PAIR_WORK, add_pair_to_hash, &counts->hash, &found);
    counts->hits = found.pairs;
    counts->comparisons = found.comparisons;
    counts->visited = found.visited;
}

static uint64_t every_pair(const QuerySpec *query, const World *world) {
    (void)query;
    return (uint64_t)world->count * (world->count - 1) / 2;
}

static aoe_status run_pairs(void *index, uint32_t count) {
    aoe_status status = AOE_OK;
    uint64_t hash = 0;
    aoe_pair_counts counts;
    for (uint32_t i = 0; i < count && status == AOE_OK; i++)
        status = aoe_pairs(index, MAX_PAIR_WORK, add_pair_to_hash, &hash, &counts);
    return status;
}

static aoe_status time_pairs(const Sampling *sampling, QueryTimes *times) {
    const Batch batch = {NULL, run_pairs, sampling->tracker->index, 1, sampling->expected_us};
    return time_batch(&sampling->stopwatch->timer, &batch, &times->query_us);
}

/* aoe_pairs asks as much of the index. */
static aoe_status time_updates_for_pairs(Stopwatch *stopwatch, Moves moves, double expected_us,
                                         double *each_us) {
    moves.casts = ENDLESS_CASTS;
    return time_updates(stopwatch, moves, expected_us, each_us);
}

const Workload pair_workload = {.count = count_pairs,
                                .brute_comparisons = every_pair,
                                .time = time_pairs,
                                .time_updates = time_updates_for_pairs,
                                .samples_in_large_world = 1};
