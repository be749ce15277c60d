#include "app/screens/charts/chart_timing.h"

#include "app/jobs/live_timing.h"

#include <string.h>

enum { JOB_US = 25000 };

#define AS_MEASUREMENTS(enumerator, type, name, scope, ...) {__VA_ARGS__},

/* The measurement that is furthest behind, or NULL if all are done. It also notes the progress. */
static const Measurement *next_measurement(ChartWork *work) {
    const Measurement *next = NULL;
    double least = 1;
    for (uint32_t i = 0; i < MAX_MEASUREMENTS && work->measurements[i]; i++) {
        const double share = work->measurements[i]->share_done(&work->experiment);
        if (share < least) {
            next = work->measurements[i];
            least = share;
        }
    }
    work->experiment.data.progress = least;
    work->experiment.data.is_measuring = next != NULL;
    return next;
}

static void run_measurements(void *data) {
    ChartWork *work = data;
    const double start_us = elapsed_us();
    const double running_start_us = running_us();
    for (const Measurement *measurement = next_measurement(work); measurement && checkpoint();
         measurement = next_measurement(work)) {
        measurement->take_step(&work->experiment);
        if (measurement->shows_each_step || elapsed_us() - start_us > JOB_US)
            break;
    }
    work->experiment.data.elapsed_us += elapsed_us() - start_us;
    work->experiment.data.running_us += running_us() - running_start_us;
    (void)next_measurement(work);
}

static void notice_changes(ChartTiming *timing, const Setup *setup, uint32_t detectors) {
    const Settings *now = &setup->settings;
    const Settings *then = &timing->settings;
    const Volley volley = timing_spec_of(setup).query.volley;
    const bool is_same_question = timing->edition == setup->world.edition &&
                                  volleys_alike(&timing->volley, &volley) &&
                                  cast_equal(&now->cast, &then->cast) &&
                                  index_options_equal(now->index_options, then->index_options) &&
                                  now->chart_moving == then->chart_moving;
    const bool is_same_heat = now->measure == then->measure && detectors == timing->detectors;
    if (is_same_question && is_same_heat && now->chart == then->chart)
        return;
    job_cancel(&timing->job);
    if (!is_same_question)
        memset(&timing->data, 0, sizeof timing->data);
    if (!is_same_heat) {
        memset(timing->data.heat, 0, sizeof timing->data.heat);
        timing->data.heat_levels = 0;
    }
    timing->edition = setup->world.edition;
    timing->detectors = detectors;
    timing->settings = *now;
    timing->volley = volley;
    timing->data.is_measuring = true;
    timing->data.progress = 0;
}

static void start(ChartTiming *timing, const Setup *setup) {
    static const HeatKind heat_kinds[MEASURES] = {HEAT_OF_TIME, HEAT_OF_COMPARISONS,
                                                  HEAT_OF_VISITS};
    static const Measurement *const measurements[CHARTS][MAX_MEASUREMENTS] = {
        EACH_CHART(AS_MEASUREMENTS)};
    const Settings *settings = &setup->settings;
    Experiment *experiment = &timing->work.experiment;
    if (experiment->world.edition != setup->world.edition)
        world_free(&experiment->scaled);
    world_share(&experiment->world, &setup->world);
    experiment->generator = settings->generator;
    experiment->generator.count = setup->world.count;
    experiment->index_options = settings->index_options;
    experiment->cast = settings->cast;
    experiment->scene = timing_spec_of(setup);
    experiment->moving = settings->chart_moving / 100.0;
    experiment->heat_kind = heat_kinds[settings->measure];
    experiment->detectors = timing->detectors;
    experiment->data = timing->data;
    timing->work.measurements = measurements[settings->chart];
    job_start(&timing->job, run_measurements, &timing->work);
}

static void free_worlds(Experiment *experiment) {
    world_free(&experiment->world);
    world_free(&experiment->scaled);
}

void chart_timing_update(ChartTiming *timing, const Setup *setup, uint32_t detectors, bool may_run,
                         double timeout_us) {
    notice_changes(timing, setup, detectors);
    if (!may_run)
        job_cancel(&timing->job);
    if (job_collect(&timing->job, timeout_us)) {
        if (!timing->job.is_cancelled)
            timing->data = timing->work.experiment.data;
        if (timing->job.is_cancelled || !timing->data.is_measuring)
            free_worlds(&timing->work.experiment);
    }
    if (may_run && timing->data.is_measuring && !timing->job.is_running &&
        !setup_lacks_entities(setup))
        start(timing, setup);
}

void chart_timing_copy(ChartTiming *to, const ChartTiming *from) {
    to->edition = from->edition;
    to->detectors = from->detectors;
    to->settings = from->settings;
    to->volley = from->volley;
    to->data = from->data;
}

void chart_timing_free(ChartTiming *timing) {
    job_free(&timing->job);
    free_worlds(&timing->work.experiment);
}
