/* Steps a copy of the world and runs the detectors that are on screen, on a worker.
 * A quick job is waited for, so the picture never lags; a slow one is picked up when it is done. */
#pragma once

#include "app/jobs/query_record.h"
#include "app/jobs/worker.h"
#include "scene/setup.h"

enum { MAX_STRIKES = 4 };

typedef struct {
    uint32_t shown; /* a bit for each detector */
    Focus focus;
    uint32_t ticks;
    Cast strikes[MAX_STRIKES]; /* clicks since the last job */
    uint32_t strike_count;
    bool is_holding; /* the user holds an entity, which therefore stays put */
    aoe_id held;
} Orders;

typedef struct {
    Setup setup;
    uint64_t first_revision;
    uint32_t move_cases; /* a bit for each EventKind that moving the held entity caused */
    aoe_status step_status;
    Orders orders;
    Tracker trackers[MAX_DETECTORS];
    QueryRecord records[MAX_DETECTORS];
} SimulationWork;

/* A zeroed Simulation is ready for use. */
typedef struct {
    Worker worker;
    SimulationWork job;
    bool is_quick;
    uint32_t move_cases;
    aoe_status step_status;
    QueryRecord records[MAX_DETECTORS]; /* from the last job that ended */
} Simulation;

/* The worker must be idle. */
void simulation_start(Simulation *simulation, const Setup *setup, const Orders *orders);

/* Takes over the job's results, if it ends within `wait_ms`. Its steps are dropped if the world was
 * changed by hand meanwhile. */
bool simulation_finish(Simulation *simulation, Setup *setup, uint32_t wait_ms);

/* The query that is drawn in a town: that of the worker nearest the target. */
aoe_shape watched_probe(const Setup *setup);

void simulation_free(Simulation *simulation);
