/* Makes worlds in which no answer hangs on a few pixels. Hand-ins hold only a name and moves, so
 * what a seed gives must never change. */
#pragma once

#include "app/screens/task/kinds/task_type.h"

enum { FAIR_SIDE = PUZZLE_SIDE };

/* The task has its type and its detector. It fails if no fair world turns up. */
bool make_fair_world(Task *task, uint64_t seed);

/* Places a circle, and says whether it is fair. It leaves the search in the task. */
bool try_circle(Task *task, Random *random);

static inline float whole_between(Random *random, uint32_t low, uint32_t high) {
    return (float)(low + random_below(random, high - low + 1));
}
