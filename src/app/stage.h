/* Runs the detectors that are on screen, on a worker and over a copy of the world.
 * A quick job is waited for, so the picture never lags; a slow one is picked up when it is done. */
#pragma once

#include "app/sight.h"
#include "app/worker.h"
#include "scene/setup.h"

typedef struct {
    uint32_t shown; /* a bit for each detector */
    Focus focus;
} Cue;

typedef struct {
    Setup setup;
    Cue cue;
    Tracker trackers[MAX_DETECTORS];
    Sight sights[MAX_DETECTORS];
} StageJob;

/* A zeroed Stage is ready for use. */
typedef struct {
    Worker worker;
    StageJob job;
    bool is_quick;
    Sight sights[MAX_DETECTORS]; /* from the last job that ended */
} Stage;

/* The worker must be idle. */
void stage_start(Stage *stage, const Setup *setup, const Cue *cue);

/* Takes over the job's results, if it ends within `wait_ms`. */
bool stage_finish(Stage *stage, Setup *setup, uint32_t wait_ms);

void stage_free(Stage *stage);
