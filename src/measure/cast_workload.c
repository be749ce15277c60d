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
    const VolleyCounts volley = volley_count(&counts->query.volley, &counts->query.cast, tracker);
    counts_add_volley(counts, &volley);
}

/* The mean time of the cast when it starts at random places near its own. */
static aoe_status time_near(const Sampling *sampling, const Cast *cast, double expected_us,
                            double *each_us) {
    const aoe_point origin = cast_origin(cast);
    const CastRun run = {
        .cast = cast,
        .random = sampling->random,
        .area = box_around(origin.x, origin.y, neighbourhood_of(cast, sampling->world)),
        .low = cast->z - cast->shape.radius / 10,
        .high = cast->z + cast->shape.radius / 10,
        .least_count = cast_passes(cast) > 1 ? 1 : LEAST_CASTS};
    return time_casts(sampling->stopwatch, sampling->tracker->index, &run, expected_us, each_us);
}

static aoe_status time_cast(const Sampling *sampling, QueryTimes *times) {
    const QuerySpec query = timed_query(sampling->spec);
    aoe_status status = time_near(sampling, &query.cast, sampling->expected_us, &times->query_us);
    if (status == AOE_OK)
        status = time_barrage(sampling->stopwatch, sampling->tracker, &query.volley, &query.cast,
                              &times->rest_us);
    const Cast *zones[MAX_ZONES];
    const uint32_t zone_count = volley_zones(&query.volley, zones);
    for (uint32_t i = 0; i < zone_count && status == AOE_OK; i++) {
        double zone_us = 0;
        status = time_near(sampling, zones[i], 0, &zone_us);
        times->rest_us += zone_us;
    }
    return status;
}

static uint32_t list_shapes(const QuerySpec *query, const Cast *shapes[MAX_SHAPES]) {
    shapes[0] = &query->cast;
    return 1 + volley_zones(&query->volley, shapes + 1);
}

/* A chain makes any number of passes, and a ray that starts in a wall makes none. */
static uint64_t everyone_with_each_cast(const QuerySpec *query, const World *world) {
    const Cast *shapes[MAX_SHAPES];
    const uint32_t count = list_shapes(query, shapes);
    for (uint32_t i = 0; i < count; i++) {
        const CastType *type = cast_type(shapes[i]->kind);
        if (type->jumps || (type->stops_at_walls && world->walls))
            return 0;
    }
    return (uint64_t)world->count * (count + query->volley.barrage);
}

const Workload cast_workload = {.count = count_cast,
                                .brute_comparisons = everyone_with_each_cast,
                                .time = time_cast,
                                .time_updates = time_updates,
                                .list_shapes = list_shapes,
                                .samples_in_large_world = 6};
