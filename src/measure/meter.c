#include "measure/meter.h"

#include "base/platform.h"
#include "core/box.h"

enum { MAX_BATCH = 64, BATCH_COMPARISONS = 2000000, QUICK_BUILD_US = 2000 };

uint64_t fingerprint(const aoe_result *result, bool ordered) {
    uint64_t print = result->count;
    for (uint32_t i = 0; i < result->count; i++)
        print += scramble((ordered ? (uint64_t)i << 32 : 0) + result->hits[i] + 1);
    return print;
}

bool trials_alike(const Trial *a, const Trial *b) {
    return tuning_equal(a->tuning, b->tuning) && a->cast.shape.radius == b->cast.shape.radius;
}

static aoe_status time_casts(aoe_index *index, const Trial *trial, uint32_t count, uint32_t round,
                             Samples *samples) {
    const uint32_t size = (uint32_t)clamped((double)BATCH_COMPARISONS / (count + 1), 4, MAX_BATCH);
    aoe_shape batch[MAX_BATCH];
    Random random = random_stream(round, FOR_TIMING, 0);
    for (uint32_t i = 0; i < size; i++) {
        batch[i] = cast_shape(&trial->cast);
        const double scatter = batch[i].radius / 10;
        batch[i].x = (float)clamped(batch[i].x + random_between(&random, -scatter, scatter),
                                    -AOE_MAX_COORDINATE, AOE_MAX_COORDINATE);
        batch[i].y = (float)clamped(batch[i].y + random_between(&random, -scatter, scatter),
                                    -AOE_MAX_COORDINATE, AOE_MAX_COORDINATE);
    }
    const double start = clock_us();
    for (uint32_t i = 0; i < size; i++) {
        aoe_result result;
        const aoe_status status = aoe_query(index, &batch[i], &result);
        if (status != AOE_OK)
            return status;
    }
    samples_add(samples, (clock_us() - start) / size);
    return AOE_OK;
}

static aoe_status time_build(Tracker *tracker, const World *world, Samples *samples) {
    /* A slow build is timed a few times, so that it does not hold up the casts' samples. */
    if (samples->count >= 3 && samples_median(samples) > QUICK_BUILD_US)
        return tracker_follow(tracker, world);
    const double start = clock_us();
    const aoe_status status = tracker_build(tracker, world);
    samples_add(samples, clock_us() - start);
    return status;
}

static aoe_status measure(Meter *meter, const World *world, const Trial *trial) {
    Tracker *tracker = &meter->trackers[meter->next];
    Reading *reading = &meter->readings.of[meter->next];
    aoe_status status = tracker_open(tracker, meter->next, trial->tuning, world->bounds);
    if (status == AOE_OK)
        status = time_build(tracker, world, &reading->build_us);
    if (status != AOE_OK)
        return status;

    const aoe_shape shape = cast_shape(&trial->cast);
    aoe_result result;
    status = aoe_query(tracker->index, &shape, &result);
    if (status != AOE_OK)
        return status;
    const uint64_t print = fingerprint(&result, false);
    if (meter->next == 0)
        meter->true_print = print;
    reading->disagrees = meter->readings.of[0].status == AOE_OK && print != meter->true_print;
    reading->hits = result.count;
    reading->comparisons = result.comparisons;
    reading->visited = result.visited;
    reading->bytes = aoe_memory_used(tracker->index);
    reading->is_counted = true;
    return time_casts(tracker->index, trial, world->count, meter->round, &reading->cast_us);
}

bool meter_run(Meter *meter, const World *world, const Trial *trial, double budget_us) {
    const double start = clock_us();
    do {
        meter->readings.of[meter->next].status = measure(meter, world, trial);
        meter->next = (meter->next + 1) % aoe_detector_count();
    } while (meter->next > 0 && clock_us() - start < budget_us);
    meter->round += meter->next == 0;
    return meter->next == 0;
}

void meter_clear(Meter *meter) {
    meter->readings = (Readings){0};
    meter->next = 0;
}

void meter_free(Meter *meter) {
    for (uint32_t i = 0; i < MAX_DETECTORS; i++)
        tracker_close(&meter->trackers[i]);
}
