/* A task is a list of questions, each of which is answered by picking entities or cells. Each kind
 * of task is a file with a TaskType, which makes the questions from what the real detector does. */
#pragma once

#include "app/screens/task/kinds/task_search.h"
#include "app/teach/tasks/form_tasks.h"
#include "world/random.h"

typedef struct {
    Label heading, request;
} Prompt;

struct TaskType {
    const char *title;
    Operation operation; /* whose steps are watched */
    bool marks_cells;    /* its picked cells are entered, and the others skipped */
    bool has_goal;       /* it is a puzzle, which brings its own detector and world */
    bool seeks_nearest;  /* its cast is a point, and not a circle */
    bool (*suits)(const DetectorInfo *info);

    /* For a made world. The first changes the usual count and options, and may be NULL. */
    void (*plan)(TaskWorld *world);
    /* It places the cast, if there is one, and says whether the task is then fair. */
    bool (*tries)(Task *task, Random *random);

    /* For a listed world: an entity whose answer hangs on less than the margin, or NO_ID. A kind
     * that has this goes by centres alone. */
    aoe_id (*find_tie)(const Task *task, double margin);

    void (*ask)(Task *task);
    /* With a NULL step, for the whole task on paper. */
    Prompt (*prompt)(const Task *task, const TaskStep *step);
    /* NULL for a puzzle, which has nothing to pick. */
    Reason (*reason)(const Task *task, const TaskStep *step, uint32_t option);
    Label (*key)(const Task *task);
};

extern const TaskType hit_task, compared_task, search_task, build_task, nearest_task, beat_task;

/* Builds the structure of the other detector in a puzzle's goal. False if there is none. */
bool build_rival(Structure *rival, const Task *task, uint32_t *detector);
/* Why a puzzle's goal does not hold, and whose line of pseudocode decides that. */
typedef struct {
    const char *sentence; /* NULL if it holds */
    EventKind event;
} UnmetPart;

UnmetPart unmet_part(const Task *task);

/* The map draws a thread for each entity that an inner node keeps, which a request then explains.
 */
static inline Label with_thread_note(const Task *task, Label request) {
    for (uint32_t i = 0; i < task->structure.cells.count; i++)
        if (!task->structure.cells.at[i].cell.is_leaf && kept_in(&task->structure, i))
            return label(
                "%s A thin line leads from an entity to the middle of the %s that keeps it.",
                request.text, cell_word_of(&task->structure));
    return request;
}
