#include "measure/rts_suite.h"

#include "base/platform.h"
#include "measure/samples.h"

enum { FRAMES_A_SAMPLE = 30, FRAMES = FRAMES_A_SAMPLE * SAMPLE_COUNT };

aoe_status measure_scenario(TownPlan plan, uint32_t seed, uint32_t detector, Tuning tuning,
                            RtsResult *result) {
    World world = {0};
    town_generate(&world, plan, seed);
    Tracker tracker = {0};
    aoe_status status = tracker_open(&tracker, detector, tuning, world.bounds);
    Samples samples = {0};
    ProbeCounts total = {0};
    double spent_us = 0;
    for (uint32_t frame = 1; frame <= FRAMES && status == AOE_OK; frame++) {
        ProbeCounts counts;
        const double start = clock_us();
        status = workers_step(&world, &tracker, 0, &counts);
        spent_us += clock_us() - start;
        workers_audit(&world);
        total.checks += counts.checks;
        total.candidates += counts.candidates;
        if (frame % FRAMES_A_SAMPLE == 0) {
            samples_add(&samples, spent_us / FRAMES_A_SAMPLE);
            spent_us = 0;
        }
    }
    *result = (RtsResult){(double)total.checks / FRAMES, (double)total.candidates / FRAMES,
                          samples_median(&samples), world.missed, world_print(&world)};
    tracker_close(&tracker);
    world_free(&world);
    return status;
}
