/* Changing the entities and buildings by hand. */
#pragma once

#include "base/error.h"
#include "scene/setup.h"

/* Scatters `count` entities within a circle. `dab` seeds their places. */
void brush_add(Setup *setup, aoe_point centre, double radius, uint32_t count, uint32_t dab,
               Message *message);

void brush_erase(Setup *setup, aoe_point centre, double radius);

/* Demolishes what stands at the point, or else builds there. */
void build_or_demolish(Setup *setup, aoe_point at, uint32_t size, BuildingKind kind,
                       Message *message);

/* Makes every third entity an ally, and the others enemies, whom casts then hit alone. */
void make_teams(Setup *setup);

/* Changes whether casts hit one of the listed teams. */
void toggle_team(Setup *setup, uint32_t position, Message *message);

/* Adds a wall of up to four corners. */
void add_wall(Setup *setup, aoe_wall wall, Message *message);
void clear_walls(Setup *setup);

/* Erases the walls that a circle touches. */
void erase_walls(World *world, Vector centre, double radius);

/* The nearest corner of a wall within `reach`, or else the point itself. */
aoe_point snapped_to_walls(const Walls *walls, aoe_point point, double reach);
