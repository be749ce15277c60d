/* The short animation from one detector or distribution to the next. It changes only the picture.
 */
#pragma once

#include "app/document/live_scene.h"
#include "app/jobs/query_result.h"

#define TRANSITION_SECONDS 0.35

/* The entities of a larger world change places at once. */
enum { MAX_MOVED_ENTITIES = 30000 };

/* From (0, 0) at a world's top left to (1, 1), so that worlds of different sizes can be mixed. */
typedef LIST(aoe_point) Places;

/* What the picture is of. */
typedef struct {
    uint32_t showing; /* the live scene's */
    Mode mode;
    uint32_t detector;
    Distribution distribution;
    aoe_bounds bounds;
} Subject;

/* A zeroed Transition is over. */
typedef struct {
    double seconds_left;
    Subject old, present;
    Cells old_cells;
    Places old_places; /* empty unless the entities are on their way */
    Places places;
    uint32_t edition; /* these two are of the world that `places` has */
    uint64_t revision;
} Transition;

/* Call before the simulation's turn, while the records are still those of the last frame. */
void transition_notice_change(Transition *transition, const LiveScene *live,
                              const QueryResult *result);

/* Call after it. */
void transition_advance(Transition *transition, const Setup *setup, double seconds);

/* Eased, from 0 to 1. */
float transition_progress(const Transition *transition);

/* Whether the entities of this world are on their way, and where one of them is by now. */
bool transition_moves(const Transition *transition, const World *world);
aoe_point transition_place(const Transition *transition, const World *world, aoe_id id);

void transition_free(Transition *transition);
