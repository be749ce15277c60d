/* Keeps the meter running on a worker, and decides which of its readings are shown. */
#pragma once

#include "app/jobs/worker.h"
#include "measure/meter.h"

typedef struct {
    Meter meter;
    World world;
    Trial trial;
    uint32_t generation;
    bool ended_round;
} LiveTimingWork;

/* A zeroed LiveTiming is ready for use. */
typedef struct {
    Worker worker;
    LiveTimingWork job;

    Trial trial; /* as last seen, with the world's edition and revision */
    uint32_t edition;
    uint64_t revision;
    uint32_t generation;   /* counts the changes that make old samples meaningless */
    uint32_t calm_samples; /* begun since anything changed at all */

    Readings latest;
    uint32_t latest_generation;
    double latest_at;

    Readings shown; /* follows `latest` a few times a second, so that digits can be read */
    double shown_at;
    bool is_behind;
} LiveTiming;

/* Call once a frame. `now` is in seconds. */
void live_timing_update(LiveTiming *timing, const World *world, const Trial *trial, double now);

/* Waits until the readings are complete, or about `patience_us` has passed. */
void live_timing_settle(LiveTiming *timing, const World *world, const Trial *trial,
                        double patience_us);

/* True once an unchanged scene has all its samples. */
bool live_timing_is_resting(const LiveTiming *timing);

void live_timing_free(LiveTiming *timing);
