/* The entities of a world, and their state. */
#pragma once

#include "base/text.h"
#include "world/distribution.h"
#include "world/tags.h"
#include "world/walls.h"

#define TICK_SECONDS (1.0F / 60)

/* Sums over neighbours are kept in integers with this many steps to 1. Unlike floats, they add up
 * the same in whatever order a detector returns them. */
#define FIXED_ONE 65536.0

enum { FULL_HEALTH = 100, MAX_WORK_BITS = 3 };

typedef struct {
    uint8_t wounds; /* dead at FULL_HEALTH */
    uint8_t timer;  /* ticks until it heals or respawns */
    uint8_t work;   /* two bits that are the mode's own */
} Vitals;

/* What a mode keeps beside the entities, such as a town's buildings. It is plain bytes, which
 * worlds share. */
typedef struct {
    _Atomic uint32_t holders;
    size_t size;
    void *bytes;
} ModeState;

/* The z of a 3D world's entities. Balls never move, so worlds share it. NULL stands for a flat
 * world. */
typedef struct {
    _Atomic uint32_t holders;
    float low, high; /* of the world's box */
    LIST(float) of;  /* by id */
} Heights;

/* Replaces `*heights` with an empty list. */
void heights_begin(Heights **heights);

/* Lets go of `*to`, and makes it one more holder of `from`. */
void heights_share(Heights **to, Heights *from);

/* A zeroed World is empty. Worlds may share their arrays, also between threads: whoever is about to
 * write to them calls world_unshare first, as all the functions that change a world do. */
typedef struct {
    aoe_bounds bounds;
    bool is_generated; /* it is exactly what its generator gives, so the generator can stand for it
                        */
    bool is_custom;    /* its entities were loaded or edited, not placed by a distribution */
    bool extends_generator; /* it was read as a generator's entities and some more */
    bool avoids_walls; /* its generator did, so that with other walls it gives other entities */
    uint32_t tick;
    uint32_t hurt; /* entities whose timer is running */
    uint32_t count, room;
    aoe_entity *entities;
    aoe_point *velocities; /* units a second */
    Vitals *vitals;
    _Atomic uint32_t *sharers; /* how many worlds hold these three arrays */
    Tags *tags;
    Heights *heights;
    Walls *walls; /* they stay when entities are generated. A mode may ignore them */

    ModeState *mode_state; /* may be NULL */

    /* Whoever keeps something derived from a world compares these to see what changed. */
    uint32_t edition;  /* changes with every edit and replacement */
    uint64_t revision; /* changes with those, and whenever entities move */
} World;

void world_generate(World *world, const Generator *generator);
void world_free(World *world);

/* Whether the world begins with exactly the entities that the generator gives. */
bool world_starts_with(const World *world, const Generator *generator);

/* Both make `to` equal to `from`. Sharing takes no time; copying reuses the arrays of `to`. */
void world_share(World *to, const World *from);
void world_copy(World *to, const World *from);

/* Gives the world arrays of its own, if others hold them too. */
void world_unshare(World *world);

/* The mode's state, or NULL unless the world has one of this size. */
const void *world_state(const World *world, size_t size);

/* The same to write to. A new one is zeroed. States are compared byte by byte. */
void *world_state_to_change(World *world, size_t size);

void world_share_state(World *to, const World *from);
void world_drop_state(World *world);

/* False at AOE_MAX_ENTITIES. Call world_edited after a run of changes. */
bool world_add(World *world, aoe_entity entity);

/* The same for a world that may be 3D. A flat one takes no notice of `z`. */
bool world_add_at_height(World *world, aoe_entity entity, float z);
void world_edited(World *world);

/* Replaces the walls with those of the draft, as an edit that leaves the entities what they are. */
void world_set_walls(World *world, WallDraft *draft);

/* Removes the entities that a circle touches, and renumbers the rest. Returns how many went. */
uint32_t world_erase(World *world, aoe_point centre, double radius);

void world_remove(World *world, aoe_id id);

/* Gives every entity the radius that the generator has for it, and says whether all have that. */
void world_resize(World *world, const Generator *generator);
bool world_has_sizes(const World *world, const Generator *generator);

/* Moves one entity by hand. */
void world_drag(World *world, aoe_id id, aoe_point to);

/* Finds the entity with the nearest centre, of those whose edge is within `reach`. */
bool world_pick(const World *world, aoe_point point, double reach, aoe_id *id);

/* The box round the entities and the walls, of which it has at least one. */
Box world_extent(const World *world);

/* Sets the bounds to enclose those, with a margin. */
void world_fit(World *world);

/* Sets the box of a 3D world's listed balls to enclose them. */
void world_fit_heights(World *world);

static inline float height_of_entity(const World *world, aoe_id id) {
    return world->heights ? world->heights->of.at[id] : 0;
}

/* In a world of so few, each entity is drawn large, with its name. */
enum { MAX_NAMED = 52 };
/* Its label, or else a letter in a small world and its id in any other. A long label is cut. */
Label entity_name(const World *world, aoe_id id);

static inline Contact wall_in_the_way(const World *world, aoe_point eye, aoe_id id) {
    return first_wall(world->walls, eye, point_of(centre_of(world->entities[id])));
}

/* The longer of its width and height. */
double world_side(const World *world);

/* A 64-bit digest of where the entities are. */
uint64_t world_hash(const World *world);

/* Whether the two hold the same entities, down to health and speed. */
bool worlds_equal(const World *a, const World *b);
