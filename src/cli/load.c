#include "cli/load.h"

#include "core/inspect.h"
#include "scene/csv.h"

Exit load_setup(const char *input, const Arguments *arguments, Setup *setup, Error *error) {
    *setup = setup_default();
    Settings *settings = &setup->settings;
    if (input) {
        Bytes bytes;
        if (!file_read(input, &bytes, error))
            return EXIT_BAD_INPUT;
        const bool read =
            csv_read(bytes.data, bytes.size, &setup->world, error) || FAIL_AT(error, "%s", input);
        free(bytes.data);
        if (!read) {
            setup_free(setup);
            return EXIT_BAD_INPUT;
        }
        world_edited(&setup->world);
        world_fit(&setup->world);
        setup->world.is_custom = true;
        settings->recipe.bounds = setup->world.bounds;
    }
    for (FieldId id = 0; id < FIELDS; id++)
        if (arguments->is_given[id])
            field_set(settings, id, arguments->values[id]);
    if (arguments->has_world)
        settings->recipe.bounds = setup->world.bounds = arguments->world;
    setup_realise(setup);
    settings_centre_cast(settings, setup->world.bounds);
    for (uint32_t i = 0; i < arguments->casts.count && i <= MAX_ZONES; i++) {
        if (i == 0)
            settings_set_cast(settings, &arguments->casts.at[i].cast);
        else
            settings->combat.zones[i - 1] = (Zone){.cast = arguments->casts.at[i].cast};
        settings->combat.zone_count = i;
    }
    return EXIT_OK;
}

uint32_t chosen_detectors(const Arguments *arguments, const Settings *settings) {
    return arguments->all_detectors ? (1U << aoe_detector_count()) - 1 : 1U << settings->detector;
}
