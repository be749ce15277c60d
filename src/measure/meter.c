#include "measure/meter.h"

#include "base/checkpoint.h"
#include "base/platform.h"
#include "measure/answer_hash.h"

enum { LEAST_CASTS = 4, ROUNDS_A_BUILD = 4, QUICK_BUILD_US = 2000, LARGE_COUNT = 300000 };

/* Indexes beyond this many bytes are freed after their turn, and built again for the next. */
enum { MAX_KEPT_BYTES = 40000000 };

uint32_t samples_a_round(const World *world, const Trial *trial) {
    return world->count > LARGE_COUNT && has_cast(trial->mode) ? 6 : 1;
}

bool trials_alike(const Trial *a, const Trial *b) {
    return a->mode == b->mode && a->probe_radius == b->probe_radius &&
           tuning_equal(a->tuning, b->tuning) && casts_alike(&a->cast, &b->cast) &&
           a->is_moving == b->is_moving && a->combat.barrage == b->combat.barrage &&
           a->combat.zone_count == b->combat.zone_count;
}

/* One detector's part of a round. */
typedef struct {
    Meter *meter;
    const World *world;
    const Trial *trial;
    Tracker *tracker;
    Reading *reading;
    double update_us;
} Turn;

/* The mean time of the cast when it starts at random places in `area`. */
static aoe_status time_scattered(const Turn *turn, const Cast *cast, Box area, double *each_us) {
    const CastRun run = {
        .cast = cast,
        .random = random_stream(turn->meter->round, FOR_TIMING, turn->reading->cast_us.count),
        .area = area,
        .low = cast->shape.height - cast->shape.radius / 10,
        .high = cast->shape.height + cast->shape.radius / 10,
        .least_count = cast_passes(cast) > 1 ? 1 : LEAST_CASTS};
    const bool is_own = cast == &turn->trial->cast;
    return time_casts(&turn->meter->stopwatch, turn->tracker->index, &run,
                      is_own ? samples_last(&turn->reading->cast_us) : 0, each_us);
}

static aoe_status time_near(const Turn *turn, const Cast *cast, double *each_us) {
    const aoe_point origin = cast_origin(cast);
    const double size = cast_has_size(cast) ? cast_radius(cast) : world_side(turn->world) / 6;
    return time_scattered(turn, cast, box_around(origin.x, origin.y, size / 10), each_us);
}

static void add_samples(const Turn *turn, double cast_us, double other_casts_us) {
    samples_add(&turn->reading->cast_us, cast_us);
    samples_add(&turn->reading->update_us, turn->update_us);
    samples_add(&turn->reading->frame_us, turn->update_us + cast_us + other_casts_us);
}

static aoe_status sample_frame(const Turn *turn) {
    const Combat *combat = &turn->trial->combat;
    double cast_us = 0;
    double others_us = 0;
    aoe_status status = time_near(turn, &turn->trial->cast, &cast_us);
    for (uint32_t i = 0; i < combat->zone_count && status == AOE_OK; i++) {
        double zone_us = 0;
        if (zone_is_live(&combat->zones[i], turn->world))
            status = time_near(turn, &combat->zones[i].cast, &zone_us);
        others_us += zone_us;
    }
    if (combat->barrage > 0 && status == AOE_OK) {
        double each_us = 0;
        status = time_scattered(turn, &turn->trial->cast, box_of(turn->world->bounds), &each_us);
        others_us += combat->barrage * each_us;
    }
    add_samples(turn, cast_us, others_us);
    return status;
}

/* Rounds are any number of ticks apart, so the entities are set back by exactly one. */
static void find_earlier_places(Meter *meter, const World *world) {
    aoe_entity *earlier = LIST_RESERVE(meter->earlier, world->count);
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_entity now = world->entities[id];
        const aoe_point then =
            point_of(minus(centre_of(now), times(vector_of(world->velocities[id]), TICK_SECONDS)));
        earlier[id] = (aoe_entity){then.x, then.y, now.radius};
    }
}

/* Builds are timed less often than casts, and a slow one only a few times. */
static aoe_status sample_build(const Turn *turn) {
    Samples *samples = &turn->reading->build_us;
    if (samples->count >= 3 &&
        (samples_median(samples) > QUICK_BUILD_US || turn->meter->round % ROUNDS_A_BUILD != 0))
        return tracker_follow(turn->tracker, turn->world);
    double each_us = 0;
    const aoe_status status = time_builds(&turn->meter->stopwatch, turn->tracker, turn->world,
                                          samples_last(samples), &each_us);
    samples_add(samples, each_us);
    return status;
}

static void note_answer(const Turn *turn, uint64_t hits, uint64_t comparisons, uint64_t visited,
                        uint64_t hash) {
    Meter *meter = turn->meter;
    Reading *reading = turn->reading;
    const Reading *reference = &meter->readings.of[aoe_reference_detector()];
    if (reading == reference)
        meter->true_hash = hash;
    reading->disagrees = reference->status == AOE_OK && hash != meter->true_hash;
    reading->hits = hits;
    reading->comparisons = comparisons;
    reading->visited = visited;
    reading->bytes = aoe_memory_used(turn->tracker->index);
    if (turn->tracker->buildings)
        reading->bytes += aoe_memory_used(turn->tracker->buildings);
    reading->is_counted = true;
}

