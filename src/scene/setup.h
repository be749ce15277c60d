/* A world and its settings: all that one screen shows. */
#pragma once

#include "scene/settings.h"

/* While `world.is_generated` is set the generator stands for the entities, which may be absent. */
struct Setup {
    Settings settings;
    World world;
};

Setup setup_default(void);

/* Whether the generator stands for entities that have not been generated. */
static inline bool setup_lacks_entities(const Setup *setup) {
    return setup->world.is_generated && setup->world.edition == 0;
}

static inline bool lacks_open_floor(const Setup *setup) {
    const World *world = &setup->world;
    return world->is_generated && world->avoids_walls &&
           world->count < setup->settings.generator.count;
}

/* Lets the generator stand for the world, and leaves generating it for later. */
void setup_drop_entities(Setup *setup);

/* The same for a generator that has changed. What belonged to the old entities goes with them. */
void setup_start_afresh(Setup *setup);

/* The number of entities, also while they are lacking. */
uint32_t setup_count(const Setup *setup);

/* Replaces the world with the one that the settings describe. */
void setup_generate(Setup *setup);

/* Call the first before entities are added one by one, and the second once they and the bounds are
 * there. */
void setup_begin_list(Setup *setup);
void setup_end_list(Setup *setup);

/* Generates the entities, if the generator stands for them. */
void setup_realise(Setup *setup);

/* A copy to keep. It shares the entities, or leaves them out if the generator can give them again.
 */
Setup setup_stored(const Setup *setup);

void setup_free(Setup *setup);

/* Whether time changes the world, leaving aside that it may be paused. */
bool setup_is_alive(const Setup *setup);

/* Opens the tracker for the setup's options and world, and brings it up to date. */
aoe_status setup_track(const Setup *setup, uint32_t detector, Tracker *tracker);

/* One tick. The tracker must be open, and is brought up to date as needed.
 * The outcome is the same whichever detector it holds. */
aoe_status setup_step(Setup *setup, Tracker *tracker);
