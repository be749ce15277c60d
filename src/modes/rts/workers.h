/* The workers of the RTS. They walk between mines and halls, probing eight directions for buildings
 * and keeping apart from each other. Their paths do not depend on the detector. */
#pragma once

#include "modes/rts/town.h"
#include "scene/setup.h"
#include "world/tracker.h"

typedef enum { WORKER_CARRIES = 1, WORKER_TRESPASSES = 2 } WorkerState;

enum { PROBES = 8 };

/* Of the probes alone, in one tick. */
typedef struct {
    uint64_t checks, candidates, visited;
} ProbeCounts;

/* `radius`, or the safe radius if that is 0. */
float probe_radius(const World *world, float radius);

/* Builds an open tracker's second index from the buildings' centres. */
aoe_status index_buildings(Tracker *tracker, const World *world);

/* One tick, which begins by refreshing both of the tracker's indexes. */
aoe_status workers_step(World *world, Tracker *tracker, float radius, ProbeCounts *counts);

/* Marks the workers that are inside a building, and counts those that have just got there. It looks
 * at every building, and so is no part of the timed step. */
void workers_audit(World *world);

/* The query that is drawn in a town: that of the worker nearest the target. */
aoe_shape watched_probe(const Setup *setup);
