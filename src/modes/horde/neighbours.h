/* The question that makes the horde hard: each monster asks the index who is near it. */
#pragma once

#include "measure/workload.h"

/* The circle that a monster asks for. Its neighbours are those whom that touches. */
static inline aoe_shape neighbourhood(aoe_entity monster) {
    enum { ELBOW_ROOM = 1 };
    return aoe_circle(monster.x, monster.y, monster.radius + ELBOW_ROOM);
}

/* Gets one monster's answer, which includes the monster itself, in no set order. */
typedef void (*NeighbourCallback)(void *context, aoe_id monster, const aoe_id *neighbours,
                                  uint32_t count);

/* Asks for every monster, and adds that to the tracker's cost. The tracker is up to date. */
aoe_status ask_neighbours(Tracker *tracker, const World *world, NeighbourCallback callback,
                          void *context);

/* The same questions, for the figures of Compare and of the benchmarks. */
extern const Workload neighbour_workload;
