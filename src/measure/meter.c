#include "measure/meter.h"

#include "base/checkpoint.h"

enum { ROUNDS_A_BUILD = 4, QUICK_BUILD_US = 2000, LARGE_COUNT = 300000 };

/* Indexes beyond this many bytes are freed after their turn, and built again for the next. */
enum { MAX_KEPT_BYTES = 40000000 };

uint32_t samples_a_round(const World *world, const TimingSpec *spec) {
    return world->count > LARGE_COUNT ? spec->query.workload->samples_in_large_world : 1;
}

/* One detector's part of a round. */
typedef struct {
    Meter *meter;
    const World *world;
    const TimingSpec *spec;
    Tracker *tracker;
    Reading *reading;
    double update_us; /* 0 if there is no update to time */
} Turn;

static aoe_status sample_frame(const Turn *turn) {
    Reading *reading = turn->reading;
    const Sampling sampling = {
        .stopwatch = &turn->meter->stopwatch,
        .tracker = turn->tracker,
        .world = turn->world,
        .scratch = &turn->meter->scratch,
        .spec = turn->spec,
        .random = random_stream(turn->meter->round, FOR_TIMING, reading->cast_us.count),
        .expected_us = samples_last(&reading->cast_us)};
    QueryTimes times = {0};
    double flock_us = 0;
    aoe_status status = turn->spec->query.workload->time(&sampling, &times);
    if (status == AOE_OK && turn->spec->flocks)
        status = time_flock(sampling.stopwatch, turn->tracker->index, turn->world, sampling.random,
                            &flock_us);
    if (status != AOE_OK)
        return status;
    samples_add(&reading->cast_us, times.query_us);
    if (turn->update_us > 0)
        samples_add(&reading->update_us, turn->update_us);
    samples_add(&reading->frame_us, turn->update_us + times.query_us + times.rest_us + flock_us);
    return AOE_OK;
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

/* The counts of one round are compared with the next's, so they must not depend on the refits. */
static aoe_status follow_without_waste(const Turn *turn) {
    const aoe_status status = tracker_follow(turn->tracker, turn->world);
    return status == AOE_OK ? aoe_catch_up(turn->tracker->index, ENDLESS_CASTS) : status;
}

/* Builds are timed less often than casts, and a slow one only a few times. */
static aoe_status sample_build(const Turn *turn) {
    Samples *samples = &turn->reading->build_us;
    const bool is_slow = samples_median(samples) > QUICK_BUILD_US;
    if (is_slow && turn->world->tick - turn->reading->build_tick > TICKS_A_BUILD)
        samples->count = 0;
    if (samples->count >= 3 && (is_slow || turn->meter->round % ROUNDS_A_BUILD != 0))
        return follow_without_waste(turn);
    double each_us = 0;
    const aoe_status status = time_builds(&turn->meter->stopwatch, turn->tracker, turn->world,
                                          samples_last(samples), &each_us);
    if (status != AOE_OK)
        return status;
    samples_add(samples, each_us);
    turn->reading->build_tick = turn->world->tick;
    return AOE_OK;
}

/* Samples of a crowd that has since gathered or scattered are not of this world. */
static void forget_drifted_samples(const Turn *turn) {
    Reading *reading = turn->reading;
    const Counts *answer = &turn->meter->answers[turn->tracker->detector];
    if (reading->cast_us.count > 0 && !has_drifted(reading, answer))
        return;
    reading->counts = *answer;
    reading->cast_us.count = 0;
    reading->update_us.count = 0;
    reading->frame_us.count = 0;
}

static aoe_status check_answer(const Turn *turn) {
    Counts *answers = turn->meter->answers;
    Counts *answer = &answers[turn->tracker->detector];
    if (!queries_equal(&answer->query, &turn->spec->query)) {
        const QuerySpec query = timed_query(turn->spec);
        const Counts counts = count_query(turn->tracker, turn->world, &query);
        if (!checkpoint())
            return AOE_ERROR_WORK;
        *answer = counts;
        counts_check(answer, &answers[reference_detector()]);
    }
    turn->reading->bytes = tracker_memory(turn->tracker);
    return answer->status;
}

static aoe_status measure(Meter *meter, uint32_t detector, const World *world,
                          const TimingSpec *spec) {
    Turn turn = {meter, world, spec, &meter->trackers[detector], &meter->readings.of[detector], 0};
    aoe_status status =
        tracker_open(turn.tracker, detector, spec->query.index_options, world->bounds);
    if (status == AOE_OK && detector_info(detector)->is_separate) {
        (void)check_answer(&turn); /* the answer holds any failure, which need not last */
        return AOE_OK;
    }
    if (status == AOE_OK)
        status = sample_build(&turn);
    if (status == AOE_OK)
        status = check_answer(&turn);
    if (status == AOE_OK)
        forget_drifted_samples(&turn);
    const Workload *workload = spec->query.workload;
    if (status == AOE_OK && has_updates(spec)) {
        const QuerySpec query = timed_query(spec);
        const uint32_t casts = casts_in_a_frame(&query, world) + (spec->flocks ? world->count : 0);
        const Moves moves = {turn.tracker->index, world->entities, meter->earlier.at, world->count,
                             casts};
        status = workload->time_updates(&meter->stopwatch, moves,
                                        samples_last(&turn.reading->update_us), &turn.update_us);
        turn.tracker->is_filled = status == AOE_OK;
    }
    for (uint32_t i = 0; i < samples_a_round(world, spec) && status == AOE_OK; i++)
        status = sample_frame(&turn);
    return status;
}

static void limit_memory(Meter *meter, uint32_t latest) {
    size_t kept = 0;
    for (uint32_t i = 0; i < detector_count(); i++)
        kept += meter->trackers[i].index ? aoe_memory_used(meter->trackers[i].index) : 0;
    if (kept > MAX_KEPT_BYTES)
        tracker_close(&meter->trackers[latest]);
}

static void start_afresh(Meter *meter, const World *world, const TimingSpec *spec) {
    Readings *readings = &meter->readings;
    /* An index keeps the room that a larger world needed, which would count as this one's. */
    for (uint32_t i = 0; i < MAX_DETECTORS && !builds_hold(readings, spec); i++)
        tracker_close(&meter->trackers[i]);
    forget_what_does_not_hold(readings, spec);
    readings->spec = *spec;
    readings->neighbourhood = neighbourhood_of(&spec->query.cast, world);
    meter->turn = 0;
}

/* A detector that has failed is left out until the meter starts afresh. */
static void take_turn(Meter *meter, const World *world, const TimingSpec *spec) {
    const uint32_t detector = (reference_detector() + meter->turn) % detector_count();
    Reading *reading = &meter->readings.of[detector];
    const uint32_t timed = detector_set(spec->query.index_options.is_3d) & ~spec->left_out;
    if (timed >> detector & 1 && reading->status == AOE_OK) {
        const aoe_status status = measure(meter, detector, world, spec);
        reading->status = checkpoint() ? status : AOE_OK;
        limit_memory(meter, detector);
    }
    meter->turn = (meter->turn + 1) % detector_count();
}

bool meter_run(Meter *meter, const World *world, const TimingSpec *spec, double budget_us) {
    const double start_us = elapsed_us();
    const double running_start_us = running_us();
    if (!casts_hold(&meter->readings, spec))
        start_afresh(meter, world, spec);
    if (meter->turn == 0 && spec->is_moving)
        find_earlier_places(meter, world);
    do
        take_turn(meter, world, spec);
    while (meter->turn > 0 && elapsed_us() - start_us < budget_us && checkpoint());
    samples_add(&meter->readings.slowdown,
                (elapsed_us() - start_us) / greater(running_us() - running_start_us, 1));
    if (!checkpoint())
        meter->turn = 0; /* the next spec may be another, and a round has only one */
    meter->round += meter->turn == 0;
    return meter->turn == 0;
}

void meter_free(Meter *meter) {
    world_free(&meter->scratch);
    free(meter->earlier.at);
    stopwatch_free(&meter->stopwatch);
    for (uint32_t i = 0; i < MAX_DETECTORS; i++)
        tracker_close(&meter->trackers[i]);
}
