/* What makes each spell look like one: flames, ice, light and sparks. */
#pragma once

#include "canvas/pencil.h"
#include "modes/horde/game.h"

typedef struct {
    Pencil pencil; /* in the world's units, with its origin at the shape's x and y */
    const Blast *blast;
    double scale;  /* the arena's */
    float age;     /* from 0 when it is cast, up to 1 */
    float opacity; /* of what lasts to the end */
    bool is_still; /* nothing may move or flicker */
    uint32_t seed; /* the same throughout one blast */
} Effect;

void draw_fireball(const Effect *effect);
void draw_frost(const Effect *effect);
void draw_flames(const Effect *effect);
void draw_beam(const Effect *effect);
void draw_lightning(const Effect *effect);
