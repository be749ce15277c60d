/* Runs the measurements that the chart on screen needs, in one job after another. */
#pragma once

#include "app/jobs/job.h"
#include "measure/chart_data.h"
#include "scene/setup.h"

enum { MAX_MEASUREMENTS = 2 };

typedef struct {
    Experiment experiment;
    const Measurement *const *measurements; /* MAX_MEASUREMENTS, of which the last may be NULL */
} ChartWork;

/* A zeroed ChartTiming is ready for use. */
typedef struct {
    Job job;
    ChartWork work; /* the job's */

    uint32_t edition, detectors; /* what the data are about, with the next two */
    Settings settings;
    Volley volley;
    ChartData data;
} ChartTiming;

/* Starts afresh if the question has changed, and goes on with what the chosen chart needs. Unless
 * `may_run`, it stops, so that something else can be timed. `detectors` has a bit for each to show.
 */
void chart_timing_update(ChartTiming *timing, const Setup *setup, uint32_t detectors, bool may_run,
                         double timeout_us);

/* Gives a zeroed ChartTiming what the other has found so far. */
void chart_timing_copy(ChartTiming *to, const ChartTiming *from);

void chart_timing_free(ChartTiming *timing);
