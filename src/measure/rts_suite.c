#include "measure/rts_suite.h"

#include "base/array.h"
#include "base/platform.h"
#include "measure/samples.h"

enum { FRAMES_A_SAMPLE = 30, FRAMES = FRAMES_A_SAMPLE * SAMPLE_COUNT };

typedef struct {
    World world;
    Tracker tracker;
    Samples samples;
    ProbeCounts total;
} Runner;

static aoe_status take_sample(Runner *runner) {
    double spent_us = 0;
    for (uint32_t frame = 0; frame < FRAMES_A_SAMPLE; frame++) {
        ProbeCounts counts;
        const double start = clock_us();
        const aoe_status status = workers_step(&runner->world, &runner->tracker, 0, &counts);
        spent_us += clock_us() - start;
        if (status != AOE_OK)
            return status;
        workers_audit(&runner->world);
        runner->total.checks += counts.checks;
        runner->total.candidates += counts.candidates;
    }
    samples_add(&runner->samples, spent_us / FRAMES_A_SAMPLE);
    return AOE_OK;
}

aoe_status measure_scenario(TownPlan plan, uint32_t seed, uint32_t detectors, Tuning tuning,
                            RtsResult results[MAX_DETECTORS]) {
    const uint32_t count = aoe_detector_count();
    Runner *runners = allocate(count, sizeof *runners);
    aoe_status status = AOE_OK;
    for (uint32_t i = 0; i < count && status == AOE_OK; i++) {
        town_generate(&runners[i].world, plan, seed);
        status = tracker_open(&runners[i].tracker, i, tuning, runners[i].world.bounds);
    }
    for (uint32_t sample = 0; sample < SAMPLE_COUNT; sample++)
        for (uint32_t i = 0; i < count && status == AOE_OK; i++)
            if (detectors >> i & 1)
                status = take_sample(&runners[i]);
    for (uint32_t i = 0; i < count; i++) {
        Runner *runner = &runners[i];
        results[i] = (RtsResult){
            (double)runner->total.checks / FRAMES, (double)runner->total.candidates / FRAMES,
            samples_median(&runner->samples), runner->world.missed, world_hash(&runner->world)};
        tracker_close(&runner->tracker);
        world_free(&runner->world);
    }
    free(runners);
    return status;
}
