/* aoe generate: a world as a file. */
#include "cli/load.h"
#include "scene/csv.h"

#include <string.h>

Exit command_generate(const Arguments *arguments, Error *error) {
    const char *path = arguments->output;
    if (!path)
        return BAD_USAGE(error, "generate needs a file to write, such as -o entities.csv");
    if (!has_extension(path, "csv") && strcmp(path, "-") != 0)
        return BAD_USAGE(error, "-o: '%s' must end in .csv, or be - for standard output", path);
    Setup setup;
    const Exit loaded = load_setup(arguments->words[0], arguments, &setup, error);
    if (loaded != EXIT_OK)
        return loaded;
    const bool written = file_write(path, REPLACE_EXISTING, csv_write, &setup.world, error);
    setup_free(&setup);
    return exit_for(written);
}
