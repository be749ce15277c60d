/* The measurements behind the charts, made one at a time on a worker. */
#pragma once

#include "app/jobs/worker.h"
#include "core/inspect.h"
#include "measure/assess.h"
#include "scene/setup.h"

typedef struct {
    uint32_t detector, step;
    bool is_scaling;
    World world;   /* a copy of the one on screen */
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

/* A zeroed ChartTiming is ready for use. */
typedef struct {
    Worker worker;
    ChartWork job;
    uint32_t generation, edition; /* what the series are about, with `settings` */
    Settings settings;
    Series sweeps[MAX_DETECTORS];  /* this world, by setting */
    Series scaling[MAX_DETECTORS]; /* worlds like it, by count */
} ChartTiming;

/* Starts afresh if the question has changed, and goes on with what the chosen chart needs.
 * Returns whether there is more to do. */
bool chart_timing_update(ChartTiming *timing, const Setup *setup, uint32_t wait_ms);

/* The detector's cheapest setting so far at this many casts a frame, or NULL. */
const Assessment *cheapest_setting(const ChartTiming *timing, uint32_t detector, uint32_t casts);

void chart_timing_free(ChartTiming *timing);
