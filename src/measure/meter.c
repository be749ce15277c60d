#include "measure/meter.h"

#include "base/platform.h"
#include "core/box.h"

enum { MAX_BATCH = 64, BATCH_COMPARISONS = 2000000, QUICK_BUILD_US = 2000, LARGE_COUNT = 300000 };

/* Indexes beyond this many bytes are freed after their turn, and built again for the next. */
enum { MAX_KEPT_BYTES = 40000000 };

uint32_t samples_a_round(const World *world, const Trial *trial) {
    return world->count > LARGE_COUNT && trial->mode == MODE_CASTS ? 6 : 1;
}

uint64_t fingerprint(const aoe_result *result, bool ordered) {
    uint64_t print = result->count;
    for (uint32_t i = 0; i < result->count; i++)
        print += scramble((ordered ? (uint64_t)i << 32 : 0) + result->hits[i] + 1);
    return print;
}

bool trials_alike(const Trial *a, const Trial *b) {
    const aoe_shape *first = &a->cast.shape;
    const aoe_shape *second = &b->cast.shape;
    const double size = cast_size(&a->cast); /* a polygon's wavers as it is moved */
    return a->mode == b->mode && a->probe_radius == b->probe_radius &&
           tuning_equal(a->tuning, b->tuning) && a->cast.kind == b->cast.kind &&
           fabs(size - cast_size(&b->cast)) <= size / 1000 && first->inner == second->inner &&
           first->spread == second->spread && first->height == second->height &&
           first->count == second->count && a->is_moving == b->is_moving &&
           a->combat.barrage == b->combat.barrage && a->combat.zone_count == b->combat.zone_count;
}

/* Adds the mean time of the cast, shifted at random within `scatter`, to `total_us`. */
static aoe_status time_casts(Meter *meter, const World *world, const Cast *cast, Box scatter,
                             double weight, double *total_us) {
    const double passes = cast_passes(cast);
    const uint32_t size = (uint32_t)clamped(BATCH_COMPARISONS / passes / (world->count + 1),
                                            passes > 1 ? 1 : 4, MAX_BATCH);
    aoe_shape batch[MAX_BATCH];
    LIST_RESERVE(meter->corners, MAX_BATCH * AOE_MAX_CORNERS);
    Random random = random_stream(meter->round, FOR_TIMING, 0);
    for (uint32_t i = 0; i < size; i++) {
        const double x = random_between(&random, scatter.min_x, scatter.max_x);
        batch[i] =
            cast_shifted(cast, (Vector){x, random_between(&random, scatter.min_y, scatter.max_y)},
                         meter->corners.at + i * AOE_MAX_CORNERS);
    }
    aoe_index *index = meter->trackers[meter->next].index;
    const double start = clock_us();
    for (uint32_t i = 0; i < size; i++) {
        aoe_result result;
        const aoe_status status = aoe_query(index, &batch[i], &result);
        if (status != AOE_OK)
            return status;
    }
    *total_us += weight * (clock_us() - start) / size;
    return AOE_OK;
}

static aoe_status time_near(Meter *meter, const World *world, const Cast *cast, double *total_us) {
    return time_casts(meter, world, cast, box_around(0, 0, cast_radius(cast) / 10), 1, total_us);
}

static aoe_status time_frame(Meter *meter, const World *world, const Trial *trial,
                             double update_us) {
    Reading *reading = &meter->readings.of[meter->next];
    double casts_us = 0;
    aoe_status status = time_near(meter, world, &trial->cast, &casts_us);
    samples_add(&reading->cast_us, casts_us);
    for (uint32_t i = 0; i < trial->combat.zone_count && status == AOE_OK; i++)
        if (zone_is_live(&trial->combat.zones[i], world))
            status = time_near(meter, world, &trial->combat.zones[i].cast, &casts_us);
    if (trial->combat.barrage > 0 && status == AOE_OK) {
        const Vector from = vector_of(cast_origin(&trial->cast));
        const aoe_bounds to = world->bounds;
        const Box anywhere = {to.min_x - from.x, to.min_y - from.y, to.max_x - from.x,
                              to.max_y - from.y};
        status = time_casts(meter, world, &trial->cast, anywhere, trial->combat.barrage, &casts_us);
    }
    samples_add(&reading->update_us, update_us);
    samples_add(&reading->frame_us, update_us + casts_us);
    return status;
}

/* Rounds are any number of ticks apart, so the index is first set back by exactly one. */
static aoe_status time_update(Meter *meter, const World *world, double *update_us) {
    aoe_entity *earlier = LIST_RESERVE(meter->earlier, world->count);
    for (aoe_id id = 0; meter->next == 0 && id < world->count; id++) {
        const aoe_entity now = world->entities[id];
        const aoe_point then =
            point_of(minus(centre_of(now), times(vector_of(world->velocities[id]), TICK_SECONDS)));
        earlier[id] = (aoe_entity){then.x, then.y, now.radius};
    }
    aoe_index *index = meter->trackers[meter->next].index;
    aoe_status status = aoe_move_all(index, earlier, world->count);
    if (status == AOE_OK)
        status = aoe_update(index);
    const double start = clock_us();
    if (status == AOE_OK)
        status = aoe_move_all(index, world->entities, world->count);
    if (status == AOE_OK)
        status = aoe_update(index);
    *update_us = clock_us() - start;
    return status;
}

