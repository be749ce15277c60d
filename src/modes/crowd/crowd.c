#include "modes/crowd/crowd.h"

#include "app/screens/screen_plan.h"
#include "scene/json/world_lists.h"

void crowd_generate(Setup *setup) {
    world_generate(&setup->world, &setup->settings.generator);
}

aoe_bounds crowd_bounds(const Settings *settings) {
    return generator_bounds(&settings->generator);
}

bool crowd_same_generator(const Settings *first, const Settings *second) {
    const Generator *a = &first->generator;
    const Generator *b = &second->generator;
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
        world->extends_generator = true;
    } else if (!read_entities(entities, "entities", AOE_MAX_ENTITIES, world, error)) {
        return false;
    }
    if (extra && !read_entities(extra, "extra", AOE_MAX_ENTITIES, world, error))
        return false;
    if (entities && !json_object_get(object, "world")) {
        world_fit(world);
        setup->settings.generator.bounds = world->bounds;
    }
    return true;
}

/* A generator gives no tags. */
static bool extends_generator(const World *world, const Generator *generator) {
    return world->extends_generator && world_starts_with(world, generator) &&
           tags_equal(world->tags, NULL, generator->count);
}

static bool needs_generator(const World *world) {
    return world->extends_generator;
}

const WorldType crowd_world = {
    .count_field = FIELD_COUNT,
    .generate = crowd_generate,
    .bounds = crowd_bounds,
    .same_generator = crowd_same_generator,
    .read = crowd_read,
    .extends_generator = extends_generator,
    .needs_generator = needs_generator,
};

bool crowd_is_alive(const Setup *setup) {
    return setup->settings.motion != MOTION_STILL || setup->world.hurt > 0;
}

aoe_status crowd_step(Setup *setup, Tracker *tracker) {
    const Settings *settings = &setup->settings;
    World *world = &setup->world;
    aoe_status status =
        motion_asks_index(settings->motion) ? tracker_follow(tracker, world) : AOE_OK;
    if (status == AOE_OK)
        status = motion_step(world, settings->motion, &settings->generator, settings->target,
                             tracker->index);
    if (status == AOE_OK)
        combat_recover(world, &settings->generator);
    return status;
}

/* A replay stops time, and goes through one cast. */
void specify_cast(const Settings *settings, QuerySpec *query) {
    query->cast = settings->cast;
    if (!is_replaying(settings))
        query->volley = volley_of(&settings->combat, settings->generator.seed, query->volley.tick);
}

void aim_cast(Settings *settings) {
    cast_aim(&settings->cast, settings->caster, settings->target);
}
