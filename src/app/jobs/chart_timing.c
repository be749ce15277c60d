#include "app/jobs/chart_timing.h"

#include <string.h>

enum { PATIENCE_US = 8000 };

static void run_job(void *data) {
    StudyJob *job = data;
    if (job->is_scaling && job->scaled.count == 0)
        world_generate(&job->scaled, &job->recipe);
    job->result = assess(job->is_scaling ? &job->scaled : &job->world, job->detector, job->tuning,
                         &job->load);
}

static void notice_changes(Study *study, const Setup *setup) {
    const Settings *now = &setup->settings;
    const Settings *then = &study->settings;
    if (study->edition == setup->world.edition && cast_equal(&now->cast, &then->cast) &&
        tuning_equal(now->tuning, then->tuning) && now->chart_moving == then->chart_moving)
        return;
    study->generation++;
    study->edition = setup->world.edition;
    study->settings = *now;
    memset(study->sweeps, 0, sizeof study->sweeps);
    memset(study->scaling, 0, sizeof study->scaling);
}

/* Series grow side by side, so that a chart fills from the left. */
static bool pick_next(const Study *study, bool is_scaling, StudyJob *job) {
    job->step = UINT32_MAX;
    job->is_scaling = is_scaling;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        const uint32_t done = (is_scaling ? study->scaling : study->sweeps)[detector].count;
        if (done >= job->step || done == (is_scaling ? SCALING_STEPS : sweep_length(detector)))
            continue;
        job->step = done;
        job->detector = detector;
    }
    return job->step != UINT32_MAX;
}

static void prepare(Study *study, const Setup *setup) {
    StudyJob *job = &study->job;
    const Settings *settings = &setup->settings;
    const bool is_new = job->generation != study->generation;
    if (is_new)
        world_copy(&job->world, &setup->world);
    job->generation = study->generation;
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

bool study_update(Study *study, const Setup *setup, uint32_t wait_ms) {
    StudyJob *job = &study->job;
    notice_changes(study, setup);
    if (worker_finish(&study->worker, wait_ms) && job->generation == study->generation) {
        Series *series = &(job->is_scaling ? study->scaling : study->sweeps)[job->detector];
        series->points[series->count++] = job->result;
    }
    if (study->worker.is_busy)
        return true;
    if (!pick_next(study, false, job) &&
        !(setup->settings.chart == CHART_SCALING && pick_next(study, true, job))) {
        world_free(&job->scaled);
        return false;
    }
    prepare(study, setup);
    worker_start(&study->worker, run_job, job);
    return true;
}

const Assessment *study_best(const Study *study, uint32_t detector, uint32_t casts) {
    const Series *series = &study->sweeps[detector];
    const Assessment *best = NULL;
    for (const Assessment *point = series->points; point < series->points + series->count; point++)
        if (point->status == AOE_OK && (!best || frame_us(point, casts) < frame_us(best, casts)))
            best = point;
    return best;
}

void study_free(Study *study) {
    worker_free(&study->worker);
    world_free(&study->job.world);
    world_free(&study->job.scaled);
}
