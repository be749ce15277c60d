/* The horde's map, titles and menus. */
#pragma once

#include "app/parts/map/world_parts.h"

extern const ModeView horde_view;

/* In scoreboard.c: the score, the hero's health, and the end of a game. */
void draw_scoreboard(const WorldView *view);

/* In query_view.c: one monster's query, if the record has one. */
void draw_neighbour_query(const WorldView *view);
