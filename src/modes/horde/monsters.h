/* How the monsters chase the hero, keep apart, fall and return. */
#pragma once

#include "modes/horde/game.h"
#include "world/tracker.h"

/* Gives each its next velocity, from its neighbours. The tracker is up to date, and nobody moves.
 */
aoe_status steer_monsters(World *world, Tracker *tracker);

void move_monsters(World *world);
