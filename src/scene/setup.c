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
