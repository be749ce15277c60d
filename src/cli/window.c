/* aoe: the window. */
#include "app/window.h"
#include "app/app.h"
#include "cli/load.h"

Exit command_window(const Arguments *arguments, Error *error) {
    Setup setup;
    const Exit loaded = load_setup(arguments->words[0], arguments, &setup, error);
    if (loaded != EXIT_OK)
        return loaded;
    App *app = app_create(setup);
    app->shows_hint = true;
    app->is_fullscreen = arguments->fullscreen;
    Window window;
    const bool opened = window_open(&window, app, arguments->width, arguments->height, error);
    if (opened)
        window_run(&window);
    window_close(&window);
    app_destroy(app);
    return exit_for(opened);
}
