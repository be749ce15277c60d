/* aoe generate: a world as a file. */
#include "cli/load.h"
#include "scene/scene.h"

#include <string.h>

Exit command_generate(const Arguments *arguments, Error *error) {
    const char *path = arguments->output;
    if (!path)
        return BAD_USAGE(error, "generate needs a file to write, such as -o entities.csv");
    const bool is_scene = has_extension(path, "json");
    if (!is_scene && !has_extension(path, "csv") && strcmp(path, "-") != 0)
        return BAD_USAGE(
            error, "-o: '%s' must end in .csv or .json, or be - for CSV on standard output", path);
    Scene scene;
    Warnings warnings;
    const char *input = arguments->words[0];
    const Exit loaded = load_scene(input, arguments, &scene, &warnings, error);
    if (loaded != EXIT_OK)
        return loaded;
    /* Whatever is passed over or replaced in a scene file gets a warning. */
    const bool is_kept_whole =
        input && is_same_file(path, input) && !scene.is_csv && !scene.is_map && warnings.count == 0;
    scene.path = scene.is_map ? NULL : path; /* a converted map stands by itself */
    if (!is_scene)
        setup_realise(&scene.setup);
    const bool written =
        is_scene ? file_write(path, is_kept_whole ? REPLACE_INPUT : REPLACE_EXISTING, scene_write,
                              &scene, error)
                 : file_write(path, REPLACE_EXISTING, csv_write, &scene.setup.world, error);
    scene_free(&scene);
    return exit_for(written);
}
