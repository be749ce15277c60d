/* Makes worlds in which no answer hangs on a few pixels. Hand-ins hold only a name and moves, so
 * what a seed gives must never change. */
#pragma once

#include "app/screens/task/kinds/task_type.h"

enum { FAIR_SIDE = PUZZLE_SIDE, FAIR_MARGIN = 29 /* just over 3% of the side */ };

/* The task has its type and its detector. It fails if no fair world turns up. */
bool make_fair_world(Task *task, uint64_t seed);

/* NO_ID if every entity is this far from every line. */
aoe_id entity_near_line(const Task *task, double margin);

/* Places a circle, and says whether it is fair. It leaves the search in the task. */
bool try_circle(Task *task, Random *random);

static inline bool differ_clearly(double a, double b) {
    return fabs(a - b) >= FAIR_MARGIN;
}

static inline float whole_between(Random *random, uint32_t low, uint32_t high) {
    return (float)(low + random_below(random, high - low + 1));
}
