/* The marks that a hand-in earns. The page and `aoe grade` both get them here. */
#pragma once

#include "app/screens/task/homework/set_tasks.h"

typedef struct {
    uint32_t attempts; /* that were submitted */
    double share;      /* of the one that counts: the best, or in a listed world the latest */
    double points;     /* rounded to hundredths */
    bool has_format_1_attempt;
} TaskMark;

typedef struct {
    TaskMark of[MAX_SLIDES]; /* in the order of the talk's tasks */
    double total, out_of;
    uint32_t submitted; /* tasks */
    uint32_t attempts;
    uint32_t foreign; /* tasks of the hand-in that the talk does not have */
} Marks;

static inline double points_for(double share, uint32_t most) {
    return round(100 * share * most) / 100;
}

/* Each attempt remembers its share, so a second call replays only what is new. It fails if a task
 * cannot be made. */
bool mark_hand_in(const SetTasks *tasks, HandIn *hand_in, Marks *marks, Error *error);

/* It fails if the hand-in belongs to another talk. */
bool check_is_for_talk(const SetTasks *tasks, const HandIn *hand_in, Error *error);
