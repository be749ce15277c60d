/* aoe: the window. */
#include "app/shell/app.h"
#include "app/shell/window.h"
#include "cli/load_app.h"

Exit command_window(const Arguments *arguments, Error *error) {
    App *app;
    const Exit loaded = load_app(arguments, &app, error);
    if (loaded != EXIT_OK)
        return loaded;
    const Settings *settings = &app->setup.settings;
    app->shows_hint = !settings->caption[0] && settings->mode == MODE_CASTS &&
                      settings->view == VIEW_SANDBOX && !app->look.is_presenting;
    app->display = arguments->display ? arguments->display - 1 : 0;
    app->is_fullscreen = arguments->fullscreen;
    Window window;
    const bool opened = window_open(&window, app, arguments->width, arguments->height, error);
    if (opened) {
        backups_start(&app->document.backups);
        window_run(&window);
    }
    window_close(&window);
    app_destroy(app);
    return exit_for(opened);
}
