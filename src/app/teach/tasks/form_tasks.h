/* One way in which a student builds a structure by hand. */
#pragma once

#include "app/screens/task/kinds/fairness.h"

typedef struct {
    uint32_t count, capacity; /* of a made world; a count of 0 keeps the usual one */
    const char *on_paper;
    void (*ask)(Task *task);
    Label (*request)(const Task *task, const TaskStep *step);
    Reason (*reason)(const Task *task, const TaskStep *step, uint32_t option);
    bool (*is_fair)(const Task *task);                   /* NULL if any world is */
    aoe_id (*find_tie)(const Task *task, double margin); /* as a TaskType's */
} Method;

static inline const TaskCell *cell_in(const Task *task, uint32_t cell) {
    return &task->structure.cells.at[cell];
}

/* NO_CELL for one that is kept beside the structure. */
static inline uint32_t home_of(const Task *task, aoe_id id) {
    for (uint32_t cell = 0; cell < task->structure.cells.count; cell++)
        if (cell_in(task, cell)->own & pick_of(id))
            return cell;
    return NO_CELL;
}

extern const Method by_order, by_codes, by_packing;
