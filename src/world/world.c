#include "world/world.h"

#include "base/array.h"
#include "core/box.h"

#include <string.h>

static void make_room(World *world, uint32_t count) {
    world->entities = grow_array(world->entities, &world->room, count, sizeof *world->entities);
}

void world_edited(World *world) {
    static uint32_t
        editions; /* shared, so that no two worlds have the same; only one thread edits */
    world->edition = ++editions;
    world->revision++;
    world->is_generated = false;
}

void world_generate(World *world, const Recipe *recipe) {
    make_room(world, recipe->count);
    world->count = recipe->count;
    world->bounds = recipe_bounds(recipe);
    for (aoe_id id = 0; id < world->count; id++) {
        Random random = random_stream(recipe->seed, FOR_PLACES, id);
        const aoe_point at = recipe_place(recipe, id, &random);
        world->entities[id] = (aoe_entity){at.x, at.y, recipe_radius(recipe, id)};
    }
    world_edited(world);
    world->is_generated = true;
}

void world_copy(World *to, const World *from) {
    make_room(to, from->count);
    const World arrays = *to;
    *to = *from;
    to->room = arrays.room;
    to->entities = arrays.entities;
    if (from->count == 0)
        return;
    memcpy(to->entities, from->entities, from->count * sizeof *from->entities);
}

void world_free(World *world) {
    free(world->entities);
    *world = (World){0};
}

bool world_add(World *world, aoe_entity entity) {
    if (world->count == AOE_MAX_ENTITIES)
        return false;
    if (world->count == world->room)
        make_room(world, world->count + 1);
    world->entities[world->count++] = entity;
    return true;
}

void world_fit(World *world) {
    if (world->count == 0) {
        world->bounds = aoe_options_default().world;
        return;
    }
    Box box = box_around(world->entities[0].x, world->entities[0].y, 0);
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_entity entity = world->entities[id];
        box = box_union(box, box_around(entity.x, entity.y, entity.radius));
    }
    /* The margin must survive rounding to floats, so that even one point gets a world with area. */
    const double side = box_longer_side(box);
    const double farthest = greater(greater(-box.min_x, box.max_x), greater(-box.min_y, box.max_y));
    box = box_grown(box, greater(side > 1e-3 ? side / 50 : 100, farthest * 1e-6));
    const double limit = AOE_MAX_COORDINATE;
    world->bounds = bounds_of((Box){greater(box.min_x, -limit), greater(box.min_y, -limit),
                                    lesser(box.max_x, limit), lesser(box.max_y, limit)});
}
