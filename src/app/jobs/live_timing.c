#include "app/jobs/live_timing.h"

#include "base/platform.h"

enum { SLICE_US = 30000 };
#define SHOW_EVERY 0.25 /* seconds */
#define STALE_AFTER 0.1

static void run_meter(void *data) {
    GaugeJob *job = data;
    job->ended_round = meter_run(&job->meter, &job->world, &job->trial, SLICE_US);
}

static void notice_changes(Gauge *gauge, const World *world, const Trial *trial) {
    const bool is_new = world->edition != gauge->edition || !trials_alike(trial, &gauge->trial);
    if (is_new || world->revision != gauge->revision ||
        !cast_equal(&trial->cast, &gauge->trial.cast))
        gauge->calm_samples = 0;
    gauge->generation += is_new;
    gauge->is_behind |= is_new;
    gauge->trial = *trial;
    gauge->edition = world->edition;
    gauge->revision = world->revision;
}

static void collect(Gauge *gauge, uint32_t wait_ms, double now) {
    if (!worker_finish(&gauge->worker, wait_ms))
        return;
    gauge->latest = gauge->job.meter.readings;
    gauge->latest_generation = gauge->job.generation;
    gauge->latest_at = now;
    gauge->is_behind = true;
}

static void start(Gauge *gauge, const World *world) {
    GaugeJob *job = &gauge->job;
    const bool is_new = job->generation != gauge->generation;
    if (is_new)
        meter_clear(&job->meter);
    if (is_new || job->ended_round) {
        if (gauge->calm_samples >= SAMPLE_COUNT)
            return;
        gauge->calm_samples += samples_a_round(world, &gauge->trial);
        if (job->world.edition != world->edition || job->world.revision != world->revision)
            world_copy(&job->world, world);
        job->world.tick = world->tick;
        job->trial = gauge->trial;
        job->generation = gauge->generation;
    }
    worker_start(&gauge->worker, run_meter, job);
}

void gauge_update(Gauge *gauge, const World *world, const Trial *trial, double now) {
    notice_changes(gauge, world, trial);
    collect(gauge, 0, now);
    if (!gauge->worker.is_busy)
        start(gauge, world);
    if (!gauge->is_behind || now - gauge->shown_at < SHOW_EVERY)
        return;
    /* While a slider is dragged every reading is a frame old, which is better than none. */
    const bool is_valid =
        gauge->latest_generation == gauge->generation || now - gauge->latest_at < STALE_AFTER;
    gauge->shown = is_valid ? gauge->latest : (Readings){0};
    gauge->shown_at = now;
    gauge->is_behind = false;
}

void gauge_settle(Gauge *gauge, const World *world, const Trial *trial, double patience_us) {
    const double deadline = clock_us() + patience_us;
    notice_changes(gauge, world, trial);
    collect(gauge, WAIT_FOREVER, gauge->latest_at);
    do {
        start(gauge, world);
        collect(gauge, WAIT_FOREVER, gauge->latest_at);
    } while (!gauge->job.ended_round || gauge->calm_samples == 0 ||
             (gauge->calm_samples < SAMPLE_COUNT && clock_us() < deadline));
    gauge->shown = gauge->latest;
    gauge->is_behind = false;
}

bool gauge_is_resting(const Gauge *gauge) {
    return !gauge->worker.is_busy && !gauge->is_behind && gauge->calm_samples >= SAMPLE_COUNT;
}

void gauge_free(Gauge *gauge) {
    worker_free(&gauge->worker);
    meter_free(&gauge->job.meter);
    world_free(&gauge->job.world);
}
