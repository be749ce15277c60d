/* Changing the entities and buildings by hand. Those that may change nothing return whether they
 * have. */
#pragma once

#include "scene/setup.h"

/* Scatters `count` entities within a circle. `dab` seeds their places. `team` may be NULL. */
bool brush_add(Setup *setup, aoe_point centre, double radius, uint32_t count, uint32_t dab,
               const char *team, Message *message);

/* In a small world, the others keep their letters. */
void remove_entity(World *world, aoe_id id);

/* Demolishes what stands at the point, or else builds there. */
bool build_or_demolish(Setup *setup, aoe_point at, uint32_t size, BuildingKind kind,
                       Message *message);

/* Adds a wall of up to four corners. */
bool add_wall(Setup *setup, aoe_wall wall, Message *message);

/* Erases the walls that a circle touches. Of one that turns corners, only the piece there goes. */
bool erase_walls(World *world, Vector centre, double radius, Message *message);

/* The nearest corner of a wall within `reach`, or else the point itself. */
aoe_point snapped_to_walls(const Walls *walls, aoe_point point, double reach);
