/* Keeps the meter running on the scene that is on screen, and decides which readings are shown.
 * It rests once an unchanged scene has all its samples. */
#pragma once

#include "app/jobs/job.h"
#include "measure/meter.h"
#include "scene/setup.h"

typedef struct {
    Meter meter;
    World world; /* shared with the screen as the round began */
    TimingSpec spec;
    uint32_t rounds; /* that the last job ended */
} LiveTimingWork;

/* A zeroed LiveTiming is ready for use. */
typedef struct {
    Job job;
    LiveTimingWork work; /* the job's */

    uint32_t left_out;     /* as in TimingSpec; the owner sets it */
    TimingSpec spec;       /* as last seen */
    uint32_t calm_samples; /* taken since anything changed at all */

    Readings shown;       /* they change a few times a second, so that digits can be read */
    uint32_t shown_count; /* of the entities that they speak of */
    double shown_seconds, outdated_seconds;
    double unsettled_seconds; /* still to pass, so that times do not blink while the cast moves */
    Counts answers[MAX_DETECTORS]; /* the meter's latest */
} LiveTiming;

TimingSpec timing_spec_of(const Setup *setup);

/* Call once a frame. Unless `may_run`, it stops, so that something else can be timed. */
void live_timing_update(LiveTiming *timing, const Setup *setup, bool may_run, double seconds);

/* Goes on until the readings are complete, or one round and about `timeout_us` have passed. */
void live_timing_settle(LiveTiming *timing, const Setup *setup, double timeout_us);

bool live_timing_is_resting(const LiveTiming *timing);

/* Gives a zeroed LiveTiming the times that are shown, if they hold for the scene and have settled.
 */
void live_timing_copy(LiveTiming *to, const LiveTiming *from, const Setup *setup);

void live_timing_free(LiveTiming *timing);
