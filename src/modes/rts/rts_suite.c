#include "modes/rts/rts_suite.h"

#include "modes/rts/probe_workload.h"

enum { COUNTED_FRAMES = 1800 };

typedef struct {
    World world;
    Tracker tracker;
    Samples samples;
} Runner;

/* The same frames for every detector, off the clock, with every step checked. */
static aoe_status count_frames(Runner *runner, RtsResult *result) {
    ProbeCounts total = {0};
    for (uint32_t frame = 0; frame < COUNTED_FRAMES; frame++) {
        ProbeCounts counts;
        const aoe_status status = workers_step(&runner->world, &runner->tracker, 0, &counts);
        if (status != AOE_OK)
            return status;
        workers_audit(&runner->world);
        total.checks += counts.checks;
        total.candidates += counts.candidates;
    }
    *result = (RtsResult){.checks = (double)total.checks / COUNTED_FRAMES,
                          .candidates = (double)total.candidates / COUNTED_FRAMES,
                          .trespasses = town_of(&runner->world)->missed,
                          .hash = world_hash(&runner->world)};
    return AOE_OK;
}

static aoe_status take_sample(Stopwatch *stopwatch, Runner *runner) {
    double each_us = 0;
    const aoe_status status = time_town(stopwatch, &runner->tracker, &runner->world, 0,
                                        samples_last(&runner->samples), &each_us);
    samples_add(&runner->samples, each_us);
    return status;
}

aoe_status measure_scenario(TownPlan plan, uint32_t seed, uint32_t detectors,
                            IndexOptions index_options, RtsResult results[MAX_DETECTORS]) {
    const uint32_t count = detector_count_2d();
    Runner *runners = allocate(count, sizeof *runners);
    Stopwatch stopwatch = {0};
    aoe_status status = AOE_OK;
    for (uint32_t i = 0; i < count && status == AOE_OK; i++) {
        town_generate(&runners[i].world, plan, seed);
        status = tracker_open(&runners[i].tracker, i, index_options, runners[i].world.bounds);
        if (status == AOE_OK && detectors >> i & 1)
            status = count_frames(&runners[i], &results[i]);
    }
    for (uint32_t sample = 0; sample < SAMPLE_COUNT; sample++)
        for (uint32_t i = 0; i < count && status == AOE_OK; i++)
            if (detectors >> i & 1)
                status = take_sample(&stopwatch, &runners[i]);
    for (uint32_t i = 0; i < count; i++) {
        results[i].frame_us = estimate_of(&runners[i].samples);
        tracker_close(&runners[i].tracker);
        world_free(&runners[i].world);
    }
    stopwatch_free(&stopwatch);
    free(runners);
    return status;
}
