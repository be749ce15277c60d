/* What the games' sprites share, so that they have one style. Lengths are in the pencil's units,
 * and a creature faces to the right. */
#pragma once

#include "canvas/sprite.h"

#define INK 0xFF1A1526U
#define BONE 0xFFF4EEDDU
#define SKIN 0xFFF6C9A0U
#define WOOD 0xFF8F5E36U
#define GOLD 0xFFFFCE3DU

/* A walk has so many poses, and each is shown for so many ticks. */
enum { WALK_POSES = 12, TICKS_A_POSE = 2 };

typedef enum { MOOD_KEEN, MOOD_HURT, MOOD_DEAD, MOODS } Mood;

static inline Colour darker(Colour colour, float share) {
    return blended(colour, INK, share);
}

static inline Colour lighter(Colour colour, float share) {
    return blended(colour, 0xFFFFFFFF, share);
}

/* The pose of a walker at this tick. Walkers with different ids are out of step. */
static inline uint32_t walk_pose(uint32_t tick, aoe_id id) {
    return ((tick + (id * 0x9E3779B1U >> 24)) / TICKS_A_POSE) % WALK_POSES;
}

/* Whether teeth and the like would be more than specks. */
static inline bool shows_details(Pencil pencil) {
    return pencil_pixel(pencil) < 4.5;
}

/* From -1 to 1 and back in one walk, and 0 in its first pose. */
double swing_of(Pose pose);

/* The pencil of a body that hops and sways on its feet, which are at `ground`. */
Pencil walking_body(Pencil pencil, Pose pose, double ground);

void draw_shadow(Pencil pencil, double ground, double half_width);
void draw_feet(Pencil pencil, Pose pose, double ground, double half_stance, Colour colour);
void draw_eye(Pencil pencil, double x, double y, double radius, Mood mood);
