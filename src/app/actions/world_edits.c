#include "app/actions/world_edits.h"

#include "world/walls.h"

#include <string.h>

static bool is_name_taken(const World *world, const char *name) {
    for (aoe_id id = 0; id + 1 < world->count; id++)
        if (strcmp(entity_name(world, id).text, name) == 0)
            return true;
    return false;
}

/* After a removal, the letter that the last entity has by its id may be another's label. */
static void give_free_letter(World *world) {
    const aoe_id id = world->count - 1;
    for (char letter = 'A'; letter <= 'Z' && is_name_taken(world, entity_name(world, id).text);
         letter++)
        tags_set(&world->tags, id, TAG_LABEL, &letter, 1);
}

bool brush_add(Setup *setup, aoe_point centre, double radius, uint32_t count, uint32_t dab,
               const char *team, Message *message) {
    World *world = &setup->world;
    const Recipe *recipe = &setup->settings.recipe;
    char *own_team = team ? copy_of_bytes(team, strlen(team)) : NULL; /* the tags may move */
    Random random = random_stream(recipe->seed, FOR_BRUSH, dab);
    const uint32_t before = world->count;
    for (uint32_t i = 0; i < count; i++) {
        const Vector direction = direction_of(random_between(&random, 0, 360));
        const double distance = radius * sqrt(random_between(&random, 0, 1));
        const aoe_point at = point_of(plus(vector_of(centre), times(direction, distance)));
        if (!world_add(world, (aoe_entity){at.x, at.y, recipe_radius(recipe, world->count)})) {
            tell_error(message, "The world is full: 5,000,000 entities.");
            break;
        }
        if (own_team)
            tags_set(&world->tags, world->count - 1, TAG_TEAM, own_team, strlen(own_team));
        if (world->count <= MAX_NAMED)
            give_free_letter(world);
    }
    free(own_team);
    if (world->count > before)
        world_edited(world);
    return world->count > before;
}

void remove_entity(World *world, aoe_id id) {
    for (aoe_id later = id + 1; world->count <= MAX_NAMED && later < world->count; later++) {
        const Label name = entity_name(world, later);
        if (!*tag_of(world->tags, later, TAG_LABEL))
            tags_set(&world->tags, later, TAG_LABEL, name.text, strlen(name.text));
    }
    world_remove(world, id);
    world_edited(world);
}

/* A flag for each wall, which the caller frees. NULL if the circle touches none. */
static bool *walls_touched(const aoe_walls *walls, Vector centre, double radius) {
    bool *is_touched = allocate(walls->count, sizeof *is_touched);
    const uint32_t around = aoe_footing(walls, centre).solid;
    bool touches = around != NO_WALL;
    if (touches)
        is_touched[around] = true;
    EdgeWalk walk = {.walls = walls, .box = box_around(centre.x, centre.y, radius)};
    for (Edge edge; next_edge(&walk, &edge);) {
        is_touched[edge.wall] |=
            segment_reaches(minus(edge.to, edge.from), minus(centre, edge.from), radius);
        touches |= is_touched[edge.wall];
    }
    if (!touches)
        free(is_touched);
    return touches ? is_touched : NULL;
}

/* Drops the convex walls that are touched, and cuts the other touched ones into pieces. */
static bool erase_or_cut(World *world, Vector centre, double radius, Error *error) {
    bool *is_touched = world->walls ? walls_touched(world->walls->index, centre, radius) : NULL;
    if (!is_touched)
        return true;
    const aoe_walls *walls = world->walls->index;
    WallDraft kept = {0};
    bool is_done = true;
    for (uint32_t i = 0; is_done && i < walls->count; i++) {
        if (!is_touched[i])
            draft_wall(&kept, wall_at(walls, i));
        else if (wall_at(walls, i).count > 4 && !wall_is_convex(wall_at(walls, i)))
            is_done = draft_pieces(&kept, wall_at(walls, i), error);
    }
    is_done =
        is_done && (kept.corners.count <= AOE_MAX_WALL_CORNERS || FAIL(error, "the world is full"));
    if (is_done)
        world_set_walls(world, &kept);
    else
        draft_free(&kept);
    free(is_touched);
    return is_done;
}

bool erase_walls(World *world, Vector centre, double radius, Message *message) {
    const uint32_t edition = world->edition;
    Error error;
    if (erase_or_cut(world, centre, radius, &error))
        (void)erase_or_cut(world, centre, radius, &error); /* now for the new pieces */
    else
        tell_error(message, "Cannot erase a part of this wall: %.900s.", error.text);
    return world->edition != edition;
}

bool add_wall(Setup *setup, aoe_wall wall, Message *message) {
    const Walls *old = setup->world.walls;
    WallDraft draft = {0};
    for (uint32_t i = 0; i < wall_count(old); i++)
        draft_wall(&draft, wall_at(old->index, i));
    if (draft.corners.count + wall.count > AOE_MAX_WALL_CORNERS) {
        tell_error(message, "The world is full: its walls have 2,500,000 corners.");
        draft_free(&draft);
        return false;
    }
    draft_wall(&draft, wall);
    world_set_walls(&setup->world, &draft);
    return true;
}

aoe_point snapped_to_walls(const Walls *walls, aoe_point point, double reach) {
    aoe_point nearest = point;
    if (!walls)
        return nearest;
    EdgeWalk walk = {.walls = walls->index, .box = box_around(point.x, point.y, reach)};
    for (Edge edge; next_edge(&walk, &edge);) {
        for (uint32_t end = 0; end < 2; end++) {
            const Vector corner = end ? edge.to : edge.from;
            const double distance = length_of(minus(corner, vector_of(point)));
            nearest = distance < reach ? point_of(corner) : nearest;
            reach = lesser(reach, distance);
        }
    }
    return nearest;
}

bool build_or_demolish(Setup *setup, aoe_point at, uint32_t size, BuildingKind kind,
                       Message *message) {
    World *world = &setup->world;
    const Building building = building_near(world, at, size, kind);
    uint32_t which;
    if (town_building_at(world, at, &which)) {
        town_demolish(world, which);
    } else if (town_obstacle(world, building)) {
        tell(message, "Cannot build here: %s.", town_obstacle(world, building));
        return false;
    } else {
        town_build(world, building);
    }
    setup->settings.town.buildings = world->building_count;
    return true;
}
