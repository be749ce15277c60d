#include "app/jobs/live_timing.h"

#include "app/jobs/query_record.h"
#include "base/platform.h"

#include <string.h>

/* A job goes on to the end of a round after the first of these, and stops at the second. */
enum { SHORT_JOB_US = 8000, LONG_JOB_US = 80000 };

#define SHOW_EVERY 0.25 /* seconds */

/* While the cast is swept or a slider dragged, every reading is a little out of date. It is shown
 * as unsettled, which is better than none. So an outdated job may still end within this time, and
 * outdated readings may stay for twice as long. */
#define GRACE_SECONDS 0.12

#define UNSETTLED_SECONDS 0.4 /* at least, after the times have started afresh */

static void run_meter(void *data) {
    LiveTimingWork *work = data;
    const double start_us = elapsed_us();
    work->rounds = 0;
    while (meter_run(&work->meter, &work->world, &work->spec, LONG_JOB_US)) {
        work->rounds++;
        if (elapsed_us() - start_us > SHORT_JOB_US || !checkpoint())
            return;
    }
}

TimingSpec timing_spec_of(const Setup *setup) {
    return (TimingSpec){.query = query_of(setup),
                        .combat = setup->settings.combat,
                        .is_moving = setup->settings.motion != MOTION_STILL,
                        .flocks = motion_asks_index(setup->settings.motion) &&
                                  mode_has(setup->settings.mode, FEATURE_MOTION)};
}

static bool timing_specs_equal(const TimingSpec *a, const TimingSpec *b) {
    return queries_equal(&a->query, &b->query) && a->is_moving == b->is_moving &&
           a->flocks == b->flocks && a->left_out == b->left_out;
}

/* The brush changes the world a little in every frame. Any other edit makes it another world. */
static bool is_about_as_many(uint32_t then, uint32_t now) {
    return then != now && fabs((double)then - now) <= now / 20.0;
}

static void notice_changes(LiveTiming *timing, const Setup *setup) {
    TimingSpec spec = timing_spec_of(setup);
    spec.left_out = timing->left_out;
    const QuerySpec *last = &timing->spec.query;
    const bool is_new_world =
        spec.query.edition != last->edition || spec.query.workload != last->workload;
    if (!timing_specs_equal(&spec, &timing->spec))
        timing->calm_samples = 0;
    if (is_new_world && !is_about_as_many(timing->shown_count, setup->world.count)) {
        job_cancel(&timing->job);
        forget_what_does_not_hold(&timing->shown, &spec);
        timing->shown_count = setup->world.count;
    }
    timing->spec = spec;
}

/* Whether the meter's readings should now replace those that are shown. */
static bool is_due(const LiveTiming *timing) {
    const uint32_t reference = reference_detector();
    if (timing->calm_samples >= SAMPLE_COUNT || timing->shown.of[reference].cast_us.count == 0)
        return true;
    if (casts_hold(&timing->shown, &timing->spec))
        return timing->shown_seconds >= SHOW_EVERY;
    return timing->outdated_seconds >= GRACE_SECONDS ||
           has_settled(&timing->work.meter.readings.of[reference].cast_us);
}

static void collect(LiveTiming *timing, double timeout_us) {
    LiveTimingWork *work = &timing->work;
    if (!job_collect(&timing->job, timeout_us))
        return;
    if (!timing->job.is_cancelled && timing_specs_equal(&work->spec, &timing->spec))
        timing->calm_samples += work->rounds * samples_a_round(&work->world, &work->spec);
    if (work->meter.turn == 0)
        world_free(&work->world);
    if (timing->job.is_cancelled)
        return;
    memcpy(timing->answers, work->meter.answers, sizeof timing->answers);
    if (!is_due(timing))
        return;
    timing->shown = work->meter.readings;
    timing->shown_seconds = 0;
    timing->outdated_seconds = 0;
}

/* A round that is under way keeps its world and its spec, as long as its times hold. */
static void start(LiveTiming *timing, const World *world) {
    LiveTimingWork *work = &timing->work;
    if (timing->calm_samples >= SAMPLE_COUNT)
        return;
    if (work->meter.turn == 0 || !casts_hold(&work->meter.readings, &timing->spec)) {
        world_share(&work->world, world);
        work->spec = timing->spec;
    }
    timing->shown_count = world->count;
    job_start(&timing->job, run_meter, work);
}

void live_timing_update(LiveTiming *timing, const Setup *setup, bool may_run, double seconds) {
    notice_changes(timing, setup);
    const bool is_outdated = !casts_hold(&timing->shown, &timing->spec);
    timing->shown_seconds += seconds;
    timing->outdated_seconds = is_outdated ? timing->outdated_seconds + seconds : 0;
    timing->unsettled_seconds =
        is_outdated ? UNSETTLED_SECONDS : timing->unsettled_seconds - seconds;
    if (timing->outdated_seconds > 2 * GRACE_SECONDS)
        forget_what_does_not_hold(&timing->shown, &timing->spec);
    const bool is_job_outdated = !queries_alike(&timing->work.spec.query, &timing->spec.query);
    if (!may_run ||
        (is_outdated && is_job_outdated && job_age_us(&timing->job) > GRACE_SECONDS * 1e6))
        job_cancel(&timing->job);
    collect(timing, 0);
    if (may_run && !timing->job.is_running && !setup_lacks_entities(setup))
        start(timing, &setup->world);
}

void live_timing_settle(LiveTiming *timing, const Setup *setup, double timeout_us) {
    const double deadline = clock_us() + timeout_us;
    notice_changes(timing, setup);
    collect(timing, INFINITY);
    timing->unsettled_seconds = 0;
    do {
        timing->shown_seconds = INFINITY;
        timing->outdated_seconds = INFINITY;
        start(timing, &setup->world);
        collect(timing, INFINITY);
    } while (checkpoint() && timing->calm_samples < SAMPLE_COUNT &&
             (timing->work.meter.turn > 0 || clock_us() < deadline));
}

bool live_timing_is_resting(const LiveTiming *timing) {
    return !timing->job.is_running && timing->calm_samples >= SAMPLE_COUNT &&
           timing->unsettled_seconds <= 0;
}

void live_timing_copy(LiveTiming *to, const LiveTiming *from, const Setup *setup) {
    TimingSpec spec = timing_spec_of(setup);
    if (!casts_hold(&from->shown, &spec) ||
        !has_settled(&from->shown.of[setup->settings.detector].cast_us))
        return;
    spec.left_out = from->left_out;
    to->spec = spec;
    to->shown = from->shown;
    to->calm_samples = SAMPLE_COUNT;
}

void live_timing_free(LiveTiming *timing) {
    job_free(&timing->job);
    meter_free(&timing->work.meter);
    world_free(&timing->work.world);
}
