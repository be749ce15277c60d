/* Small pictures that are drawn many times. The rasteriser paints each once and then copies it, and
 * the vector formats define each once and then refer to it. */
#pragma once

#include "canvas/pencil.h"

/* In the pencil's units, a sprite's radius is this long. It draws within twice that of its origin.
 */
#define SPRITE_RADIUS 50.0

/* What a sprite's function may vary by. */
typedef struct {
    Colour colour;
    uint32_t variant;
    float phase; /* of its animation, from 0 up to 1 */
    Colour ink;  /* of its outline */
} Pose;

/* What it draws must depend on its arguments alone, since the result is kept. */
typedef void SpriteArt(Pencil pencil, Pose pose);

typedef struct Sprite {
    SpriteArt *art;
    Pose pose;
    float radius;
    float turn; /* in degrees, before it is mirrored */
    float fade; /* from 0 for opaque to 1 for invisible */
    bool is_mirrored;
} Sprite;

/* On screen a sprite is moved to the nearest whole pixel, and its size is rounded by up to 2%. */
typedef struct {
    aoe_point at;
    uint32_t sprite; /* in the sheet */
} Placement;

/* Both arrays are borrowed until the canvas has been output. */
typedef struct SpriteBatch {
    const Sprite *sheet;
    uint32_t sheet_size;
    const Placement *placements; /* later ones lie on top */
    uint32_t count;
} SpriteBatch;

void canvas_sprites(Canvas *canvas, SpriteBatch batch);
void canvas_sprite(Canvas *canvas, Sprite sprite, aoe_point at);

/* ---- For the back ends ---- */

/* With more in a batch, a vector format holds them as one picture. */
enum { MAX_VECTOR_SPRITES = 12000 };

/* The curves of a vector format stay smooth when it is enlarged this many times. */
#define VECTOR_DETAIL 3.0F

/* A canvas with the sprite's shapes round (0, 0), enlarged by `scale` and not yet faded. Its curves
 * suit `pixels_a_unit`. The caller frees it. */
Canvas shapes_of_sprite(const Sprite *sprite, double scale, float pixels_a_unit);

/* Whether a sprite of this radius may reach into the clip. */
static inline bool sprite_nears(Rect clip, aoe_point at, double radius) {
    const float reach = (float)(2 * radius);
    return rect_contains(rect_inset(clip, -reach, -reach), at);
}
