#include "measure/workload.h"

Counts count_query(Tracker *tracker, const World *world, const QuerySpec *query) {
    Counts counts = {.query = *query, .status = tracker_follow(tracker, world)};
    if (counts.status == AOE_OK)
        query->workload->count(&counts, tracker, world);
    return counts;
}

uint32_t casts_in_a_frame(const QuerySpec *query, const World *world) {
    const Workload *workload = query->workload;
    if (!workload || !workload->brute_comparisons || world->count == 0)
        return 0;
    return (uint32_t)(workload->brute_comparisons(query, world) / world->count);
}
