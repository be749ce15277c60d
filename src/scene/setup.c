#include "scene/setup.h"

Setup setup_default(void) {
    return (Setup){settings_default(), {.is_generated = true}};
}

void setup_realise(Setup *setup) {
    if (setup->world.is_generated)
        world_generate(&setup->world, &setup->settings.recipe);
    else
        world_edited(&setup->world);
}

Setup setup_stored(const Setup *setup) {
    Setup stored = {setup->settings, {.is_generated = true}};
    if (!setup->world.is_generated)
        world_copy(&stored.world, &setup->world);
    return stored;
}

void setup_free(Setup *setup) {
    world_free(&setup->world);
}

bool setup_is_alive(const Setup *setup) {
    return setup->settings.motion != MOTION_STILL ||
           combat_is_live(&setup->settings.combat, &setup->world);
}

aoe_status setup_step(Setup *setup, Tracker *tracker) {
    const Settings *settings = &setup->settings;
    World *world = &setup->world;
    const bool has_casts =
        settings->combat.damages && (settings->combat.barrage || settings->combat.zone_count);
    aoe_status status =
        has_casts || settings->motion == MOTION_FLOCK ? tracker_follow(tracker, world) : AOE_OK;
    if (status == AOE_OK && has_casts)
        status = combat_step(world, tracker->index, &settings->combat, &settings->cast,
                             settings->recipe.seed);
    if (status == AOE_OK)
        status = motion_step(world, settings->motion, settings->recipe.seed, settings->target,
                             tracker->index);
    if (status != AOE_OK)
        return status;
    combat_recover(world, &settings->recipe);
    world->is_generated = false;
    world->tick++;
    return AOE_OK;
}
