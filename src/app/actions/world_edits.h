/* Adding and removing entities by hand. */
#pragma once

#include "scene/setup.h"

/* Scatters `count` entities within a circle. `dab` seeds their places. `team` may be NULL. Returns
 * whether any was added. */
bool brush_add(Setup *setup, aoe_point centre, double radius, uint32_t count, uint32_t dab,
               const char *team, Message *message);

/* In a small world, the others keep their letters. */
void remove_entity(World *world, aoe_id id);
