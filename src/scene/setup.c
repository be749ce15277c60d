#include "scene/setup.h"

Setup setup_default(void) {
    return (Setup){settings_default(), {.is_generated = true}};
}

void setup_generate(Setup *setup) {
    if (mode_of(&setup->settings)->is_town)
        town_generate(&setup->world, setup->settings.town, setup->settings.recipe.seed);
    else
        world_generate(&setup->world, &setup->settings.recipe);
}

void setup_realise(Setup *setup) {
    if (setup->world.is_generated)
        setup_generate(setup);
    else
        world_edited(&setup->world);
}

Setup setup_stored(const Setup *setup) {
    Setup stored = {setup->settings, {.is_generated = true}};
    world_share(&stored.world, &setup->world);
    if (setup->world.is_generated)
        setup_drop_entities(&stored);
    return stored;
}

void setup_free(Setup *setup) {
    world_free(&setup->world);
}

void setup_drop_entities(Setup *setup) {
    Walls *walls = setup->world.walls;
    setup->world.walls = NULL;
    world_free(&setup->world);
    setup->world.walls = walls;
    setup->world.is_generated = true;
    setup->world.bounds = settings_bounds(&setup->settings);
}

void setup_start_afresh(Setup *setup) {
    const aoe_bounds old = setup->world.bounds;
    Combat *combat = &setup->settings.combat;
    setup_drop_entities(setup);
    setup->settings.tuning.teams = (Teams){""};
    setup->settings.inserted = 0;
    if (!bounds_equal(old, setup->world.bounds))
        setup->settings.camera = (Camera){.zoom = 1};
    /* A zone that a click left counts the old world's ticks. */
    uint32_t kept = 0;
    for (uint32_t i = 0; i < combat->zone_count; i++)
        if (combat->zones[i].until == 0)
            combat->zones[kept++] = combat->zones[i];
    combat->zone_count = kept;
}

uint32_t setup_count(const Setup *setup) {
    if (!setup_lacks_entities(setup))
        return setup->world.count;
    return mode_of(&setup->settings)->is_town ? setup->settings.town.workers
                                              : setup->settings.recipe.count;
}

bool setup_is_alive(const Setup *setup) {
    const Settings *settings = &setup->settings;
    return mode_of(settings)->is_town || settings->motion != MOTION_STILL ||
           setup->world.hurt > 0 ||
           (mode_allows(settings->mode, TOPIC_COMBAT, 0, NULL) &&
            combat_is_live(&settings->combat, &setup->world));
}

aoe_status setup_track(const Setup *setup, uint32_t detector, Tracker *tracker) {
    const aoe_status status =
        tracker_open(tracker, detector, setup->settings.tuning, setup->world.bounds);
    return status == AOE_OK ? tracker_follow(tracker, &setup->world) : status;
}

static aoe_status step_crowd(World *world, const Settings *settings, Tracker *tracker) {
    const bool has_casts = mode_allows(settings->mode, TOPIC_COMBAT, 0, NULL) &&
                           settings->combat.damages &&
                           (settings->combat.barrage || settings->combat.zone_count);
    aoe_status status =
        has_casts || settings->motion == MOTION_FLOCK ? tracker_follow(tracker, world) : AOE_OK;
    if (status == AOE_OK && has_casts)
        status = combat_step(world, tracker->index, &settings->combat, &settings->cast,
                             settings->recipe.seed);
    if (status == AOE_OK)
        status = motion_step(world, settings->motion, settings->recipe.seed, settings->target,
                             tracker->index);
    if (status == AOE_OK)
        combat_recover(world, &settings->recipe);
    return status;
}

aoe_status setup_step(Setup *setup, Tracker *tracker) {
    World *world = &setup->world;
    const bool is_town = mode_of(&setup->settings)->is_town;
    const aoe_status status =
        is_town ? workers_step(world, tracker, setup->settings.probe_radius, &(ProbeCounts){0})
                : step_crowd(world, &setup->settings, tracker);
    if (status != AOE_OK)
        return status;
    if (is_town)
        workers_audit(world);
    world->is_generated = false;
    world->tick++;
    return AOE_OK;
}
