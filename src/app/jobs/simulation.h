/* Keeps the world moving and the records up to date, by one job after another.
 *
 * A quick job is given a few milliseconds to end within its frame, so that the marks do not lag
 * behind the mouse. A slow one is picked up when it is done, or cancelled as soon as the user asks
 * for something else. */
#pragma once

#include "app/jobs/job.h"
#include "app/jobs/pace.h"
#include "app/jobs/simulation_work.h"

typedef struct {
    Job job;
    SimulationWork work; /* the job's; its `given` settings and `request` may be read at any time */
    uint32_t edition;    /* of the world that the last job was given */
    uint64_t revision;   /* likewise, or of the world that it made */
    uint32_t program_edition; /* of the student's program at that time */
    bool is_slow;             /* the last job took most of a frame */
    bool has_result;          /* a job has ended since the settings or the world were replaced */
    Pace pace;
    QueryResult result;   /* of the last job that ended */
    QueryResult question; /* the same without the cast, if the answer is hidden */
} Simulation;

/* For a zeroed Simulation. Its results borrow the setup and the timing. */
void simulation_begin(Simulation *simulation, const Setup *setup, const LiveTiming *timing);

/* Brings `setup` on by the due ticks and strikes, and takes those off the request. A job that is
 * slow gets `timeout_us`. */
void simulation_update(Simulation *simulation, Setup *setup, Request *request, double timeout_us);

/* Whether the records answer exactly what is on screen. */
bool simulation_is_current(const Simulation *simulation, const Setup *setup,
                           const Request *request);

/* Whether the result is of the experiment on screen. A job for the next tick may be running. */
bool simulation_has_answered(const Simulation *simulation, const Setup *setup);

void simulation_free(Simulation *simulation);
