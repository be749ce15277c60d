#include "scene/scene.h"

#include "base/embedded.h"
#include "scene/csv.h"
#include "scene/encoding.h"

#include <string.h>

extern const Embedded embedded_scenes[];

const char *bundled_name(uint32_t position) {
    for (uint32_t i = 0; i < position; i++)
        if (!embedded_scenes[i].name)
            return NULL;
    return embedded_scenes[position].name;
}

static bool read_csv(const char *text, Scene *scene, Warnings *warnings, Error *error) {
    Setup *setup = &scene->setup;
    if (!csv_read(text, &setup->world, warnings, error))
        return false;
    world_fit(&setup->world);
    setup->world.is_generated = false;
    setup->world.is_custom = scene->is_csv = true;
    setup->settings.recipe.bounds = setup->world.bounds;
    settings_centre_cast(&setup->settings, setup->world.bounds);
    return true;
}

bool scene_parse(Bytes *bytes, bool is_json, Scene *scene, Warnings *warnings, Error *error) {
    *scene = (Scene){.setup = setup_default()};
    if (!decode_text(bytes, error))
        return false;
    is_json |= bytes->data[strspn(bytes->data, " \t\r\n")] == '{';
    if ((is_json ? scene_read : read_csv)(bytes->data, scene, warnings, error))
        return true;
    scene_free(scene);
    return false;
}

bool scene_load_bundled(uint32_t position, Scene *scene, Warnings *warnings, Error *error) {
    const Embedded *file = &embedded_scenes[position];
    Bytes bytes = {memcpy(allocate(file->size + 1, 1), file->data, file->size), file->size};
    const bool parsed = scene_parse(&bytes, true, scene, warnings, error);
    free(bytes.data);
    return parsed || FAIL_AT(error, "%s", file->name);
}

bool scene_load(const char *input, Scene *scene, Warnings *warnings, Error *error) {
    const bool is_stream = strcmp(input, "-") == 0;
    const PathKind kind = path_info(input).kind;
    Bytes bytes;
    uint32_t position;
    if (!is_stream && !strpbrk(input, "./\\") && (kind == PATH_MISSING || kind == PATH_FOLDER))
        return find_name(bundled_name, "file or scene", input, &position, error) &&
               scene_load_bundled(position, scene, warnings, error);
    if (!file_read(input, &bytes, error))
        return false;
    const bool parsed = scene_parse(&bytes, has_extension(input, "json"), scene, warnings, error);
    free(bytes.data);
    return parsed || FAIL_AT(error, "%s", is_stream ? "standard input" : input);
}

void scene_free(Scene *scene) {
    setup_free(&scene->setup);
    setups_free(&scene->slides);
}

bool is_scene_name(const char *name) {
    return has_extension(name, "json") || has_extension(name, "csv") || has_extension(name, "tsv");
}