static aoe_status measure_casts(const Turn *turn) {
    const aoe_shape shape = cast_shape(&turn->trial->cast);
    aoe_result result;
    aoe_status status = run_cast(turn->tracker->index, &shape, &result);
    if (status != AOE_OK)
        return status;
    note_answer(turn, result.count, result.comparisons, result.visited,
                hash_of_hits(&result, &shape));
    for (uint32_t i = 0; i < samples_a_round(turn->world, turn->trial) && status == AOE_OK; i++)
        status = sample_frame(turn);
    return status;
}

static aoe_status measure_pairs(const Turn *turn) {
    PairAnswer answer = {.max_work = MAX_PAIR_WORK};
    double each_us = 0;
    const aoe_status status = time_pairs(&turn->meter->stopwatch, turn->tracker->index, &answer,
                                         samples_last(&turn->reading->cast_us), &each_us);
    if (status != AOE_OK)
        return status;
    add_samples(turn, each_us, 0);
    note_answer(turn, answer.counts.pairs, answer.counts.comparisons, answer.counts.visited,
                answer.hash);
    return AOE_OK;
}

static aoe_status measure_town(const Turn *turn) {
    World *town = &turn->meter->town;
    const float radius = turn->trial->probe_radius;
    world_copy(town, turn->world);
    world_edited(town); /* its ticks are not those of the world on screen */
    ProbeCounts counts;
    aoe_status status = workers_step(town, turn->tracker, radius, &counts);
    if (status != AOE_OK)
        return status;
    note_answer(turn, counts.candidates, counts.checks, counts.visited,
                world_hash(town) + counts.candidates);
    double each_us = 0;
    status = time_town(&turn->meter->stopwatch, turn->tracker, town, radius,
                       samples_last(&turn->reading->cast_us), &each_us);
    add_samples(turn, each_us, 0);
    return status;
}

static aoe_status measure(Meter *meter, uint32_t detector, const World *world, const Trial *trial) {
    Turn turn = {meter, world, trial, &meter->trackers[detector], &meter->readings.of[detector], 0};
    if (turn.reading->status != AOE_OK)
        return turn.reading->status; /* until the readings are cleared */
    aoe_status status = tracker_open(turn.tracker, detector, trial->tuning, world->bounds);
    if (status == AOE_OK)
        status = sample_build(&turn);
    if (status == AOE_OK && trial->mode == MODE_RTS)
        return measure_town(&turn);
    if (status == AOE_OK && trial->is_moving) {
        const Moves moves = {world->entities, meter->earlier.at, world->count};
        status = time_updates(&meter->stopwatch, turn.tracker->index, moves,
                              samples_last(&turn.reading->update_us), &turn.update_us);
        turn.tracker->is_filled = status == AOE_OK;
    }
    if (status != AOE_OK)
        return status;
    return trial->mode == MODE_PAIRS ? measure_pairs(&turn) : measure_casts(&turn);
}

static void limit_memory(Meter *meter, uint32_t latest) {
    size_t kept = 0;
    for (uint32_t i = 0; i < aoe_total_detectors(); i++)
        kept += meter->trackers[i].index ? aoe_memory_used(meter->trackers[i].index) : 0;
    if (kept > MAX_KEPT_BYTES)
        tracker_close(&meter->trackers[latest]);
}

bool meter_run(Meter *meter, const World *world, const Trial *trial, double budget_us) {
    const double start = clock_us();
    if (meter->turn == 0 && trial->is_moving)
        find_earlier_places(meter, world);
    const uint32_t working = aoe_detector_set(trial->tuning.is_3d);
    do {
        const uint32_t detector = (aoe_reference_detector() + meter->turn) % aoe_total_detectors();
        if (working >> detector & 1)
            meter->readings.of[detector].status = measure(meter, detector, world, trial);
        limit_memory(meter, detector);
        meter->turn = (meter->turn + 1) % aoe_total_detectors();
    } while (meter->turn > 0 && clock_us() - start < budget_us && checkpoint());
    meter->round += meter->turn == 0;
    return meter->turn == 0;
}

void meter_clear(Meter *meter) {
    meter->readings = (Readings){0};
    meter->turn = 0;
    /* An index keeps the room that a larger world needed, which would count as this one's memory.
     */
    for (uint32_t i = 0; i < MAX_DETECTORS; i++)
        tracker_close(&meter->trackers[i]);
}

void meter_free(Meter *meter) {
    world_free(&meter->town);
    free(meter->earlier.at);
    stopwatch_free(&meter->stopwatch);
    for (uint32_t i = 0; i < MAX_DETECTORS; i++)
        tracker_close(&meter->trackers[i]);
}
