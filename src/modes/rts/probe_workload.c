#include "modes/rts/probe_workload.h"

#include "modes/rts/workers.h"

static void count_probes(Counts *counts, Tracker *tracker, const World *world) {
    World stepped = {0};
    world_share(&stepped, world);
    ProbeCounts found;
    counts->status =
        workers_step(&stepped, tracker, counts->query.parameters[PROBE_RADIUS_PARAMETER], &found);
    counts->hits = found.candidates;
    counts->comparisons = found.checks;
    counts->visited = found.visited;
    counts->hash = world_hash(&stepped) + found.candidates;
    world_free(&stepped);
}

typedef struct {
    Tracker *tracker;
    World *town;
    float probe_radius;
} Walking;

static aoe_status run_town(void *context, uint32_t count) {
    const Walking *walking = context;
    aoe_status status = AOE_OK;
    for (uint32_t i = 0; i < count && status == AOE_OK; i++) {
        ProbeCounts counts;
        status = workers_step(walking->town, walking->tracker, walking->probe_radius, &counts);
    }
    return status;
}

static aoe_status prepare_town(void *context, uint32_t count) {
    return run_town(context, 1 + count / WARM_UP_DIVISOR);
}

aoe_status time_town(Stopwatch *stopwatch, Tracker *tracker, World *town, float probe_radius,
                     double expected_us, double *each_us) {
    Walking walking = {tracker, town, probe_radius};
    const Batch batch = {prepare_town, run_town, &walking, 1, expected_us};
    return time_batch(&stopwatch->timer, &batch, each_us);
}

static aoe_status time_probes(const Sampling *sampling, QueryTimes *times) {
    world_copy(sampling->scratch, sampling->world);
    world_edited(sampling->scratch); /* its ticks are not those of the world on screen */
    return time_town(sampling->stopwatch, sampling->tracker, sampling->scratch,
                     sampling->spec->query.parameters[PROBE_RADIUS_PARAMETER],
                     sampling->expected_us, &times->query_us);
}

const Workload probe_workload = {
    .count = count_probes, .time = time_probes, .samples_in_large_world = 1};
