/* The quick sight test for a crowd. The shadow of an edge is where three half-planes meet, and a
 * batch of entities is tested against all shadows with floats, in loops that become vector code.
 * Those too near a shadow's border for floats to tell are left to the exact test. */
#pragma once

#include "core/walls/sight.h"

enum { MAX_SHADOWS = 192, SHADOW_BATCH = 32 };

/* The points p, measured from the eye, for which none of dot(p, sides[0]), dot(p, sides[1]) and
 * dot(p, away) - distance is negative. */
typedef struct {
    aoe_point sides[2], away;
    float distance;
} Shadow;

typedef struct {
    Shadow at[MAX_SHADOWS];
    uint32_t count;
    aoe_point eye;
    float doubt; /* a depth nearer to 0 than this decides nothing */
} Shadows;

/* For entities whose centres are in the box. False if there are too many edges, or the eye is in or
 * on a wall. */
bool aoe_cast_shadows(Shadows *shadows, const Eye *eye, Box box);

/* How deep each entity stands in shadow; negative in the light. `count` is at most SHADOW_BATCH. */
void aoe_shadow_depths(const Shadows *shadows, const aoe_entity *entities, const aoe_id *ids,
                       uint32_t count, float depths[SHADOW_BATCH]);
