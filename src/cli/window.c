/* aoe: the window. */
#include "app/window.h"
#include "app/app.h"
#include "cli/load.h"

Exit command_window(const Arguments *arguments, Error *error) {
    Scene scene;
    Warnings warnings;
    const Exit loaded = load_scene(arguments->words[0], arguments, &scene, &warnings, error);
    if (loaded != EXIT_OK)
        return loaded;
    App *app = app_create(&scene, arguments->words[0], &warnings);
    app->shows_hint = !app->setup.settings.caption[0] && app->setup.settings.mode == MODE_CASTS;
    app->is_fullscreen = arguments->fullscreen;
    Window window;
    const bool opened = window_open(&window, app, arguments->width, arguments->height, error);
    if (opened) {
        recovery_start(&app->document.recovery);
        window_run(&window);
    }
    window_close(&window);
    app_destroy(app);
    return exit_for(opened);
}
