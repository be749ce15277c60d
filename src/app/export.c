#include "app/export.h"

#include "app/app.h"
#include "app/views/frame.h"
#include "canvas/png_file.h"

bool export_picture(App *app, const char *path, Overwrite overwrite, uint32_t width,
                    uint32_t height, Error *error) {
    Canvas canvas = {0};
    draw_frame(app, &app->layout, &canvas, width, height); /* the layout says what is in view */
    app_settle(app);
    draw_frame(app, &app->layout, &canvas, width, height);
    const bool written = file_write(path, overwrite, png_file_write, &canvas, error);
    canvas_free(&canvas);
    return written;
}
