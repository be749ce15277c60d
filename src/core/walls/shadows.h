/* The quick sight test for a crowd. The shadow of an edge is where three half-planes meet, and a
 * batch of entities is tested against all shadows with floats, in loops that become vector code.
 * Those too near a shadow's border for floats to tell are left to the exact test. */
#pragma once

#include "core/walls/sight.h"

enum { MAX_SHADOWS = 256, SHADOW_BATCH = 32, SHADOW_ROOM = MAX_SHADOWS + 8 * SPARE_EDGES };

/* Each has a column for its x and one for its y. */
typedef struct {
    float x[SHADOW_ROOM], y[SHADOW_ROOM];
} Normals;

/* Shadow i holds the points p, measured from the eye, for which none of dot(p, first[i]),
 * dot(p, second[i]) and dot(p, away[i]) - distance[i] is negative. */
typedef struct {
    Normals first, second, away;
    float distance[SHADOW_ROOM];
    uint32_t count;
    aoe_point eye;
    float doubt; /* a depth nearer to 0 than this decides nothing */
} Shadows;

/* For entities whose centres are in the box. False if there are too many edges, or the eye is in a
 * wall or too near one. */
bool aoe_cast_shadows(Shadows *shadows, const Eye *eye, Box box);

/* A bit for each entity of a batch. */
typedef struct {
    uint32_t lit, doubtful;
} Lighting;

/* `count` is from 1 to SHADOW_BATCH. */
Lighting aoe_light_batch(const Shadows *shadows, const aoe_entity *entities, const aoe_id *ids,
                         uint32_t count);
