/* What a form gives the kinds of task. */
#pragma once

#include "app/teach/tasks/task_steps.h"

/* How a student decides which cells the search enters. */
typedef struct {
    Label (*on_paper)(const char *cell_word);
    void (*ask)(Task *task);
    uint32_t least_steps; /* that `ask` adds in a made world */
} SearchMethod;

/* How a student builds a structure by hand. */
typedef struct {
    uint32_t count, capacity; /* of a made world; a count of 0 keeps the usual one */
    const char *on_paper;
    Picks cells_on_paper;                  /* that the sheet shows before the student draws */
    Label (*cell_label)(const Cell *cell); /* for a corner of each cell; may be NULL */
    void (*ask)(Task *task);
    Label (*request)(const Task *task, const TaskStep *step);
    Reason (*reason)(const Task *task, const TaskStep *step, uint32_t option);
    Label (*key)(const Task *task);
    bool (*is_fair)(const Task *task);                   /* NULL if any world is */
    aoe_id (*find_tie)(const Task *task, double margin); /* as a TaskType's */
} BuildMethod;

#define AS_BUILD_METHOD_DECLARATION(enumerator, variable) extern const BuildMethod variable;
EACH_BUILD_METHOD(AS_BUILD_METHOD_DECLARATION)

/* NULL if the detector is not built by hand. */
const BuildMethod *build_method_of(const DetectorInfo *info);

enum { USUAL_TASK_DEPTH = 3 };

typedef struct FormTasks {
    uint32_t depth; /* the option of that name, in a made world */

    /* Adds the cells of the map to an empty outline, and each entity to one of them at most. It
     * fails if there are more than MAX_TASK_CELLS. NULL if the map has no cells. */
    bool (*outline)(Outline *outline, aoe_index *index, const TaskWorld *world);
    /* Whether a cell of that outline stands for the cell of an event. It goes with `outline`. */
    bool (*stands_for)(const Cell *known, const Cell *reported);
    /* Whether skipping the cell spares the entity. NULL if the search skips nothing. */
    bool (*holds)(const Structure *structure, const Cell *cell, const TaskWorld *world, aoe_id id);
    /* Where a line on the map leads from this cell, or NO_CELL. NULL if there is no such line. */
    uint32_t (*next_on_curve)(const Structure *structure, uint32_t cell);

    const SearchMethod *search; /* NULL if the map has no cells */
} FormTasks;

/* NULL if the detector's form has no tasks. */
static inline const FormTasks *tasks_of(const DetectorInfo *info) {
    return form_of(info)->tasks;
}

/* Whether its search can spare an entity. Its form must have tasks. */
static inline bool can_skip(const DetectorInfo *info) {
    return tasks_of(info)->holds != NULL;
}

/* The key of a build: "A in 0,1; B in 2,2." There is an entry for each entity. */
static inline Label key_of_entries(const Task *task,
                                   Label (*entry)(const Task *task, uint32_t at)) {
    Label text = entry(task, 0);
    for (uint32_t at = 1; at < task->world.count; at++)
        text = label("%s; %s", text.text, entry(task, at).text);
    return label("%s.", text.text);
}
