#include "app/document/scene_file.h"

#include <string.h>

enum { SMALL_FILE_BYTES = 1 << 18 };

uint64_t file_digest(const char *path) {
    Bytes bytes;
    if (path_info(path).kind != PATH_FILE || !file_read(path, &bytes, &(Error){0}))
        return 0;
    const uint64_t digest = digest_of(&bytes);
    free(bytes.data);
    return digest;
}

uint64_t file_signature(const char *path) {
    const PathInfo info = path_info(path);
    return info.size <= SMALL_FILE_BYTES ? file_digest(path) : info.stamp;
}

/* Reads one path from a map's list of parts, and moves past it. */
static Path next_part(const char **list) {
    const size_t length = strcspn(*list, "\n");
    Path path;
    (void)snprintf(path.text, sizeof path.text, "%.*s", (int)length, *list);
    *list += length + 1;
    return path;
}

uint64_t signature_of_parts(const SceneFile *file) {
    uint64_t signature = 0;
    for (const char *rest = file->options.layers.parts; *rest;)
        signature = scramble(signature + path_info(next_part(&rest).text).stamp);
    return signature;
}

bool is_part_of_map(const MapLayers *report, const char *path) {
    for (const char *rest = report->parts; *rest;)
        if (is_same_file(next_part(&rest).text, path))
            return true;
    return false;
}

SceneFile scene_file_of(const char *input, const Scene *scene, const Warnings *warnings) {
    SceneFile file = {0};
    if (!input)
        return file;
    if (path_info(input).kind != PATH_FILE) {
        uint32_t position;
        if (find_name(bundled_name, "scene", input, &position, &(Error){0}))
            file.bundled_name = bundled_name(position);
        return file;
    }
    path_resolve(input, file.path);
    file.has_settings = !scene->is_csv && !scene->is_map;
    file.may_replace = file.has_settings && warnings->count == 0;
    file.is_map = scene->is_map;
    file.options = (ReadOptions){scene->layers, scene->setup.settings.mode};
    file.digest = scene->digest;
    file.parts_signature = signature_of_parts(&file);
    file.signature = file_signature(input) + file.parts_signature;
    return file;
}

bool read_scene_file(const char *input, const ReadOptions *options, Scene *scene, SceneFile *file,
                     Warnings *warnings, Error *error) {
    /* Reading a pipe or a device could wait for ever. */
    if (strcmp(input, "-") == 0 || path_info(input).kind == PATH_DEVICE)
        return FAIL(error, "%s: it is not a file", input);
    const uint64_t before = file_signature(input);
    if (!scene_load(input, options, scene, warnings, error))
        return false;
    *file = scene_file_of(input, scene, warnings);
    /* If it has changed during a long read, it is read again. */
    file->signature = before + file->parts_signature;
    return true;
}

bool write_scene_file(const Document *document, const char *target, SceneFile *file, Error *error) {
    const Label new_name = unused_name("aoe-scene", "json");
    const bool is_intact = file->may_replace && file_digest(file->path) == file->digest;
    const bool is_gone = file->may_replace && path_info(file->path).kind == PATH_MISSING;
    const char *own_path = is_intact || is_gone ? file->path : new_name.text;
    const char *path = target[0] ? target : own_path;
    const Overwrite overwrite = target[0] || is_intact ? REPLACE_EXISTING : KEEP_EXISTING;
    Scene scene = scene_of_document(document);
    scene.path = path;
    const bool is_written = file_write(path, overwrite, scene_write, &scene, error);
    scene_free(&scene);
    if (!is_written)
        return false;
    SceneFile written = {.has_settings = true,
                         .may_replace = true,
                         .is_written_here = true,
                         .digest = file_digest(path),
                         .signature = file_signature(path)};
    path_resolve(path, written.path);
    *file = written;
    return true;
}
