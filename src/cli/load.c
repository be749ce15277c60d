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
        settings->recipe.bounds = setup->world.bounds;
    }
    for (FieldId id = 0; id < FIELDS; id++)
        if (arguments->is_given[id])
            field_set(settings, id, arguments->values[id]);
    if (arguments->has_world)
        settings->recipe.bounds = setup->world.bounds = arguments->world;
    setup_realise(setup);
    const aoe_bounds world = setup->world.bounds;
    settings->cast.shape.x = (world.min_x + world.max_x) / 2;
    settings->cast.shape.y = (world.min_y + world.max_y) / 2;
    if (arguments->casts.count)
        settings->cast = arguments->casts.at[0].cast;
    return EXIT_OK;
}

uint32_t chosen_detectors(const Arguments *arguments, const Settings *settings) {
    return arguments->all_detectors ? (1U << aoe_detector_count()) - 1 : 1U << settings->detector;
}
