#include "modes/rts/town.h"

#include "base/checkpoint.h"

enum { STREET = 2 /* tiles between generated buildings */, ATTEMPTS = 200 };

static const struct {
    const char *title;
    TownPlan plan;
} scenarios[SCENARIOS] = {{"Early", {28, 7, 10}},
                          {"Mid", {44, 20, 30}},
                          {"Late", {60, 40, 60}},
                          {"Stress", {76, 60, 100}}};

TownPlan scenario_plan(uint32_t scenario) {
    return scenarios[scenario].plan;
}

const char *scenario_title(uint32_t scenario) {
    return scenarios[scenario].title;
}

const char *building_name(uint32_t kind) {
    static const char *const names[BUILDING_KINDS] = {"house", "mine", "hall"};
    return kind < BUILDING_KINDS ? names[kind] : NULL;
}

bool plan_equal(TownPlan a, TownPlan b) {
    return a.tiles == b.tiles && a.workers == b.workers && a.buildings == b.buildings;
}

aoe_bounds town_bounds(uint32_t tiles) {
    return (aoe_bounds){0, 0, (float)(tiles * TILE), (float)(tiles * TILE)};
}

const Town *town_of(const World *world) {
    static const Town none;
    const Town *town = world_state(world, sizeof *town);
    return town ? town : &none;
}

Town *town_to_change(World *world) {
    return world_state_to_change(world, sizeof(Town));
}

void town_add(World *world, Building building) {
    Town *town = town_to_change(world);
    town->buildings[town->building_count++] = building;
}

static bool is_clear(const World *world, Box box) {
    for (uint32_t i = 0; i < town_of(world)->building_count; i++)
        if (boxes_overlap(box_grown(box, -0.5), building_box(town_of(world)->buildings[i])))
            return false;
    return true;
}

static void add_building(World *world, uint32_t tiles, Random *random) {
    const uint32_t turn = town_of(world)->building_count % 5;
    const BuildingKind kind = turn == 0   ? BUILDING_HALL
                              : turn == 1 ? BUILDING_MINE
                                          : BUILDING_HOUSE;
    const uint32_t size = kind == BUILDING_HALL   ? 3
                          : kind == BUILDING_MINE ? 2
                                                  : 1 + random_below(random, MAX_BUILDING_SIZE);
    for (uint32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        const uint32_t places = tiles - size - 2 * STREET + 1;
        const uint32_t place = random_below(random, places * places);
        const Building building = {(uint8_t)(STREET + place % places),
                                   (uint8_t)(STREET + place / places), (uint8_t)size,
                                   (uint8_t)kind};
        if (is_clear(world, box_grown(building_box(building), STREET * TILE))) {
            town_add(world, building);
            return;
        }
    }
}

bool town_populate(World *world, uint32_t count, uint32_t seed) {
    Random random = random_stream(seed, FOR_TOWN, 1);
    for (uint32_t attempts = count * ATTEMPTS; world->count < count && attempts > 0; attempts--) {
        const double x = random_between(&random, TILE, world->bounds.max_x - TILE);
        const double y = random_between(&random, TILE, world->bounds.max_y - TILE);
        if (is_clear(world, box_around(x, y, WORKER_RADIUS + 1)))
            (void)world_add(world, (aoe_entity){(float)x, (float)y, WORKER_RADIUS});
    }
    return world->count >= count;
}

void town_generate(World *world, TownPlan plan, uint32_t seed) {
    world->bounds = town_bounds(plan.tiles);
    heights_share(&world->heights, NULL);
    tags_share(&world->tags, NULL);
    world->count = world->tick = world->hurt = 0;
    *town_to_change(world) = (Town){0};
    Random random = random_stream(seed, FOR_TOWN, 0);
    for (uint32_t i = 0; i < plan.buildings && checkpoint(); i++)
        add_building(world, plan.tiles, &random);
    (void)town_populate(world, plan.workers, seed); /* the streets always leave room */
    world_edited(world);
    world->is_generated = true;
    world->is_custom = false;
}

float town_safe_radius(const World *world) {
    const Town *town = town_of(world);
    uint32_t size = 0;
    for (uint32_t i = 0; i < town->building_count; i++)
        size = town->buildings[i].size > size ? town->buildings[i].size : size;
    return (float)ceil(WORKER_RADIUS + (double)size * TILE * sqrt(0.5));
}

Building building_near(const World *world, aoe_point point, uint32_t size, BuildingKind kind) {
    const double last = (double)world->bounds.max_x / TILE - size;
    return (Building){(uint8_t)clamped(round((double)point.x / TILE - size / 2.0), 0, last),
                      (uint8_t)clamped(round((double)point.y / TILE - size / 2.0), 0, last),
                      (uint8_t)size, (uint8_t)kind};
}

bool town_building_at(const World *world, aoe_point point, uint32_t *which) {
    for (*which = 0; *which < town_of(world)->building_count; ++*which)
        if (box_holds(building_box(town_of(world)->buildings[*which]), vector_of(point)))
            return true;
    return false;
}

const char *town_obstacle(const World *world, Building building) {
    if (town_of(world)->building_count == MAX_BUILDINGS)
        return "a town holds at most 1,000 buildings";
    if (building_box(building).max_x > world->bounds.max_x ||
        building_box(building).max_y > world->bounds.max_y)
        return "it lies outside the map";
    if (!is_clear(world, building_box(building)))
        return "another building is in the way";
    for (aoe_id id = 0; id < world->count; id++)
        if (worker_overlaps(building, centre_of(world->entities[id])))
            return "a worker is in the way";
    return NULL;
}

void town_build(World *world, Building building) {
    town_add(world, building);
    world->is_custom = true;
    world_edited(world);
}

void town_demolish(World *world, uint32_t which) {
    Town *town = town_to_change(world);
    close_gap(town->buildings, &town->building_count, which, sizeof(Building));
    town->buildings[town->building_count] = (Building){0};
    world->is_custom = true;
    world_edited(world);
}

uint32_t count_buildings(const World *world) {
    return town_of(world)->building_count;
}
