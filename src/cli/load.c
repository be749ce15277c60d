#include "cli/load.h"

#include "app/state/editions.h"

#include <string.h>

/* The first flag given that only a generated world can follow, or NULL. */
static const char *generator_flag(const Arguments *arguments) {
    static const FieldId ids[] = {FIELD_DISTRIBUTION, FIELD_COUNT, FIELD_SIZES, FIELD_RADIUS};
    for (uint32_t i = 0; i < COUNT_OF(ids); i++)
        if (arguments->given_by[ids[i]])
            return arguments->given_by[ids[i]];
    return NULL;
}

/* Whether the flags suit the scene's mode. A slide in another mode passes over those that do not.
 */
static bool fits(const Arguments *arguments, Mode mode, Error *error) {
    if (arguments->given_by[FIELD_MODE])
        mode = (Mode)arguments->values[FIELD_MODE];
    const Mode home = mode_type(mode)->home;
    for (FieldId id = 0; id < FIELDS; id++) {
        const double value = arguments->values[id];
        const bool stays_still = id == FIELD_MOTION && value == MOTION_STILL;
        if (arguments->given_by[id] && !stays_still &&
            !mode_allows(home, field_of(id)->feature, (uint32_t)value, error))
            return FAIL_AT(error, "%s", arguments->given_by[id]);
    }
    for (uint32_t i = 0; i < arguments->casts.count; i++)
        if (!check_cast(mode, &arguments->casts.at[i].cast, error))
            return FAIL_AT(error, "--cast");
    return arguments->order != AOE_BY_DISTANCE || mode_allows(home, FEATURE_ORDER, 0, error) ||
           FAIL_AT(error, "--order");
}

