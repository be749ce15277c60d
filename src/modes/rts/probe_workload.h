#pragma once

#include "measure/workload.h"

/* One tick of all workers. Its hits are the buildings that their probes got back. */
extern const Workload probe_workload;

/* Where its query's parameters have the probes' radius. */
enum { PROBE_RADIUS_PARAMETER = 0 };

/* The town goes on by a tick for each repetition. */
aoe_status time_town(Stopwatch *stopwatch, Tracker *tracker, World *town, float probe_radius,
                     double expected_us, double *each_us);
