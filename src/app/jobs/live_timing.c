#include "app/jobs/live_timing.h"

#include "base/platform.h"

enum { SLICE_US = 30000 };
#define SHOW_EVERY 0.25 /* seconds */
#define STALE_AFTER 0.1

static void run_meter(void *data) {
    LiveTimingWork *job = data;
    job->ended_round = meter_run(&job->meter, &job->world, &job->trial, SLICE_US);
}

static void notice_changes(LiveTiming *timing, const World *world, const Trial *trial) {
    const bool is_new = world->edition != timing->edition || !trials_alike(trial, &timing->trial);
    if (is_new || world->revision != timing->revision ||
        !cast_equal(&trial->cast, &timing->trial.cast))
        timing->calm_samples = 0;
    timing->generation += is_new;
    timing->is_behind |= is_new;
    timing->trial = *trial;
    timing->edition = world->edition;
    timing->revision = world->revision;
}

static void collect(LiveTiming *timing, uint32_t wait_ms, double now) {
    if (!worker_finish(&timing->worker, wait_ms))
        return;
    timing->latest = timing->job.meter.readings;
    timing->latest_generation = timing->job.generation;
    timing->latest_at = now;
    timing->is_behind = true;
}

static void start(LiveTiming *timing, const World *world) {
    LiveTimingWork *job = &timing->job;
    const bool is_new = job->generation != timing->generation;
    if (is_new)
        meter_clear(&job->meter);
    if (is_new || job->ended_round) {
        if (timing->calm_samples >= SAMPLE_COUNT)
            return;
        timing->calm_samples += samples_a_round(world, &timing->trial);
        if (job->world.edition != world->edition || job->world.revision != world->revision)
            world_copy(&job->world, world);
        job->world.tick = world->tick;
        job->trial = timing->trial;
        job->generation = timing->generation;
    }
    worker_start(&timing->worker, run_meter, job);
}

void live_timing_update(LiveTiming *timing, const World *world, const Trial *trial, double now) {
    notice_changes(timing, world, trial);
    collect(timing, 0, now);
    if (!timing->worker.is_busy)
        start(timing, world);
    if (!timing->is_behind || now - timing->shown_at < SHOW_EVERY)
        return;
    /* While a slider is dragged every reading is a frame old, which is better than none. */
    const bool is_valid =
        timing->latest_generation == timing->generation || now - timing->latest_at < STALE_AFTER;
    timing->shown = is_valid ? timing->latest : (Readings){0};
    timing->shown_at = now;
    timing->is_behind = false;
}

void live_timing_settle(LiveTiming *timing, const World *world, const Trial *trial,
                        double patience_us) {
    const double deadline = clock_us() + patience_us;
    notice_changes(timing, world, trial);
    collect(timing, WAIT_FOREVER, timing->latest_at);
    do {
        start(timing, world);
        collect(timing, WAIT_FOREVER, timing->latest_at);
    } while (!timing->job.ended_round || timing->calm_samples == 0 ||
             (timing->calm_samples < SAMPLE_COUNT && clock_us() < deadline));
    timing->shown = timing->latest;
    timing->is_behind = false;
}

bool live_timing_is_resting(const LiveTiming *timing) {
    return !timing->worker.is_busy && !timing->is_behind && timing->calm_samples >= SAMPLE_COUNT;
}

void live_timing_free(LiveTiming *timing) {
    worker_free(&timing->worker);
    meter_free(&timing->job.meter);
    world_free(&timing->job.world);
}