static void override(const Arguments *arguments, Setup *setup) {
    Settings *settings = &setup->settings;
    const aoe_bounds old_bounds = settings_bounds(settings);
    const Settings before = *settings;
    if (arguments->given_by[FIELD_RADIUS] && settings->generator.sizes == SIZES_POINTS)
        settings->generator.sizes = SIZES_EQUAL;
    for (FieldId id = 0; id < FIELDS; id++)
        if (arguments->given_by[id])
            field_set(settings, id, arguments->values[id]);
    if (arguments->program && !arguments->given_by[FIELD_COMPARE])
        settings->compared |= separate_detectors();
    if (arguments->teams.names[0])
        settings->index_options.teams = arguments->teams;
    if (arguments->has_world)
        settings->generator.bounds = arguments->world;
    settings_suit_mode(settings);
    if (generator_flag(arguments) || !modes_share_ground(before.mode, settings->mode))
        setup->world.is_generated = true;
    setup->world.bounds = settings_bounds(settings);
    if (!bounds_equal(old_bounds, setup->world.bounds))
        settings_centre_cast(settings, setup->world.bounds);
    if (!bounds_equal(old_bounds, setup->world.bounds) && !setup->world.is_generated)
        settings_centre_in(settings, &setup->world);
    for (uint32_t i = 0; i < arguments->casts.count && i <= MAX_ZONES; i++) {
        if (!check_cast(settings->mode, &arguments->casts.at[i].cast, &(Error){0}))
            break;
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

/* Where the file keeps a world for the mode that is asked for, the two worlds change places. */
static void take_kept_worlds(Scene *scene, Mode mode) {
    for (uint32_t i = 0; i < scene->other_modes.count; i++) {
        OtherMode *other = &scene->other_modes.at[i];
        if (other->setup.settings.mode != mode)
            continue;
        Setup *shown = other->slide > 0 ? &scene->slides.at[other->slide - 1] : &scene->setup;
        const Setup left = *shown;
        *shown = other->setup;
        if (other->slide > 0)
            shown->settings.words = left.settings.words;
        other->setup = left;
    }
}

static void print_lines(const char *kind, const char *input, const char *lines) {
    for (const char *line = lines; *line; line += strcspn(line, "\n"), line += *line == '\n')
        (void)fprintf(stderr, "aoe: %s: %s: %.*s\n", kind, input ? input : "",
                      (int)strcspn(line, "\n"), line);
}

void print_notes(const char *input, const char *lines) {
    print_lines("note", input, lines);
}

void print_warnings(const char *input, const char *lines) {
    print_lines("warning", input, lines);
}

/* The window asks about giants and an empty map, so these are no warnings of the scene's. */
static void report_on_map(const char *input, const Scene *scene, bool replaces_entities) {
    print_notes(input, scene->layers.notes.text);
    if (replaces_entities)
        return;
    if (scene->layers.giants > 0)
        print_warnings(input, label("%.100s; --largest %g leaves out such spawn areas and triggers",
                                    giants_text(&scene->layers).text, giant_radius(&scene->layers))
                                  .text);
    if (scene->setup.world.count == 0)
        print_warnings(input, "no layer gives any entities; name one with --entities, or scatter a "
                              "crowd on the open floor with --count");
}

/* Fails where the flags make no sense for this scene. */
static bool apply_flags(const char *input, const Arguments *arguments, Scene *scene,
                        Warnings *warnings, Error *error) {
    if (arguments->given_by[FIELD_MODE])
        take_kept_worlds(scene, (Mode)arguments->values[FIELD_MODE]);
    if (!fits(arguments, scene->setup.settings.mode, error))
        return false;
    const LayerNames *names = arguments->layers.names;
    if (!scene->is_map && (names[USE_WALLS].is_given || names[USE_ENTITIES].is_given))
        return FAIL(error,
                    "--walls and --entities name the layers of a Tiled map or an LDtk project");
    if (!scene->is_map && (arguments->layers.has_largest || arguments->layers.level.text[0]))
        return FAIL(error, "--level and --largest are for a Tiled map or an LDtk project");
    const bool swaps_world =
        arguments->given_by[FIELD_MODE] &&
        !modes_share_ground((Mode)arguments->values[FIELD_MODE], scene->setup.settings.mode);
    const char *replacing = swaps_world ? "--mode" : generator_flag(arguments);
    bool lists = !scene->setup.world.is_generated;
    for (uint32_t i = 0; i < scene->slides.count; i++)
        lists |= !scene->slides.at[i].world.is_generated;
    if (scene->is_map)
        report_on_map(input, scene, replacing != NULL);
    /* Scripts rely on the crowd that takes the place of a map's own entities. */
    if (replacing && scene->is_map && scene->setup.world.count > 0)
        scene->setup.settings.generator.avoids_walls = false;
    if (replacing && lists && !scene->is_csv && (!scene->is_map || scene->setup.world.count > 0))
        warn(warnings, "%s replaces the listed entities with generated ones", replacing);
    if (scene->slides.count == 0)
        check_teams(&arguments->teams, &scene->setup.world, warnings);
    print_warnings(input, warnings->text);
    if (scene->is_csv && replacing)
        return FAIL(error, "%s is for a generated world, but %s lists its own entities",
                    swaps_world
                        ? label("--mode %s", mode_name((Mode)arguments->values[FIELD_MODE])).text
                        : replacing,
                    input);
    override(arguments, &scene->setup);
    for (uint32_t i = 0; i < scene->slides.count; i++)
        override(arguments, &scene->slides.at[i]);
    return arguments->slide <= scene->slides.count ||
           FAIL(error, "--slide: there is no slide %u; the scene has %u", arguments->slide,
                scene->slides.count);
}

/* On clusters a tree looks unlike a grid. The cast brushes one, so that all three marks show. */
static void make_first_scene(Settings *settings) {
    settings_set_edition(settings, EDITION_TEXTBOOK);
    settings->combat.damages = false;
    settings->generator.distribution = DISTRIBUTION_CLUSTERED;
    settings_set_cast(settings, &(Cast){.kind = CAST_CIRCLE, .shape = aoe_circle(645, 400, 110)});
}

Exit load_scene(const char *input, const Arguments *arguments, Scene *scene, Warnings *warnings,
                Error *error) {
    *warnings = (Warnings){0};
    *scene = (Scene){.setup = setup_default()};
    const ReadOptions options = {arguments->layers, (Mode)arguments->values[FIELD_MODE]};
    if (input && !scene_load(input, &options, scene, warnings, error))
        return EXIT_BAD_INPUT;
    if (apply_flags(input, arguments, scene, warnings, error))
        return EXIT_OK;
    scene_free(scene);
    return EXIT_BAD_USAGE;
}

Exit load_setup(const char *input, const Arguments *arguments, Setup *setup, Error *error) {
    Scene scene;
    Arguments without_art = *arguments;
    without_art.layers.skips_art = true;
    const Exit loaded = load_scene(input, &without_art, &scene, &(Warnings){0}, error);
    if (loaded != EXIT_OK)
        return loaded;
    *setup = scene.setup;
    scene.setup.world = (World){0};
    scene_free(&scene);
    setup_realise(setup);
    if (lacks_open_floor(setup))
        print_warnings(input, "the walls leave too little open floor for the crowd");
    return EXIT_OK;
}

uint32_t chosen_detectors(const Arguments *arguments, const Settings *settings) {
    return arguments->all_detectors ? mode_choices(settings->mode, FEATURE_DETECTOR)
                                    : 1U << settings->detector;
}

Exit load_app(const Arguments *arguments, JobMode mode, App **app, Error *error) {
    Scene scene;
    Warnings warnings;
    const Exit loaded = load_scene(arguments->words[0], arguments, &scene, &warnings, error);
    if (loaded != EXIT_OK)
        return loaded;
    if (arguments->is_empty)
        make_first_scene(&scene.setup.settings);
    const SceneFile file = scene_file_of(arguments->words[0], &scene, &warnings);
    App *made = app_create(&scene, &file, mode);
    scene_free(&scene);
    made->editor.live.is_presenting |= arguments->presents || arguments->slide;
    if (arguments->slide)
        editor_show(&made->editor, arguments->slide);
    app_follow_editor(made);
    made->window.appearance.is_light = arguments->is_light;
    Message message = {0};
    if (file.is_map && warnings.count == 0)
        tell_of_map(&message, &file.options.layers);
    else
        tell_error(&message, "%.1000s", warnings.text);
    notice_show(&made->window.notice, &message);
    *app = made;
    return EXIT_OK;
}
