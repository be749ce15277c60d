#include "app/actions/world_edits.h"

#include <string.h>

void brush_add(Setup *setup, aoe_point centre, double radius, uint32_t count, uint32_t dab,
               Message *message) {
    World *world = &setup->world;
    const Recipe *recipe = &setup->settings.recipe;
    Random random = random_stream(recipe->seed, FOR_BRUSH, dab);
    for (uint32_t i = 0; i < count; i++) {
        const Vector direction = direction_of(random_between(&random, 0, 360));
        const double distance = radius * sqrt(random_between(&random, 0, 1));
        const aoe_point at = point_of(plus(vector_of(centre), times(direction, distance)));
        if (!world_add(world, (aoe_entity){at.x, at.y, recipe_radius(recipe, world->count)})) {
            tell_error(message, "The world is full: 5,000,000 entities.");
            if (i == 0)
                return;
        }
    }
    world_edited(world);
}

void brush_erase(Setup *setup, aoe_point centre, double radius) {
    if (world_erase(&setup->world, centre, radius) > 0)
        world_edited(&setup->world);
}

void build_or_demolish(Setup *setup, aoe_point at, uint32_t size, BuildingKind kind,
                       Message *message) {
    World *world = &setup->world;
    const Building building = building_near(world, at, size, kind);
    uint32_t which;
    if (town_building_at(world, at, &which)) {
        town_demolish(world, which);
    } else if (town_obstacle(world, building)) {
        tell(message, "Cannot build here: %s.", town_obstacle(world, building));
        return;
    } else {
        town_build(world, building);
    }
    setup->settings.town.buildings = world->building_count;
}

void make_teams(Setup *setup) {
    if (setup_lacks_entities(setup))
        return;
    for (aoe_id id = 0; id < setup->world.count; id++) {
        const char *team = id % 3 == 0 ? "allies" : "enemies";
        tags_set(&setup->world.tags, id, TAG_TEAM, team, strlen(team));
    }
    setup->world.is_custom = true;
    world_edited(&setup->world);
    setup->settings.tuning.teams = (Teams){"enemies\n"};
}

void toggle_team(Setup *setup, uint32_t position, Message *message) {
    const Tags *tags = setup->world.tags;
    Teams chosen = {""};
    bool has_all = true;
    for (uint32_t i = 0; listed_team(tags, i); i++) {
        const char *name = listed_team(tags, i);
        const bool is_hit = teams_include(&setup->settings.tuning.teams, name) != (i == position);
        has_all &= is_hit;
        if (is_hit && !teams_add(&chosen, name, strlen(name), &message->words))
            return;
    }
    if (chosen.names[0])
        setup->settings.tuning.teams = has_all ? (Teams){""} : chosen;
    else
        tell(message, "A cast needs one team to hit.");
}
