/* aoe bench load: the window's timings on an idle machine, and beside busy threads. */
#include "cli/bench/bench.h"

#include "app/jobs/live_timing.h"

enum {
    USUAL_RUNS = 9,
    THREADS_A_CORE = 2,
    OUTSIDE_CASTS = 1 << 14,
    OUTSIDE_US = 5000,
    OUTSIDE_LOOPS = 5
};

#define CLEAR_LEAD 1.3

/* Microseconds a cast: for each run, and for each loop on the outside clock. */
typedef struct {
    Samples idle[MAX_DETECTORS], loaded[MAX_DETECTORS], outside[MAX_DETECTORS];
} Runs;

static void keep_busy(void *unused) {
    (void)unused;
    while (checkpoint()) {
    }
}

static void time_as_the_window_does(const Setup *setup, Samples *times) {
    LiveTiming *timing = allocate(1, sizeof *timing);
    live_timing_settle(timing, setup, INFINITY);
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++)
        samples_add(&times[detector], estimate_of(&timing->shown.of[detector].cast_us).value);
    live_timing_free(timing);
    free(timing);
}

static bool time_under_load(const Setup *setup, Samples *times, Error *error) {
    const uint32_t count = THREADS_A_CORE * processor_count();
    Job *jobs = allocate(count, sizeof *jobs);
    bool have_started = true;
    for (uint32_t i = 0; i < count; i++) {
        jobs[i].is_urgent = true;
        job_start(&jobs[i], keep_busy, NULL);
        have_started &= jobs[i].mode == JOBS_ON_THREADS;
    }
    if (have_started)
        time_as_the_window_does(setup, times);
    for (uint32_t i = 0; i < count; i++)
        job_free(&jobs[i]);
    free(jobs);
    return have_started || FAIL(error, "cannot start the busy threads");
}

/* One long plain loop on the wall clock. The loop shares no code with the timer. */
static double time_from_outside(const Setup *setup, uint32_t detector) {
    const Cast *cast = &setup->settings.cast;
    const double reach = neighbourhood_of(cast, &setup->world);
    aoe_shape *shapes = allocate(OUTSIDE_CASTS, sizeof *shapes);
    Random random = random_stream(1, FOR_TIMING, 0);
    for (uint32_t i = 0; i < OUTSIDE_CASTS; i++) {
        const double x = random_between(&random, -reach, reach);
        const double y = random_between(&random, -reach, reach);
        shapes[i] = cast_shifted(cast, (Vector){x, y}, NULL);
    }
    Tracker tracker = {0};
    const bool is_built = setup_track(setup, detector, &tracker) == AOE_OK;
    const double start_us = clock_us();
    uint32_t done = 0;
    while (is_built && (done % 64 != 0 || clock_us() < start_us + OUTSIDE_US))
        (void)run_cast(tracker.index, &shapes[done++ % OUTSIDE_CASTS], &(aoe_result){0});
    const double each_us = (clock_us() - start_us) / greater(done, 1);
    tracker_close(&tracker);
    free(shapes);
    return each_us;
}

/* For each run, how far the detector's ratio to any other is from its idle value, in percent. */
static Samples ratio_errors(const Samples *idle, const Samples *times, uint32_t detector) {
    Samples errors = {0};
    for (uint32_t run = 0; run < times[detector].count; run++) {
        double worst = 0;
        for (uint32_t other = 0; other < detector_count_2d(); other++) {
            const double usual = samples_median(&idle[detector]) / samples_median(&idle[other]);
            const double ratio = times[detector].values[run] / times[other].values[run];
            worst = greater(worst, fabs(ratio / usual - 1));
        }
        samples_add(&errors, 100 * worst);
    }
    return errors;
}

/* Whether a detector that this one clearly beats when idle reads as faster in this run. */
static bool is_displaced(const Runs *runs, uint32_t detector, uint32_t run) {
    for (uint32_t other = 0; other < detector_count_2d(); other++)
        if (samples_median(&runs->idle[other]) >
                CLEAR_LEAD * samples_median(&runs->idle[detector]) &&
            runs->loaded[other].values[run] <= runs->loaded[detector].values[run])
            return true;
    return false;
}

/* A shared host has slow spells even when this machine is idle, so the clocks are compared by their
 * fastest runs, and the idle runs' own worst ratio is given as a control. */
static json_t *row_of(const Runs *runs, uint32_t detector) {
    const Samples errors = ratio_errors(runs->idle, runs->loaded, detector);
    const Samples idle_errors = ratio_errors(runs->idle, runs->idle, detector);
    uint32_t displaced = 0;
    for (uint32_t run = 0; run < runs->loaded[detector].count; run++)
        displaced += is_displaced(runs, detector, run);
    const double idle_us = samples_quantile(&runs->idle[detector], 0);
    const double outside_us = samples_quantile(&runs->outside[detector], 0);
    return json_pack("{ss sf sf sf sf sf sf sf si}", "detector", detector_name_2d(detector),
                     "idle_us", idle_us, "outside_us", outside_us, "clock_off_percent",
                     100 * (idle_us / outside_us - 1), "loaded_us",
                     samples_quantile(&runs->loaded[detector], 0), "ratio_off_percent",
                     samples_median(&errors), "worst_loaded", samples_quantile(&errors, 1),
                     "worst_idle", samples_quantile(&idle_errors, 1), "displaced", (int)displaced);
}

/* The three kinds of run take turns, so that drift in the machine's speed affects all alike. */
bool bench_load(Bench *bench, Error *error) {
    const Setup *setup = &bench->setup;
    if (!mode_has(setup->settings.mode, FEATURE_SHAPES) || corner_count(&setup->settings.cast) > 0)
        return FAIL(error, "bench load times casts other than polygons, in the mode casts");
    const uint32_t count = bench->arguments->runs ? bench->arguments->runs : USUAL_RUNS;
    if (!check_range(count, 1, SAMPLE_COUNT, true, error))
        return FAIL_AT(error, "--runs");
    Runs runs = {0};
    for (uint32_t run = 0; run < count; run++) {
        report_progress(label("Run %u of %u...", run + 1, count).text);
        time_as_the_window_does(setup, runs.idle);
        for (uint32_t loop = 0; loop < OUTSIDE_LOOPS; loop++)
            for (uint32_t detector = 0; detector < detector_count_2d(); detector++)
                samples_add(&runs.outside[detector], time_from_outside(setup, detector));
        if (!time_under_load(setup, runs.loaded, error))
            return false;
    }
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++)
        if (bench->detectors >> detector & 1)
            report_add(&bench->report, row_of(&runs, detector));
    bench_remark(bench,
                 label("Times are the best of %s. Under load, a detector's ratio to every "
                       "other is set against\n"
                       "its idle value: the median run and the worst. It is displaced if one that "
                       "it beats by 30%% reads as faster.",
                       counted(count, "run", "runs").text)
                     .text);
    return true;
}
