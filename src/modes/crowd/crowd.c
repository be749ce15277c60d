#include "modes/crowd/crowd.h"

#include "scene/json/world_lists.h"

void crowd_generate(Setup *setup) {
    world_generate(&setup->world, &setup->settings.recipe);
}

aoe_bounds crowd_bounds(const Settings *settings) {
    return recipe_bounds(&settings->recipe);
}

bool crowd_same_recipe(const Settings *first, const Settings *second) {
    const Recipe *a = &first->recipe;
    const Recipe *b = &second->recipe;
    return bounds_equal(a->bounds, b->bounds) && a->distribution == b->distribution &&
           a->count == b->count && a->seed == b->seed && a->sizes == b->sizes &&
           a->radius == b->radius && a->avoids_walls == b->avoids_walls;
}

bool crowd_read(const json_t *object, Setup *setup, Error *error) {
    World *world = &setup->world;
    const json_t *entities = json_object_get(object, "entities");
    const json_t *extra = json_object_get(object, "extra");
    if (!entities) {
        crowd_generate(setup);
        world->extends_recipe = true;
    } else if (!read_entities(entities, "entities", AOE_MAX_ENTITIES, world, error)) {
        return false;
    }
    if (extra && !read_entities(extra, "extra", AOE_MAX_ENTITIES, world, error))
        return false;
    if (entities && !json_object_get(object, "world")) {
        world_fit(world);
        setup->settings.recipe.bounds = world->bounds;
    }
    return true;
}

/* A recipe gives no tags. */
static bool extends_recipe(const World *world, const Recipe *recipe) {
    return world->extends_recipe && world_starts_with(world, recipe) &&
           tags_equal(world->tags, NULL, recipe->count);
}

static bool needs_recipe(const World *world) {
    return world->extends_recipe;
}

const WorldType crowd_world = {
    .count_field = FIELD_COUNT,
    .generate = crowd_generate,
    .bounds = crowd_bounds,
    .same_recipe = crowd_same_recipe,
    .read = crowd_read,
    .extends_recipe = extends_recipe,
    .needs_recipe = needs_recipe,
};

bool crowd_is_alive(const Setup *setup) {
    return setup->settings.motion != MOTION_STILL || setup->world.hurt > 0;
}

aoe_status crowd_step(Setup *setup, Tracker *tracker) {
    const Settings *settings = &setup->settings;
    World *world = &setup->world;
    aoe_status status = settings->motion == MOTION_FLOCK ? tracker_follow(tracker, world) : AOE_OK;
    if (status == AOE_OK)
        status = motion_step(world, settings->motion, settings->recipe.seed, settings->target,
                             tracker->index);
    if (status == AOE_OK)
        combat_recover(world, &settings->recipe);
    return status;
}

void specify_cast(const Settings *settings, QuerySpec *query) {
    query->cast = settings->cast;
}

void aim_cast(Settings *settings) {
    cast_aim(&settings->cast, settings->caster, settings->target);
}
