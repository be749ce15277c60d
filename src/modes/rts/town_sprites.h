/* The pictures of the RTS. */
#pragma once

#include "app/parts/map/cartoon.h"
#include "modes/rts/town.h"

/* It stays inside the square round its radius. */
Sprite building_sprite(BuildingKind kind, float radius);

/* `pose` is below WALK_POSES. */
Sprite worker_sprite(bool carries_gold, uint32_t pose, float radius);
