/* The pictures of the monsters. */
#pragma once

#include "app/parts/map/cartoon.h"
#include "modes/horde/game.h"

typedef struct {
    SpriteArt *art; /* a pose's variant is a Mood */
    Colour colour;
} MonsterLook;

const MonsterLook *monster_look(MonsterKind kind);
