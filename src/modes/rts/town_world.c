#include "modes/rts/town_world.h"

#include "modes/rts/town.h"
#include "scene/json/world_lists.h"

static void generate(Setup *setup) {
    town_generate(&setup->world, setup->settings.town, setup->settings.generator.seed);
}

static aoe_bounds bounds(const Settings *settings) {
    return town_bounds(settings->town.tiles);
}

static bool same_plan(const Settings *a, const Settings *b) {
    return plan_equal(a->town, b->town) && a->generator.seed == b->generator.seed;
}

static bool same_size(const Settings *a, const Settings *b) {
    return a->town.tiles == b->town.tiles;
}

static bool read_building(const json_t *entry, size_t index, World *world, Error *error) {
    (void)index;
    if (!check_list(entry, 3, 4, "[column, row, size, kind]", error))
        return false;
    uint32_t numbers[4] = {0};
    for (size_t i = 0; i < 3; i++)
        if (!get_whole(json_array_get(entry, i), i == 2, i == 2 ? MAX_BUILDING_SIZE : MAX_TILES - 1,
                       &numbers[i], error))
            return at_index(i, error);
    if (json_array_size(entry) == 4 &&
        !get_name(json_array_get(entry, 3), building_name, &numbers[3], error))
        return at_index(3, error);
    const Building building = {(uint8_t)numbers[0], (uint8_t)numbers[1], (uint8_t)numbers[2],
                               (uint8_t)numbers[3]};
    const char *obstacle = town_obstacle(world, building);
    if (obstacle)
        return FAIL(error, "%s", obstacle);
    town_add(world, building);
    return true;
}

/* Without a list, the plan's workers are put on free ground. */
static bool read_workers(const json_t *workers, Setup *setup, Error *error) {
    World *world = &setup->world;
    if (!workers)
        return town_populate(world, setup->settings.town.workers, setup->settings.generator.seed) ||
               FAIL(error, "rts.workers: the buildings leave no room for them");
    if (!read_entities(workers, "entities", MAX_WORKERS, world, error))
        return false;
    for (aoe_id id = 0; id < world->count; id++)
        world->entities[id].radius = WORKER_RADIUS;
    return true;
}

static bool read_town(const json_t *object, Setup *setup, Error *error) {
    if (json_object_get(object, "extra"))
        return FAIL(error, "extra: a town takes its workers from \"entities\"");
    World *world = &setup->world;
    Settings *settings = &setup->settings;
    const json_t *buildings = member_at(object, "rts.buildings");
    const bool is_listed = json_is_array(buildings);
    const TownPlan ground = {.tiles = settings->town.tiles,
                             .buildings = is_listed ? 0 : settings->town.buildings};
    town_generate(world, ground, settings->generator.seed);
    if (is_listed) {
        if (!read_each(buildings, "rts.buildings", MAX_BUILDINGS, read_building, world, error))
            return false;
        settings->town.buildings = count_buildings(world);
    }
    return read_workers(json_object_get(object, "entities"), setup, error) &&
           optional_count(object, "rts.missed", UINT32_MAX, &town_to_change(world)->missed, error);
}

static void put_buildings(Out *out, const World *world) {
    open_list(out, "rts.buildings");
    for (uint32_t i = 0; i < town_of(world)->building_count; i++) {
        const Building b = town_of(world)->buildings[i];
        next_entry(out, i);
        (void)fprintf(out->stream, "[%u, %u, %u, \"%s\"]", b.column, b.row, b.size,
                      building_name(b.kind));
    }
    close_list(out);
    if (town_of(world)->missed)
        put_whole(out, "rts.missed", town_of(world)->missed);
}

/* Its seed places whatever is not listed. */
static bool needs_generator(const World *world) {
    (void)world;
    return true;
}

static const OwnList building_list = {
    .field = FIELD_BUILDINGS,
    .items = "buildings",
    .other_path = "rts.missed",
    .write = put_buildings,
    .count = count_buildings,
};

const WorldType town_world = {
    .count_field = FIELD_WORKERS,
    .generate = generate,
    .bounds = bounds,
    .same_generator = same_plan,
    .same_ground = same_size,
    .read = read_town,
    .own_list = &building_list,
    .needs_generator = needs_generator,
};