static aoe_status time_build(Tracker *tracker, const World *world, Samples *samples) {
    /* A slow build is timed a few times, so that it does not hold up the casts' samples. */
    if (samples->count >= 3 && samples_median(samples) > QUICK_BUILD_US)
        return tracker_follow(tracker, world);
    /* A first build also pays for its memory, which a game does not do every frame. */
    aoe_status status = tracker->is_filled ? AOE_OK : tracker_build(tracker, world);
    const double start = clock_us();
    if (status == AOE_OK)
        status = tracker_build(tracker, world);
    samples_add(samples, clock_us() - start);
    return status;
}

static void note_answer(Meter *meter, uint64_t hits, uint64_t comparisons, uint64_t visited,
                        uint64_t print) {
    Reading *reading = &meter->readings.of[meter->next];
    const Tracker *tracker = &meter->trackers[meter->next];
    if (meter->next == 0)
        meter->true_print = print;
    reading->disagrees = meter->readings.of[0].status == AOE_OK && print != meter->true_print;
    reading->hits = hits;
    reading->comparisons = comparisons;
    reading->visited = visited;
    reading->bytes = aoe_memory_used(tracker->index) +
                     (tracker->buildings ? aoe_memory_used(tracker->buildings) : 0);
    reading->is_counted = true;
}

static aoe_status measure_casts(Meter *meter, const World *world, const Trial *trial,
                                double update_us) {
    const aoe_shape shape = cast_shape(&trial->cast);
    aoe_result result;
    aoe_status status = aoe_query(meter->trackers[meter->next].index, &shape, &result);
    if (status != AOE_OK)
        return status;
    note_answer(meter, result.count, result.comparisons, result.visited,
                fingerprint(&result, shape.kind == AOE_CHAIN));
    const uint32_t round = meter->round;
    for (; meter->round < round + samples_a_round(world, trial) && status == AOE_OK; meter->round++)
        status = time_frame(meter, world, trial, update_us);
    meter->round = round;
    return status;
}

static void note_whole_search(Meter *meter, double search_us, double update_us) {
    Reading *reading = &meter->readings.of[meter->next];
    samples_add(&reading->cast_us, search_us);
    samples_add(&reading->update_us, update_us);
    samples_add(&reading->frame_us, update_us + search_us);
}

static bool digest_pair(void *print, aoe_id low, aoe_id high) {
    *(uint64_t *)print += scramble((uint64_t)low << 32 | high);
    return true;
}

static aoe_status measure_pairs(Meter *meter, double update_us) {
    uint64_t print = 0;
    aoe_pair_counts counts;
    const double start = clock_us();
    const aoe_status status =
        aoe_pairs(meter->trackers[meter->next].index, MAX_PAIR_WORK, digest_pair, &print, &counts);
    if (status != AOE_OK)
        return status;
    note_whole_search(meter, clock_us() - start, update_us);
    note_answer(meter, counts.pairs, counts.comparisons, counts.visited, print);
    return AOE_OK;
}

static aoe_status measure_town(Meter *meter, const World *world, const Trial *trial) {
    World *town = &meter->town;
    world_copy(town, world);
    town->revision--; /* as if the workers had just moved, so that their index is refreshed */
    ProbeCounts counts;
    const double start = clock_us();
    const aoe_status status =
        workers_step(town, &meter->trackers[meter->next], trial->probe_radius, &counts);
    if (status != AOE_OK)
        return status;
    note_whole_search(meter, clock_us() - start, 0);
    note_answer(meter, counts.candidates, counts.checks, counts.visited,
                world_hash(town) + counts.candidates);
    return AOE_OK;
}

static aoe_status measure(Meter *meter, const World *world, const Trial *trial) {
    Tracker *tracker = &meter->trackers[meter->next];
    Reading *reading = &meter->readings.of[meter->next];
    if (reading->status != AOE_OK)
        return reading->status; /* until the readings are cleared */
    aoe_status status = tracker_open(tracker, meter->next, trial->tuning, world->bounds);
    if (status == AOE_OK)
        status = time_build(tracker, world, &reading->build_us);
    if (status == AOE_OK && trial->mode == MODE_RTS)
        return measure_town(meter, world, trial);
    double update_us = 0;
    if (status == AOE_OK && trial->is_moving)
        status = time_update(meter, world, &update_us);
    if (status != AOE_OK)
        return status;
    return trial->mode == MODE_PAIRS ? measure_pairs(meter, update_us)
                                     : measure_casts(meter, world, trial, update_us);
}

static void limit_memory(Meter *meter) {
    size_t kept = 0;
    for (uint32_t i = 0; i <= meter->next; i++)
        kept += meter->trackers[i].index ? aoe_memory_used(meter->trackers[i].index) : 0;
    if (kept > MAX_KEPT_BYTES)
        tracker_close(&meter->trackers[meter->next]);
}

bool meter_run(Meter *meter, const World *world, const Trial *trial, double budget_us) {
    const double start = clock_us();
    do {
        meter->readings.of[meter->next].status = measure(meter, world, trial);
        limit_memory(meter);
        meter->next = (meter->next + 1) % aoe_detector_count();
    } while (meter->next > 0 && clock_us() - start < budget_us);
    meter->round += meter->next == 0 ? samples_a_round(world, trial) : 0;
    return meter->next == 0;
}

void meter_clear(Meter *meter) {
    meter->readings = (Readings){0};
    meter->next = 0;
}

void meter_free(Meter *meter) {
    world_free(&meter->town);
    free(meter->earlier.at);
    free(meter->corners.at);
    for (uint32_t i = 0; i < MAX_DETECTORS; i++)
        tracker_close(&meter->trackers[i]);
}
