/* aoe: the window. */
#include "app/shell/main_loop.h"
#include "cli/load.h"

Exit run_window(const Arguments *arguments, const Practice *practice, Error *error) {
    App *app;
    const Exit loaded = load_app(
        arguments, arguments->has_no_threads || IS_IN_BROWSER ? JOBS_IN_SLICES : JOBS_ON_THREADS,
        &app, error);
    if (loaded != EXIT_OK)
        return loaded;
    const Settings *settings = &app_setup(app)->settings;
    app->window.shows_hint = !settings->words.caption[0] && !practice &&
                             mode_has(settings->mode, FEATURE_COMBAT) &&
                             settings->view == USUAL_VIEW && !app->editor.live.is_presenting;
    if (practice) {
        *practice_of(&app->slide) = *practice;
        app->first_command = screen_type(SCREEN_PRACTICE)->opener;
    }
    app->window.appearance.is_fullscreen = arguments->fullscreen;
    const uint32_t display = arguments->display ? arguments->display - 1 : 0;
    Window window;
    const bool is_open =
        window_open(&window, app, display, arguments->width, arguments->height, error);
    if (is_open)
        run_main_loop(&window);
    const bool is_done = is_open && app_close(app, error);
    window_close(&window);
    app_destroy(app);
    return exit_for(is_done);
}

Exit command_window(const Arguments *arguments, Error *error) {
    return run_window(arguments, NULL, error);
}
