#include "cli/load.h"

#include "core/inspect.h"

#include <string.h>

/* The first flag given that only a generated world can follow, or NULL. */
static const char *generator_flag(const Arguments *arguments) {
    static const FieldId ids[] = {FIELD_DISTRIBUTION, FIELD_COUNT, FIELD_SIZES, FIELD_RADIUS};
    for (uint32_t i = 0; i < COUNT_OF(ids); i++)
        if (arguments->is_given[ids[i]])
            return field_of(ids[i])->flag;
    return NULL;
}

static void override(const Arguments *arguments, Setup *setup) {
    Settings *settings = &setup->settings;
    const aoe_bounds old_bounds = settings_bounds(settings);
    const bool was_town = settings->mode == MODE_RTS;
    if (arguments->is_given[FIELD_RADIUS] && settings->recipe.sizes == SIZES_POINTS)
        settings->recipe.sizes = SIZES_EQUAL;
    for (FieldId id = 0; id < FIELDS; id++)
        if (arguments->is_given[id])
            field_set(settings, id, arguments->values[id]);
    if (arguments->teams.names[0])
        settings->tuning.teams = arguments->teams;
    if (arguments->has_world)
        settings->recipe.bounds = arguments->world;
    if (generator_flag(arguments) || was_town != (settings->mode == MODE_RTS))
        setup->world.is_generated = true;
    setup->world.bounds = settings_bounds(settings);
    if (!bounds_equal(old_bounds, setup->world.bounds))
        settings_centre_cast(settings, setup->world.bounds);
    for (uint32_t i = 0; i < arguments->casts.count && i <= MAX_ZONES; i++) {
        settings->path.count = 0;
        if (i == 0)
            settings_set_cast(settings, &arguments->casts.at[i].cast);
        else
            settings->combat.zones[i - 1] = (Zone){.cast = arguments->casts.at[i].cast};
        settings->combat.zone_count = i;
    }
}

/* A misspelt team would look like a cast that hits nobody. */
static void check_teams(const Teams *teams, const World *world, Warnings *warnings) {
    Label name;
    for (const char *at = teams->names; teams_next(&at, &name);) {
        aoe_id id = 0;
        while (id < world->count && strcmp(tag_of(world->tags, id, TAG_TEAM), name.text) != 0)
            id++;
        if (id == world->count)
            warn(warnings, "--teams: nobody is in the team '%s'", name.text);
    }
}

Exit load_scene(const char *input, const Arguments *arguments, Scene *scene, Warnings *warnings,
                Error *error) {
    *warnings = (Warnings){0};
    *scene = (Scene){.setup = setup_default()};
    if (input && !scene_load_with(input, &arguments->layers, scene, warnings, error))
        return EXIT_BAD_INPUT;
    const LayerNames *names = arguments->layers.names;
    if (!scene->is_map && (names[USE_WALLS].is_given || names[USE_ENTITIES].is_given)) {
        scene_free(scene);
        return BAD_USAGE(error, "--walls and --entities name the layers of a Tiled map");
    }
    const bool swaps_town =
        arguments->is_given[FIELD_MODE] &&
        (arguments->values[FIELD_MODE] == MODE_RTS) != (scene->setup.settings.mode == MODE_RTS);
    const char *replacing = swaps_town ? "--mode" : generator_flag(arguments);
    bool lists = !scene->setup.world.is_generated;
    for (uint32_t i = 0; i < scene->slides.count; i++)
        lists |= !scene->slides.at[i].world.is_generated;
    if (replacing && scene->is_map)
        *warnings = (Warnings){0}; /* a level may be filled with a generated crowd */
    if (replacing && lists && !scene->is_csv && (!scene->is_map || scene->setup.world.count > 0))
        warn(warnings, "%s replaces the listed entities with generated ones", replacing);
    if (scene->slides.count == 0)
        check_teams(&arguments->teams, &scene->setup.world, warnings);
    for (const char *line = warnings->text; *line;
         line += strcspn(line, "\n"), line += *line == '\n')
        (void)fprintf(stderr, "aoe: warning: %s: %.*s\n", input ? input : "",
                      (int)strcspn(line, "\n"), line);
    if (scene->is_csv && replacing) {
        scene_free(scene);
        return BAD_USAGE(error, "%s is for a generated world, but %s lists its own entities",
                         swaps_town ? "--mode rts" : replacing, input);
    }
    override(arguments, &scene->setup);
    for (uint32_t i = 0; i < scene->slides.count; i++)
        override(arguments, &scene->slides.at[i]);
    return EXIT_OK;
}

Exit load_setup(const char *input, const Arguments *arguments, Setup *setup, Error *error) {
    Scene scene;
    const Exit loaded = load_scene(input, arguments, &scene, &(Warnings){0}, error);
    if (loaded != EXIT_OK)
        return loaded;
    *setup = scene.setup;
    scene.setup.world = (World){0};
    scene_free(&scene);
    setup_realise(setup);
    return EXIT_OK;
}

uint32_t chosen_detectors(const Arguments *arguments, const Settings *settings) {
    return arguments->all_detectors ? (1U << aoe_detector_count()) - 1 : 1U << settings->detector;
}
