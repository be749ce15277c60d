/* Making a task, and marking the moves that were made in it. */
#pragma once

#include "app/screens/task/kinds/task_type.h"

/* NULL for TASK_NONE. */
const TaskType *task_type(TaskKind kind);

bool task_suits(TaskKind kind, uint32_t detector);

/* NULL for a kind of task that has no goal. */
const Puzzle *puzzle_of(TaskChoice choice, uint32_t detector);

typedef struct {
    TaskChoice choice;
    uint32_t detector;
    uint64_t id;   /* it follows from what is asked, and not from the slide's place or words */
    uint64_t seed; /* of the world */
    uint64_t format_1_id; /* in hand-ins of that format, which left out a listed world's radii */
    const Setup *listed;  /* borrowed; NULL if the world is to be made */
    bool prunes;
} TaskSpec;

/* The setup is borrowed if it lists the entities. */
TaskSpec task_spec_of(const Setup *setup);
TaskSpec task_spec_for(TaskChoice choice, uint32_t detector, uint32_t seed);

/* NULL after an error. */
Task *task_make(const TaskSpec *spec, Error *error);
void task_free(Task *task);

/* All that a student has done in one world. A zeroed one is nothing yet. */
typedef struct {
    Picks answers[MAX_STEPS];
    uint32_t answered;
    aoe_point places[MAX_NAMED]; /* of a puzzle's pieces: its entities, or else its cast alone */
    uint32_t place_count;
} TaskMoves;

static inline bool is_finished(const Task *task, const TaskMoves *moves) {
    return moves->answered >= task->step_count;
}

uint32_t piece_count(const Task *task);
aoe_point piece_at(const Task *task, uint32_t piece);

/* Puts all of a puzzle's pieces at these places, within the world, and searches again. */
void task_move_pieces(Task *task, const aoe_point *places);

/* For a puzzle, the pieces decide, and the picks do not matter. */
bool is_right(const Task *task, const TaskStep *step, Picks picks);

/* The share of its steps that are right, or 0 while it is unfinished. It moves the pieces. */
double task_share(Task *task, const TaskMoves *moves);
