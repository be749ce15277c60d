#include "measure/workload.h"

Counts count_query(Tracker *tracker, const World *world, const QuerySpec *query) {
    Counts counts = {.query = *query, .status = tracker_follow(tracker, world)};
    if (counts.status == AOE_OK)
        query->workload->count(&counts, tracker, world);
    return counts;
}
