#include "scene/setup.h"

#include "scene/fields.h"

Setup setup_default(void) {
    return (Setup){settings_default(), {.is_generated = true}};
}

void setup_generate(Setup *setup) {
    mode_of(&setup->settings)->world->generate(setup);
}

void setup_begin_list(Setup *setup) {
    const WorldType *type = mode_of(&setup->settings)->world;
    if (type->begin_list)
        type->begin_list(&setup->world);
}

void setup_end_list(Setup *setup) {
    const WorldType *type = mode_of(&setup->settings)->world;
    if (type->end_list)
        type->end_list(&setup->world);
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
    setup->settings.index_options.teams = (Teams){""};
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
    return (uint32_t)field_get(&setup->settings, mode_of(&setup->settings)->world->count_field);
}

bool setup_is_alive(const Setup *setup) {
    return mode_of(&setup->settings)->is_alive(setup);
}

aoe_status setup_track(const Setup *setup, uint32_t detector, Tracker *tracker) {
    const aoe_status status =
        tracker_open(tracker, detector, setup->settings.index_options, setup->world.bounds);
    return status == AOE_OK ? tracker_follow(tracker, &setup->world) : status;
}

aoe_status setup_step(Setup *setup, Tracker *tracker) {
    const aoe_status status = mode_of(&setup->settings)->step(setup, tracker);
    if (status != AOE_OK)
        return status;
    setup->world.is_generated = !mode_of(&setup->settings)->world->read;
    setup->world.tick++;
    return AOE_OK;
}
