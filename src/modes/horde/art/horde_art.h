/* The horde's picture. Each part lies over the one before. All that moves follows the world's tick
 * and never the clock, so a late frame is seen to be late. */
#pragma once

#include "app/parts/map/world_parts.h"
#include "modes/horde/game.h"

void draw_arena(const WorldView *view);
void draw_monsters(const WorldView *view);
void draw_spells(const WorldView *view);
/* The hero and the heart. */
void draw_hero(const WorldView *view);

/* Turns a length at the arena's scale 1 into one on the canvas. */
static inline double canvas_scale(const WorldView *view) {
    return arena_scale(view->world) * view->viewport.transform.scale;
}

/* On the canvas. The hero is enlarged so as to be found, which close up he need hardly be. */
float wizard_radius(const WorldView *view);
