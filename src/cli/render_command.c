/* aoe render: a picture without a display. */
#include "app/shell/picture.h"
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
    const Exit loaded = load_app(arguments, JOBS_AT_ONCE, &app, error);
    if (loaded != EXIT_OK)
        return loaded;
    const uint32_t width = arguments->width ? arguments->width : format == FORMAT_GIF ? 960 : 1600;
    const uint32_t height = arguments->width ? arguments->height : width / 16 * 9;
    report_progress("Drawing...");
    Canvas canvas = {0};
    picture_prepare(app, &canvas, width, height);
    playback_seek(&app->playback, arguments->step ? (double)arguments->step : INFINITY);
    picture_measure(app);
    const bool written = picture_write(app, &canvas, path, REPLACE_EXISTING, error);
    report_progress(NULL);
    canvas_free(&canvas);
    app_destroy(app);
    return exit_for(written);
}
