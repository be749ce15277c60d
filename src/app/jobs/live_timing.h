/* Keeps the meter running on the scene that is on screen, and decides which readings are shown.
 * It rests once an unchanged scene has all its samples. */
#pragma once

#include "app/jobs/job.h"
#include "measure/meter.h"
#include "scene/setup.h"

typedef struct {
    Meter meter;
    World world; /* shared with the screen as the round began */
    Trial trial;
    uint32_t series;
    bool ended_round;
} LiveTimingWork;

/* A zeroed LiveTiming is ready for use. */
typedef struct {
    Job job;
    LiveTimingWork work; /* the job's */

    Trial trial; /* as last seen, with the world's edition and revision */
    uint32_t edition;
    uint64_t revision;
    uint32_t series;       /* counts the changes that make old samples meaningless */
    uint32_t calm_samples; /* begun since anything changed at all */

    Readings shown; /* they change a few times a second, so that digits can be read */
    uint32_t shown_series, shown_count; /* and of how many entities they speak */
    double shown_age;                   /* seconds */
} LiveTiming;

/* Call once a frame. Unless `may_run`, it stops, so that something else can be timed. */
void live_timing_update(LiveTiming *timing, const Setup *setup, bool may_run, double seconds);

/* Goes on until the readings are complete, or one round and about `patience_us` have passed. */
void live_timing_settle(LiveTiming *timing, const Setup *setup, double patience_us);

bool live_timing_is_resting(const LiveTiming *timing);

void live_timing_free(LiveTiming *timing);
