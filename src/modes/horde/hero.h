/* The hero: walking, hearts, bites, and the end and the start of a game. */
#pragma once

#include "modes/horde/game.h"

/* Tells the game that somebody is at the controls. */
void note_player(Game *game);

/* One tick. The hero walks toward `target` while that keeps changing, and else, or if it
 * `plays_itself`, toward the heart. */
void walk_hero(World *world, aoe_point target, bool plays_itself);

/* In both, the index is up to date. The first counts the bites, and in time follows a lost game
 * with the next. */
aoe_status live_one_tick(World *world, aoe_index *index);
aoe_status start_next_game(World *world, aoe_index *index);

/* Puts it at a random place, some way from the hero. */
void move_heart(World *world);
