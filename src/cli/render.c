/* aoe render: a picture without a display. */
#include "app/app.h"
#include "app/export.h"
#include "cli/load.h"

Exit command_render(const Arguments *arguments, Error *error) {
    if (!arguments->output)
        return BAD_USAGE(error, "render needs a file to write, such as -o picture.png");
    if (!has_extension(arguments->output, "png"))
        return BAD_USAGE(error, "-o: '%s' must end in .png", arguments->output);
    Scene scene;
    Warnings warnings;
    const Exit loaded = load_scene(arguments->words[0], arguments, &scene, &warnings, error);
    if (loaded != EXIT_OK)
        return loaded;
    App *app = app_create(&scene, NULL, &warnings);
    const bool written = export_picture(app, arguments->output, REPLACE_EXISTING,
                                        arguments->width ? arguments->width : 1600,
                                        arguments->width ? arguments->height : 900, error);
    app_destroy(app);
    return exit_for(written);
}
