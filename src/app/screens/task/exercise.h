/* A task that is being worked on: what is picked so far, and what was wrong with it. */
#pragma once

#include "app/screens/task/homework/homework.h"
#include "app/teach/narration.h"

#define NO_OPTION UINT32_MAX

typedef struct {
    Label heading; /* empty if there is no mistake */
    Label others;  /* about the step's further mistakes; may be empty */
    Reason reason;
    uint32_t option; /* NO_OPTION in a puzzle */
} Mistake;

/* A zeroed Exercise has no task. */
typedef struct {
    uint64_t id, seed; /* of its spec */
    Task *task;        /* NULL if it could not be made... */
    Error error;       /* ...and why */

    bool is_homework;    /* each answer stands as it is given, and feedback waits for the last */
    bool hides_feedback; /* it never comes, since the world is the same at each attempt */
    bool shows_key;
    bool is_just_answered;
    Attempt attempt; /* in homework, as it was last added or taken up */
    TaskMoves moves;
    uint32_t step; /* on screen; after the last comes the finished picture */
    Picks picks;
    bool picks_none; /* an empty answer must be meant, and not come from one press too many */
    uint32_t cursor; /* the option or the piece that the keys are at, or NO_OPTION */
    Mistake mistake;
    double share; /* that is right, once it is finished */
} Exercise;

/* It starts afresh. */
void exercise_begin(Exercise *exercise, const TaskSpec *spec);
/* It goes on where the attempt stands. */
void exercise_take_up(Exercise *exercise, const Homework *homework, const SetTask *task,
                      const Attempt *attempt);
void exercise_free(Exercise *exercise);

static inline bool is_open_for_moves(const Exercise *exercise) {
    return exercise->task && !is_finished(exercise->task, &exercise->moves);
}

static inline bool shows_feedback(const Exercise *exercise) {
    return exercise->task && !is_open_for_moves(exercise) && !exercise->hides_feedback;
}

/* NULL for the finished picture. */
static inline const TaskStep *step_on_screen(const Exercise *exercise) {
    return exercise->step < exercise->task->step_count ? &exercise->task->steps[exercise->step]
                                                       : NULL;
}

/* Whether the step on screen could have an empty answer. */
bool may_pick_none(const Exercise *exercise);

/* These pick, or take the pick back. */
void exercise_pick(Exercise *exercise, uint32_t option);
void exercise_pick_none(Exercise *exercise);
void exercise_move_piece(Exercise *exercise, uint32_t piece, aoe_point place);

/* Gives the picks as the answer to the step on screen. */
void exercise_answer(Exercise *exercise);

/* Adds the attempt on screen to the homework, if moves have been made in it. */
void exercise_note_attempt(Exercise *exercise, Homework *homework);

/* Shows a step of a finished task, with the answer that was given. */
void exercise_review(Exercise *exercise, uint32_t step);

/* Shows the task as it is when solved. */
void exercise_show_key(Exercise *exercise);

/* Of the operation that the task is about. */
Pseudocode code_of_task(const Task *task);
/* The line that decides such an event, or that comes nearest to that. */
uint32_t line_for_event(const Pseudocode *code, EventKind event);

/* A puzzle's counts as they stand, in a sentence. */
Label puzzle_figures(const Task *task);

/* It starts afresh, unless it has this task already. */
static inline void exercise_follow(Exercise *exercise, const TaskSpec *spec) {
    if (spec->id != exercise->id || spec->seed != exercise->seed || exercise->is_homework)
        exercise_begin(exercise, spec);
}
