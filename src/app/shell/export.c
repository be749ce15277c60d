#include "app/shell/export.h"

#include "app/document/disk.h"
#include "app/document/editor.h"
#include "app/shell/app.h"
#include "app/teach/playback.h"
#include "app/views/frame.h"
#include "canvas/gif_file.h"
#include "canvas/png_file.h"
#include "canvas/svg_file.h"

enum { PATIENCE_US = 1000000, FILM_FRAMES = 120, SLOW_FRAMES = 24 };
#define FRAME_SECONDS 0.05

const char *format_name(uint32_t format) {
    static const char *const names[FORMATS] = {"png", "svg", "gif"};
    return format < FORMATS ? names[format] : NULL;
}

static void shoot(App *app, Canvas *canvas, Gif *gif, double seconds) {
    draw_frame(app, &app->layout, canvas, canvas->width, canvas->height);
    gif_add(gif, canvas, seconds);
}

/* The first steps go one at a time, to be read, and the rest ever faster. */
static void film_replay(App *app, Canvas *canvas, Gif *gif) {
    const double length = playback_length(app);
    const double slow = app->setup.settings.view == VIEW_STEPS ? SLOW_FRAMES : 0;
    double position = 0;
    for (uint32_t frame = 1; position < length; frame++) {
        playback_seek(app, position);
        playback_update(app, 0);
        shoot(app, canvas, gif, frame <= slow ? 0.3 : 1.5 * FRAME_SECONDS);
        position =
            greater(position + 1, slow + (length - slow) * (frame - slow) / (FILM_FRAMES - slow));
    }
    playback_seek(app, length);
    playback_update(app, 0);
    shoot(app, canvas, gif, 2.5);
}

static void film_motion(App *app, Canvas *canvas, Gif *gif) {
    Settings *settings = &app->setup.settings;
    settings->is_paused = false;
    const bool circles = !setup_is_alive(&app->setup) && !talk_is_on_path(app);
    const double reach = world_side(&app->setup.world) / 8 / settings->camera.zoom;
    const Vector centre = minus(vector_of(settings->target), (Vector){reach, 0});
    for (uint32_t frame = 1; frame <= FILM_FRAMES; frame++) {
        shoot(app, canvas, gif, FRAME_SECONDS);
        if (circles) {
            settings->target =
                point_of(plus(centre, times(direction_of(360.0 * frame / FILM_FRAMES), reach)));
            cast_aim(&settings->cast, settings->caster, settings->target);
            app->is_stale = true;
        }
        app_advance(app, FRAME_SECONDS);
        if (frame % 5 == 0)
            app_settle(app, PATIENCE_US / 25.0);
    }
}

bool export_picture(App *app, Canvas *canvas, const char *path, Overwrite overwrite, uint32_t width,
                    uint32_t height, Error *error) {
    const bool is_gif = has_extension(path, "gif");
    if (is_gif && !gif_check(width, height, error))
        return FAIL_AT(error, "%s", path);
    /* The layout says what is in view, and figures in a caption may change the layout. */
    for (uint32_t pass = 0; pass < 2; pass++) {
        draw_frame(app, &app->layout, canvas, width, height);
        app_advance(app, 0);
        if (pass == 0)
            app_settle(app, PATIENCE_US);
    }
    if (!is_gif) {
        draw_frame(app, &app->layout, canvas, width, height);
        return file_write(path, overwrite,
                          has_extension(path, "svg") ? svg_file_write : png_file_write, canvas,
                          error);
    }
    Gif gif = {0};
    if (app->setup.settings.view == VIEW_CHARTS)
        shoot(app, canvas, &gif, 1);
    else
        (is_replaying(&app->setup.settings) ? film_replay : film_motion)(app, canvas, &gif);
    const bool written = file_write(path, overwrite, gif_file_write, &gif, error);
    gif_free(&gif);
    return written;
}

void export_size(const App *app, uint32_t choice, uint32_t *width, uint32_t *height) {
    static const uint32_t heights[EXPORT_SIZES] = {0, 540, 1080, 2160};
    *height = (uint32_t)clamped(choice ? heights[choice] : app->layout.height, 1, MAX_PICTURE_SIDE);
    *width = (uint32_t)clamped(choice ? heights[choice] / 9 * 16 : app->layout.width, 1,
                               MAX_PICTURE_SIDE);
}

static void run_export(void *data) {
    Export *export = data;
    export->succeeded =
        export_picture(export->copy, &export->canvas, export->path.text, KEEP_EXISTING,
                       export->width, export->height, &export->error);
}

void export_start(App *app, Format format) {
    Export *export = &app->export;
    app_notify(app,
               export->worker.is_busy ? "Still writing the last picture…" : "Writing the picture…",
               false);
    if (export->worker.is_busy)
        return;
    App *copy = export->copy =
        app_create(&(Scene){.setup = setup_stored(&app->setup)}, NULL, &(Warnings){0});
    copy->setup.settings = app->setup.settings;
    copy->look = app->look;
    copy->columns = app->columns;
    copy->path_seconds = app->path_seconds;
    copy->pointer.is_parked = app->pointer.is_parked;
    copy->playback.position = copy->playback.goal = app->playback.position;
    copy->playback.hash = app->playback.hash;
    export->path = unused_name("aoe-picture", format_name(format));
    export_size(app, export->size_choice, &export->width, &export->height);
    export->canvas.fonts = fonts_open(); /* FreeType lets only one thread open and close fonts */
    worker_start(&export->worker, run_export, export);
}

void export_finish(App *app, uint32_t wait_ms) {
    Export *export = &app->export;
    if (!worker_finish(&export->worker, wait_ms))
        return;
    worker_free(&export->worker);
    app_destroy(export->copy);
    canvas_free(&export->canvas);
    char path[PATH_ROOM];
    path_resolve(export->path.text, path);
    if (export->succeeded)
        error_set(&export->error, "Saved to %s", path);
    app_notify(app, export->error.text, !export->succeeded);
}
