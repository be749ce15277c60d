#include "app/jobs/chart_timing.h"

#include <string.h>

enum { PATIENCE_US = 8000 };

static void run_job(void *data) {
    ChartWork *job = data;
    if (job->is_scaling && job->scaled.count == 0)
        world_generate(&job->scaled, &job->recipe);
    job->result = assess(job->is_scaling ? &job->scaled : &job->world, job->detector, job->tuning,
                         &job->load);
}

static void notice_changes(ChartTiming *timing, const Setup *setup) {
    const Settings *now = &setup->settings;
    const Settings *then = &timing->settings;
    if (timing->edition == setup->world.edition && cast_equal(&now->cast, &then->cast) &&
        tuning_equal(now->tuning, then->tuning) && now->chart_moving == then->chart_moving)
        return;
    timing->generation++;
    timing->edition = setup->world.edition;
    timing->settings = *now;
    memset(timing->sweeps, 0, sizeof timing->sweeps);
    memset(timing->scaling, 0, sizeof timing->scaling);
}

/* Series grow side by side, so that a chart fills from the left. */
static bool pick_next(const ChartTiming *timing, bool is_scaling, ChartWork *job) {
    job->step = UINT32_MAX;
    job->is_scaling = is_scaling;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        const uint32_t done = (is_scaling ? timing->scaling : timing->sweeps)[detector].count;
        if (done >= job->step || done == (is_scaling ? SCALING_STEPS : sweep_length(detector)))
            continue;
        job->step = done;
        job->detector = detector;
    }
    return job->step != UINT32_MAX;
}

static void prepare(ChartTiming *timing, const Setup *setup) {
    ChartWork *job = &timing->job;
    const Settings *settings = &setup->settings;
    const bool is_new = job->generation != timing->generation;
    if (is_new)
        world_copy(&job->world, &setup->world);
    job->generation = timing->generation;
    job->load = (Load){settings->cast, true, job->is_scaling ? 0 : settings->chart_moving / 100.0,
                       settings->recipe.seed, PATIENCE_US};
    job->tuning = job->is_scaling
                      ? settings->tuning
                      : sweep_tuning(job->detector, settings->tuning, &settings->cast, job->step);
    if (is_new || job->scaled.count != scaling_count(job->step))
        job->scaled.count = 0;
    if (!job->is_scaling)
        return;
    job->recipe = settings->recipe;
    job->recipe.count = setup->world.count;
    job->recipe = recipe_at_count(job->recipe, scaling_count(job->step));
    job->tuning.depth =
        depth_at_count(settings->tuning.depth, setup->world.count, job->recipe.count);
}

bool chart_timing_update(ChartTiming *timing, const Setup *setup, uint32_t wait_ms) {
    ChartWork *job = &timing->job;
    notice_changes(timing, setup);
    if (worker_finish(&timing->worker, wait_ms) && job->generation == timing->generation) {
        Series *series = &(job->is_scaling ? timing->scaling : timing->sweeps)[job->detector];
        series->points[series->count++] = job->result;
    }
    if (timing->worker.is_busy)
        return true;
    if (!pick_next(timing, false, job) &&
        !(setup->settings.chart == CHART_SCALING && pick_next(timing, true, job))) {
        world_free(&job->scaled);
        return false;
    }
    prepare(timing, setup);
    worker_start(&timing->worker, run_job, job);
    return true;
}

const Assessment *cheapest_setting(const ChartTiming *timing, uint32_t detector, uint32_t casts) {
    const Series *series = &timing->sweeps[detector];
    const Assessment *best = NULL;
    for (const Assessment *point = series->points; point < series->points + series->count; point++)
        if (point->status == AOE_OK && (!best || frame_us(point, casts) < frame_us(best, casts)))
            best = point;
    return best;
}

void chart_timing_free(ChartTiming *timing) {
    worker_free(&timing->worker);
    world_free(&timing->job.world);
    world_free(&timing->job.scaled);
}
