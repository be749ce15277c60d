#include "scene/scene.h"

#include "base/embedded.h"

#include <string.h>

extern const Embedded embedded_scenes[];

static uint32_t embedded_count(void) {
    uint32_t count = 0;
    while (embedded_scenes[count].name)
        count++;
    return count;
}

/* The detectors' worst cases follow the embedded scenes. NULL past the last. */
static const DetectorInfo *owner_of_worst_case(uint32_t position) {
    uint32_t next = embedded_count();
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (detector_info(detector)->worst_case && next++ == position)
            return detector_info(detector);
    return NULL;
}

const char *bundled_name(uint32_t position) {
    if (position < embedded_count())
        return embedded_scenes[position].name;
    const DetectorInfo *owner = owner_of_worst_case(position);
    return owner ? owner->worst_case->name : NULL;
}

static Bytes bundled_text(uint32_t position) {
    const DetectorInfo *owner = owner_of_worst_case(position);
    if (!owner) {
        const Embedded *file = &embedded_scenes[position];
        return (Bytes){copy_of_bytes(file->data, file->size), file->size};
    }
    enum { ROOM = 4096 };
    const WorstCase *worst = owner->worst_case;
    char *text = allocate(ROOM, 1);
    (void)snprintf(text, ROOM,
                   STRINGIZE({"format": 1, "title": "%s at its worst: %s", "caption": "%s",
                              "detector": "%s", "diagram": true, "damage": false, %s}),
                             owner->title, worst->cause, worst->caption, owner->name,
                             worst->fields);
    return (Bytes){text, strlen(text)};
}

/* For a file that has entities and no settings. */
static void fit_to_world(Setup *setup) {
    setup->world.is_generated = false;
    setup->world.is_custom = true;
    setup->settings.generator.bounds = setup->world.bounds;
    setup_end_list(setup);
    settings_suit_mode(&setup->settings);
    settings_centre_in(&setup->settings, &setup->world);
}

/* A level's middle is often solid rock, so the cast starts at the entity nearest to it. */
static void start_in_the_open(Setup *setup) {
    Settings *settings = &setup->settings;
    aoe_id id = 0;
    if (!setup->world.walls || !world_pick(&setup->world, settings->target, INFINITY, &id))
        return;
    settings->target = point_of(centre_of(setup->world.entities[id]));
    cast_aim(&settings->cast, settings->caster, settings->target);
}

static bool read_text(const char *text, const char *path, const ReadOptions *options, Scene *scene,
                      Warnings *warnings, Error *error) {
    World *world = &scene->setup.world;
    scene->is_map = is_map_file(path, text);
    scene->is_csv =
        !scene->is_map && !has_extension(path, "json") && text[strspn(text, " \t\r\n")] != '{';
    if (!scene->is_map && !scene->is_csv)
        return scene_read(text, path, scene, warnings, error);
    if (scene->is_csv) {
        const Mode home = mode_type(options->mode)->home;
        if (mode_type(home)->world->read)
            scene->setup.settings.mode = home;
        setup_begin_list(&scene->setup);
    }
    if (scene->is_map
            ? !map_read(text, path, &options->layers, &scene->setup, &scene->layers, error)
            : !csv_read(text, world, warnings, error))
        return false;
    if (scene->is_csv)
        world_fit(world);
    scene->setup.settings.generator.avoids_walls = scene->is_map;
    fit_to_world(&scene->setup);
    start_in_the_open(&scene->setup);
    return true;
}

static bool parse_file(Bytes *bytes, const char *path, const ReadOptions *options, Scene *scene,
                       Warnings *warnings, Error *error) {
    *scene = (Scene){.setup = setup_default(), .digest = digest_of(bytes)};
    if (decode_text(bytes, error) && read_text(bytes->data, path, options, scene, warnings, error))
        return true;
    scene_free(scene);
    return false;
}

bool scene_parse(Bytes *bytes, bool is_json, Scene *scene, Warnings *warnings, Error *error) {
    return parse_file(bytes, is_json ? "scene.json" : "-", &(ReadOptions){0}, scene, warnings,
                      error);
}

bool scene_load_bundled(uint32_t position, Scene *scene, Warnings *warnings, Error *error) {
    Bytes bytes = bundled_text(position);
    const bool parsed = scene_parse(&bytes, true, scene, warnings, error);
    free(bytes.data);
    return parsed || FAIL_AT(error, "%s", bundled_name(position));
}

bool scene_load(const char *input, const ReadOptions *options, Scene *scene, Warnings *warnings,
                Error *error) {
    const bool is_stream = strcmp(input, "-") == 0;
    const PathKind kind = path_info(input).kind;
    Bytes bytes;
    uint32_t position;
    if (!is_stream && !strpbrk(input, "./\\") && (kind == PATH_MISSING || kind == PATH_FOLDER))
        return find_name(bundled_name, "file or scene", input, &position, error) &&
               scene_load_bundled(position, scene, warnings, error);
    if (!file_read(input, &bytes, error))
        return false;
    const bool parsed = parse_file(&bytes, input, options, scene, warnings, error);
    free(bytes.data);
    const char *name = IS_IN_BROWSER ? path_name(input) : input; /* a page has no folders */
    return parsed || FAIL_AT(error, "%s", is_stream ? "standard input" : name);
}

void scene_free(Scene *scene) {
    setup_free(&scene->setup);
    for (uint32_t i = 0; i < scene->slides.count; i++)
        setup_free(&scene->slides.at[i]);
    free(scene->slides.at);
    memset(&scene->slides, 0, sizeof scene->slides);
    for (uint32_t i = 0; i < scene->other_modes.count; i++)
        setup_free(&scene->other_modes.at[i].setup);
    free(scene->other_modes.at);
    memset(&scene->other_modes, 0, sizeof scene->other_modes);
}

bool is_scene_name(const char *name) {
    return has_extension(name, "json") || has_extension(name, "csv") ||
           has_extension(name, "tsv") || has_extension(name, "tmx") || has_extension(name, "tmj") ||
           has_extension(name, "ldtk") || has_extension(name, "handin");
}
