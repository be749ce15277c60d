/* The measurements behind the charts, made one job at a time. */
#pragma once

#include "app/jobs/job.h"
#include "core/inspect.h"
#include "measure/assess.h"
#include "scene/setup.h"

typedef struct {
    uint32_t detector, step;
    bool is_scaling;
    World world;   /* shared with the screen */
    Recipe recipe; /* of the scaling chart's world... */
    World scaled;  /* ...which is generated only when that changes */
    Tuning tuning;
    Load load;
    uint32_t generation;
    Assessment result;
} ChartWork;

/* A series is filled from its start. */
typedef struct {
    Assessment points[SWEEP_STEPS + SCALING_STEPS];
    uint32_t count;
} Series;

typedef struct {
    Series sweeps[MAX_DETECTORS];  /* this world, by setting */
    Series scaling[MAX_DETECTORS]; /* worlds like it, by count */
    bool is_measuring;             /* more points are to come */
} ChartData;

/* A zeroed ChartTiming is ready for use. */
typedef struct {
    Job job;
    ChartWork work;               /* the job's */
    uint32_t generation, edition; /* what the data are about, with `settings` */
    Settings settings;
    ChartData data;
} ChartTiming;

/* Starts afresh if the question has changed, and goes on with what the chosen chart needs. Unless
 * `may_run`, it stops, so that something else can be timed. */
void chart_timing_update(ChartTiming *timing, const Setup *setup, bool may_run, double patience_us);

/* The detector's cheapest setting so far at this many casts a frame, or NULL. */
const Assessment *cheapest_setting(const ChartData *data, uint32_t detector, uint32_t casts);

void chart_timing_free(ChartTiming *timing);
