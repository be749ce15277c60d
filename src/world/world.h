/* The entities of a world, and their state. */
#pragma once

#include "world/distribution.h"

/* A zeroed World is empty. Assignment shares the arrays: use world_copy. */
typedef struct {
    aoe_bounds bounds;
    bool is_generated; /* it is exactly what its recipe gives, so the recipe can stand for it */
    uint32_t count, room;
    aoe_entity *entities;

    /* Whoever keeps something derived from a world compares these to see what changed. */
    uint32_t edition;  /* changes with every edit and replacement */
    uint32_t revision; /* changes with those, and whenever entities move */
} World;

void world_generate(World *world, const Recipe *recipe);
void world_copy(World *to, const World *from);
void world_free(World *world);

/* False at AOE_MAX_ENTITIES. Call world_edited after a run of changes. */
bool world_add(World *world, aoe_entity entity);
void world_edited(World *world);

/* Sets the bounds to enclose the entities. */
void world_fit(World *world);
