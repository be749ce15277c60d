/* The map of the RTS: square buildings on tiles. */
#pragma once

#include "core/vector.h"
#include "scene/settings.h"

enum { TILE = 32, WORKER_RADIUS = 14, MAX_BUILDING_SIZE = 3 };

typedef enum { BUILDING_HOUSE, BUILDING_MINE, BUILDING_HALL, BUILDING_KINDS } BuildingKind;

typedef struct {
    uint8_t column, row; /* of its top left tile */
    uint8_t size;        /* in tiles */
    uint8_t kind;        /* a BuildingKind */
} Building;

/* A world's state in the RTS. Its entities are the workers. */
typedef struct {
    Building buildings[MAX_BUILDINGS]; /* zeroed after the last */
    uint32_t building_count;
    uint32_t missed; /* collisions, through too small a query radius */
} Town;

/* Empty in a world that has none. */
const Town *town_of(const World *world);
Town *town_to_change(World *world);
uint32_t count_buildings(const World *world);

enum { SCENARIOS = 4 };

/* The published scenarios, from the smallest. */
TownPlan scenario_plan(uint32_t scenario);
const char *scenario_title(uint32_t scenario);

const char *building_name(uint32_t kind); /* NULL past the last */

bool plan_equal(TownPlan a, TownPlan b);
aoe_bounds town_bounds(uint32_t tiles);

/* A map that is too small gets fewer buildings than planned. */
void town_generate(World *world, TownPlan plan, uint32_t seed);

/* Adds workers on free ground until there are `count`. False if there is no room. */
bool town_populate(World *world, uint32_t count, uint32_t seed);

static inline Box building_box(Building b) {
    return (Box){b.column * TILE, b.row * TILE, (b.column + b.size) * TILE,
                 (b.row + b.size) * TILE};
}

static inline bool worker_overlaps(Building building, Vector worker) {
    return box_distance_squared(building_box(building), worker.x, worker.y) <
           WORKER_RADIUS * WORKER_RADIUS;
}

/* The least query radius that finds every building a worker can overlap: to the far corner of the
 * largest one. */
float town_safe_radius(const World *world);

/* The building of this size and kind centred nearest the point, inside the map. */
Building building_near(const World *world, aoe_point point, uint32_t size, BuildingKind kind);

bool town_building_at(const World *world, aoe_point point, uint32_t *which);

/* Why it cannot be built, or NULL if it can. */
const char *town_obstacle(const World *world, Building building);

/* As a part of making or loading the town. */
void town_add(World *world, Building building);

/* As edits. */
void town_build(World *world, Building building);
void town_demolish(World *world, uint32_t which);
