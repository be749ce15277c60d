#include "measure/workload.h"

enum { LEAST_CASTS = 4 };

static void count_cast(Counts *counts, Tracker *tracker, const World *world) {
    (void)world;
    const aoe_shape shape = cast_shape(&counts->query.cast);
    aoe_result result;
    counts->status = run_cast(tracker->index, &shape, &result);
    counts->hits = result.count;
    counts->comparisons = result.comparisons;
    counts->visited = result.visited;
    counts->hash = hash_of_hits(&result, &shape);
}

/* The mean time of the cast when it starts at random places in `area`. */
static aoe_status time_scattered(const Sampling *sampling, const Cast *cast, Box area,
                                 double *each_us) {
    const CastRun run = {.cast = cast,
                         .random = sampling->random,
                         .area = area,
                         .low = cast->z - cast->shape.radius / 10,
                         .high = cast->z + cast->shape.radius / 10,
                         .least_count = cast_passes(cast) > 1 ? 1 : LEAST_CASTS};
    const bool is_own = cast == &sampling->spec->query.cast;
    return time_casts(sampling->stopwatch, sampling->tracker->index, &run,
                      is_own ? sampling->expected_us : 0, each_us);
}

static aoe_status time_near(const Sampling *sampling, const Cast *cast, double *each_us) {
    const aoe_point origin = cast_origin(cast);
    const Box area = box_around(origin.x, origin.y, neighbourhood_of(cast, sampling->world));
    return time_scattered(sampling, cast, area, each_us);
}

static aoe_status time_zones_and_barrage(const Sampling *sampling, double *total_us) {
    const Combat *combat = &sampling->spec->combat;
    aoe_status status = AOE_OK;
    for (uint32_t i = 0; i < combat->zone_count && status == AOE_OK; i++) {
        double zone_us = 0;
        if (zone_is_live(&combat->zones[i], sampling->world))
            status = time_near(sampling, &combat->zones[i].cast, &zone_us);
        *total_us += zone_us;
    }
    if (combat->barrage > 0 && status == AOE_OK) {
        double each_us = 0;
        status = time_scattered(sampling, &sampling->spec->query.cast,
                                box_of(sampling->world->bounds), &each_us);
        *total_us += combat->barrage * each_us;
    }
    return status;
}

static aoe_status time_cast(const Sampling *sampling, QueryTimes *times) {
    const aoe_status status = time_near(sampling, &sampling->spec->query.cast, &times->query_us);
    return status == AOE_OK ? time_zones_and_barrage(sampling, &times->rest_us) : status;
}

const Workload cast_workload = {.count = count_cast,
                                .time = time_cast,
                                .time_updates = time_updates,
                                .samples_in_large_world = 6};
