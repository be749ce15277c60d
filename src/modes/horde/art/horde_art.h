/* The horde's picture. Each part lies over the one before. */
#pragma once

#include "app/parts/map/world_parts.h"
#include "modes/horde/game.h"

void draw_arena(const WorldView *view);
void draw_monsters(const WorldView *view);
void draw_spells(const WorldView *view);
void draw_hero(const WorldView *view);
