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
} Cue;

typedef struct {
    Setup setup;
    uint64_t first_revision;
    uint32_t move_cases; /* a bit for each EventKind that moving the held entity caused */
    aoe_status step_status;
    Cue cue;
    Tracker trackers[MAX_DETECTORS];
    Sight sights[MAX_DETECTORS];
} StageJob;

/* A zeroed Stage is ready for use. */
typedef struct {
    Worker worker;
    StageJob job;
    bool is_quick;
    uint32_t move_cases;
    aoe_status step_status;
    Sight sights[MAX_DETECTORS]; /* from the last job that ended */
} Stage;

/* The worker must be idle. */
void stage_start(Stage *stage, const Setup *setup, const Cue *cue);

/* Takes over the job's results, if it ends within `wait_ms`. Its steps are dropped if the world was
 * changed by hand meanwhile. */
bool stage_finish(Stage *stage, Setup *setup, uint32_t wait_ms);

/* The query that is drawn in a town: that of the worker nearest the target. */
aoe_shape watched_probe(const Setup *setup);

void stage_free(Stage *stage);
