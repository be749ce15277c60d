#include "app/jobs/live_timing.h"

#include "base/platform.h"

enum { JOB_US = 80000 };

#define SHOW_EVERY 0.25 /* seconds */

/* While a slider is dragged every reading is a little out of date, which is better than none. So an
 * outdated job may still end, and outdated readings may stay, for this long. */
#define GRACE_SECONDS 0.12

static void run_meter(void *data) {
    LiveTimingWork *work = data;
    work->ended_round = meter_run(&work->meter, &work->world, &work->trial, JOB_US);
}

static Trial trial_of(const Settings *settings) {
    return (Trial){.mode = settings->mode,
                   .probe_radius = settings->probe_radius,
                   .tuning = settings->tuning,
                   .cast = settings->cast,
                   .combat = settings->combat,
                   .is_moving = settings->motion != MOTION_STILL};
}

/* The brush changes the world a little in every frame. Any other edit makes it another world. */
static bool is_about_as_many(uint32_t then, uint32_t now) {
    return then != now && fabs((double)then - now) <= now / 20.0;
}

static void notice_changes(LiveTiming *timing, const Setup *setup) {
    const World *world = &setup->world;
    const Trial trial = trial_of(&setup->settings);
    const bool is_new_world = world->edition != timing->edition || trial.mode != timing->trial.mode;
    const bool is_new = is_new_world || !trials_alike(&trial, &timing->trial);
    if (is_new || world->revision != timing->revision ||
        !cast_equal(&trial.cast, &timing->trial.cast))
        timing->calm_samples = 0;
    if (is_new_world && !is_about_as_many(timing->shown_count, world->count)) {
        job_cancel(&timing->job);
        timing->shown = (Readings){0};
        timing->shown_count = world->count;
    }
    timing->series += is_new;
    timing->trial = trial;
    timing->edition = world->edition;
    timing->revision = world->revision;
}

static void collect(LiveTiming *timing, double patience_us) {
    LiveTimingWork *work = &timing->work;
    if (!job_collect(&timing->job, patience_us))
        return;
    if (timing->job.is_cancelled || work->ended_round)
        world_free(&work->world);
    if (timing->job.is_cancelled) {
        timing->series++;
        timing->calm_samples = 0;
        return;
    }
    const bool is_last = work->ended_round && timing->calm_samples >= SAMPLE_COUNT;
    const bool is_first = !timing->shown.of[aoe_reference_detector()].is_counted ||
                          work->series != timing->shown_series;
    if (!is_first && !is_last && timing->shown_age < SHOW_EVERY)
        return;
    timing->shown = work->meter.readings;
    timing->shown_series = work->series;
    timing->shown_age = 0;
}

static void start(LiveTiming *timing, const World *world) {
    LiveTimingWork *work = &timing->work;
    const bool is_new = work->series != timing->series;
    if (is_new)
        meter_clear(&work->meter);
    if (is_new || work->ended_round) {
        if (timing->calm_samples >= SAMPLE_COUNT)
            return;
        timing->calm_samples += samples_a_round(world, &timing->trial);
        world_share(&work->world, world);
        work->trial = timing->trial;
        work->series = timing->series;
    }
    timing->shown_count = world->count;
    job_start(&timing->job, run_meter, work);
}

void live_timing_update(LiveTiming *timing, const Setup *setup, bool may_run, double seconds) {
    const bool was_outdated = timing->shown_series != timing->series;
    notice_changes(timing, setup);
    const bool is_outdated = timing->shown_series != timing->series;
    timing->shown_age = is_outdated && !was_outdated ? 0 : timing->shown_age + seconds;
    if (is_outdated && timing->shown_age > 2 * GRACE_SECONDS)
        timing->shown = (Readings){0};
    if (!may_run ||
        (timing->work.series != timing->series && job_age_us(&timing->job) > GRACE_SECONDS * 1e6))
        job_cancel(&timing->job);
    collect(timing, 0);
    if (may_run && !timing->job.is_running && !setup_lacks_entities(setup))
        start(timing, &setup->world);
}

void live_timing_settle(LiveTiming *timing, const Setup *setup, double patience_us) {
    const double deadline = clock_us() + patience_us;
    notice_changes(timing, setup);
    collect(timing, INFINITY);
    do {
        timing->shown_age = INFINITY;
        start(timing, &setup->world);
        collect(timing, INFINITY);
    } while (checkpoint() && (!timing->work.ended_round ||
                              (timing->calm_samples < SAMPLE_COUNT && clock_us() < deadline)));
}

bool live_timing_is_resting(const LiveTiming *timing) {
    return !timing->job.is_running && timing->calm_samples >= SAMPLE_COUNT;
}

void live_timing_free(LiveTiming *timing) {
    job_free(&timing->job);
    meter_free(&timing->work.meter);
    world_free(&timing->work.world);
}
