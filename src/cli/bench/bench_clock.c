/* aoe bench clock: the window's timings, on this clock and on coarser ones. */
#include "cli/bench/bench.h"

#include "app/jobs/live_timing.h"

enum { CLOCKS = 3, ROUNDS = SAMPLE_COUNT };

static double whole_microseconds(void) {
    return floor(running_us());
}

static double hundreds_of_microseconds(void) {
    return 100 * floor(running_us() / 100);
}

static void report_figure(Bench *bench, uint32_t detector, const char *figure,
                          const double us[CLOCKS]) {
    const double off = greater(fabs(us[1] / us[0] - 1), fabs(us[2] / us[0] - 1));
    report_add(&bench->report,
               json_pack("{ss ss sf sf sf sf}", "detector", detector_name_2d(detector), "figure",
                         figure, "fine_us", us[0], "step_1_us", us[1], "step_100_us", us[2],
                         "off_percent", 100 * off));
}

/* The clocks take turns, so that drift in the machine's speed affects all alike. */
bool bench_clock(Bench *bench, Error *error) {

    TimingSpec spec = timing_spec_of(&bench->setup);
    spec.is_moving = true;
    Timer timers[CLOCKS] = {
        {.clock = running_us}, {.clock = whole_microseconds}, {.clock = hundreds_of_microseconds}};
    Readings *readings = allocate(CLOCKS, sizeof *readings);
    Meter *meter = allocate(1, sizeof *meter);
    for (uint32_t i = 0; i < ROUNDS * CLOCKS; i++) {
        (void)timer_step_us(&timers[i % CLOCKS]);
        meter->stopwatch.timer = timers[i % CLOCKS];
        meter->readings = readings[i % CLOCKS];
        (void)meter_run(meter, &bench->setup.world, &spec, INFINITY);
        readings[i % CLOCKS] = meter->readings;
    }
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        if (!(bench->detectors >> detector & 1) || readings[0].of[detector].status != AOE_OK)
            continue;
        double casts[CLOCKS];
        double builds[CLOCKS];
        double updates[CLOCKS];
        for (uint32_t i = 0; i < CLOCKS; i++) {
            casts[i] = estimate_of(&readings[i].of[detector].cast_us).value;
            builds[i] = estimate_of(&readings[i].of[detector].build_us).value;
            updates[i] = estimate_of(&readings[i].of[detector].update_us).value;
        }
        report_figure(bench, detector, "cast", casts);
        report_figure(bench, detector, "build", builds);
        if (spec.query.workload->time_updates)
            report_figure(bench, detector, "update", updates);
    }
    bench_remark(bench, label("This clock's step is %.3g microseconds.", timers[0].step_us).text);
    meter_free(meter);
    free(meter);
    free(readings);
    (void)error;
    return true;
}
