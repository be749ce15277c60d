#include "app/jobs/chart_timing.h"

#include <string.h>

enum { PATIENCE_US = 8000 };

static void measure_point(void *data) {
    ChartWork *work = data;
    if (work->is_scaling && work->scaled.count == 0)
        world_generate(&work->scaled, &work->recipe);
    work->result = assess(work->is_scaling ? &work->scaled : &work->world, work->detector,
                          work->tuning, &work->load);
}

static void notice_changes(ChartTiming *timing, const Setup *setup) {
    const Settings *now = &setup->settings;
    const Settings *then = &timing->settings;
    if (timing->edition == setup->world.edition && cast_equal(&now->cast, &then->cast) &&
        tuning_equal(now->tuning, then->tuning) && now->chart_moving == then->chart_moving)
        return;
    job_cancel(&timing->job);
    timing->generation++;
    timing->edition = setup->world.edition;
    timing->settings = *now;
    memset(timing->data.sweeps, 0, sizeof timing->data.sweeps);
    memset(timing->data.scaling, 0, sizeof timing->data.scaling);
}

/* Series grow side by side, so that a chart fills from the left. */
static bool pick_next(const ChartTiming *timing, bool is_scaling, ChartWork *work) {
    work->step = UINT32_MAX;
    work->is_scaling = is_scaling;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        const uint32_t done =
            (is_scaling ? timing->data.scaling : timing->data.sweeps)[detector].count;
        if (done >= work->step || done == (is_scaling ? SCALING_STEPS : sweep_length(detector)))
            continue;
        work->step = done;
        work->detector = detector;
    }
    return work->step != UINT32_MAX;
}

static void prepare(ChartTiming *timing, const Setup *setup) {
    ChartWork *work = &timing->work;
    const Settings *settings = &setup->settings;
    const bool is_new = work->generation != timing->generation;
    world_share(&work->world, &setup->world);
    work->generation = timing->generation;
    work->load = (Load){settings->cast, true, work->is_scaling ? 0 : settings->chart_moving / 100.0,
                        settings->recipe.seed, PATIENCE_US};
    work->tuning = work->is_scaling ? settings->tuning
                                    : sweep_tuning(work->detector, settings->tuning,
                                                   &settings->cast, work->step);
    if (is_new || work->scaled.count != scaling_count(work->step))
        work->scaled.count = 0;
    if (!work->is_scaling)
        return;
    work->recipe = settings->recipe;
    work->recipe.count = setup->world.count;
    work->recipe = recipe_at_count(work->recipe, scaling_count(work->step));
    work->tuning.depth =
        depth_at_count(settings->tuning.depth, setup->world.count, work->recipe.count);
}

static void collect(ChartTiming *timing, double patience_us) {
    ChartWork *work = &timing->work;
    if (!job_collect(&timing->job, patience_us))
        return;
    if (timing->job.is_cancelled) {
        world_free(&work->scaled);
        return;
    }
    Series *all = work->is_scaling ? timing->data.scaling : timing->data.sweeps;
    Series *series = &all[work->detector];
    series->points[series->count++] = work->result;
}

void chart_timing_update(ChartTiming *timing, const Setup *setup, bool may_run,
                         double patience_us) {
    ChartWork *work = &timing->work;
    notice_changes(timing, setup);
    if (!may_run)
        job_cancel(&timing->job);
    collect(timing, patience_us);
    timing->data.is_measuring = true;
    if (timing->job.is_running || setup_lacks_entities(setup))
        return;
    timing->data.is_measuring =
        pick_next(timing, false, work) ||
        (setup->settings.chart == CHART_SCALING && pick_next(timing, true, work));
    if (may_run && timing->data.is_measuring) {
        prepare(timing, setup);
        job_start(&timing->job, measure_point, work);
    } else {
        world_free(&work->scaled);
        world_free(&work->world);
    }
}

const Assessment *cheapest_setting(const ChartData *data, uint32_t detector, uint32_t casts) {
    const Series *series = &data->sweeps[detector];
    const Assessment *best = NULL;
    for (const Assessment *point = series->points; point < series->points + series->count; point++)
        if (point->status == AOE_OK && (!best || frame_us(point, casts) < frame_us(best, casts)))
            best = point;
    return best;
}

void chart_timing_free(ChartTiming *timing) {
    job_free(&timing->job);
    world_free(&timing->work.world);
    world_free(&timing->work.scaled);
}
