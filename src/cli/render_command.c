/* aoe render: a picture without a display. */
#include "app/shell/app.h"
#include "app/shell/export.h"
#include "app/teach/playback.h"
#include "cli/load_app.h"
#include "cli/report.h"

Exit command_render(const Arguments *arguments, Error *error) {
    const char *path = arguments->output;
    if (!path)
        return BAD_USAGE(error, "render needs a file to write, such as -o picture.png");
    Format format = 0;
    while (format < FORMATS && !has_extension(path, format_name(format)))
        format++;
    if (format == FORMATS)
        return BAD_USAGE(error, "-o: '%s' must end in .png, .svg or .gif", path);
    App *app;
    const Exit loaded = load_app(arguments, &app, error);
    if (loaded != EXIT_OK)
        return loaded;
    const uint32_t width = arguments->width ? arguments->width : format == FORMAT_GIF ? 960 : 1600;
    const uint32_t height = arguments->width ? arguments->height : width / 16 * 9;
    report_progress("Drawing...");
    if (is_replaying(&app->setup.settings)) {
        app_advance(app, 0);
        playback_seek(app, arguments->step ? (double)arguments->step : playback_length(app));
    }
    Canvas canvas = {0};
    const bool written = export_picture(app, &canvas, path, REPLACE_EXISTING, width, height, error);
    report_progress(NULL);
    canvas_free(&canvas);
    app_destroy(app);
    return exit_for(written);
}
