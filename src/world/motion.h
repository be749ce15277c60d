/* How entities move. A step depends only on the world, its generator and the target: never on which
 * detector finds the neighbours. */
#pragma once

#include "world/world.h"

typedef enum { MOTION_STILL, MOTION_WANDER, MOTION_FLOCK, MOTION_CONVERGE, MOTIONS } Motion;

/* The most comparisons that one part of a step may make. It is about half a second's work. */
enum { MAX_STEP_WORK = 120000000 };

const char *motion_name(uint32_t motion); /* NULL past the last */

/* Whether clusters stay clusters under it, and a ring a ring. The other motions gather the crowd.
 */
bool motion_keeps_form(Motion motion);

/* Whether each entity asks for its neighbours in each tick. */
bool motion_asks_index(Motion motion);

/* Of an entity that wanders in an even crowd, in units a second. */
double cruising_speed(const World *world);

/* The query that each entity of a flock makes in each tick, and its radius. */
aoe_status find_flockmates(aoe_index *index, aoe_entity entity, double sight,
                           aoe_result *neighbours);
double flock_sight(const World *world);

/* Only flocks use `index`, which must be up to date. A failure leaves the world unchanged. */
aoe_status motion_step(World *world, Motion motion, const Generator *generator, aoe_point target,
                       aoe_index *index);
