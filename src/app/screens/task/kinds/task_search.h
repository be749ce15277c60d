/* What the real search does in the world of a task. */
#pragma once

#include "app/teach/tasks/task_steps.h"

/* Runs the real query, and follows its events. */
Search search_in(const Structure *structure, const aoe_shape *cast);

/* The step of the real query that settles whether an entity is compared. */
typedef struct {
    /* EVENT_ENTER or EVENT_SKIP of a cell that holds it, or EVENT_SCAN of a stretch that it is in
     * or beside. With EVENT_OMIT there was no such step, and the cell is the entity's own. */
    EventKind event;
    Cell cell;
} Fate;

Fate fate_of(const Structure *structure, const TaskWorld *world, aoe_id id);
