/* The main loop on a desktop. It sleeps while nothing changes. */
#include "app/shell/main_loop.h"

#ifndef __EMSCRIPTEN__

enum { IDLE_WAIT_MS = 200 };

/* SDL makes the folder if it is missing. */
static void find_backup_folder(Backups *backups) {
    char *folder = SDL_GetPrefPath("", "aoe-sandbox");
    backups_use_folder(backups, folder);
    SDL_free(folder);
}

/* An empty file in the user's data folder keeps one fact from run to run. If it cannot be written,
 * the fact is merely forgotten. */
static bool has_marker(const App *app, const char *name) {
    const char *folder = app->disk.backups.folder;
    return folder[0] && path_info(path_join(folder, name).text).kind != PATH_MISSING;
}

static void set_marker(const App *app, const char *name, bool is_set) {
    const char *folder = app->disk.backups.folder;
    if (!folder[0])
        return;
    const Path path = path_join(folder, name);
    FILE *stream = is_set ? path_open(path.text, "wb") : NULL;
    if (stream)
        (void)fclose(stream);
    if (!is_set)
        (void)path_remove(path.text);
}

/* Sleeps until there is input, or a file has changed. Ticks go on, for backups and reloading. */
static void sleep_while_idle(App *app) {
    while (!app_is_active(app) && !SDL_WaitEventTimeout(NULL, IDLE_WAIT_MS)) {
        if (app->disk.backups.is_failing)
            find_backup_folder(&app->disk.backups);
        app_tick(app, IDLE_WAIT_MS / 1e3);
    }
}

void run_main_loop(Window *window) {
    App *app = window->app;
    find_backup_folder(&app->disk.backups);
    backups_offer_next(&app->disk.backups, editor_file(&app->editor));
    if (app->disk.backups.folder[0])
        picker_use_folder(&app->disk.picker, app->disk.backups.folder);
    app->window.tour.is_offered = app->window.shows_hint && !has_marker(app, "toured");
    if (app->window.tour.is_offered)
        set_marker(app, "toured", true);
    const bool reduced_motion = has_marker(app, "reduced-motion");
    app->window.appearance.reduces_motion = reduced_motion;
    double last_frame_us = clock_us();
    while (!app->window.wants_quit) {
        const bool was_active = app_is_active(app);
        sleep_while_idle(app);
        const double start = clock_us();
        const double frame_us = 1e6 / window_refresh_rate(window);
        const double spent_us = was_active ? start - last_frame_us : frame_us;
        last_frame_us = start;
        if (was_active)
            window_count_frame(window, spent_us);
        if (app->disk.backups.is_failing)
            find_backup_folder(&app->disk.backups);
        SDL_Event event;
        while (SDL_PollEvent(&event))
            window_handle(window, &event);
        if (app->window.wants_quit)
            break;
        window_frame(window, spent_us / 1e6);
        /* Where vertical sync holds the pace, this never sleeps. */
        SDL_Delay((uint32_t)greater(0, (start + frame_us - clock_us()) / 1000));
    }
    find_backup_folder(&app->disk.backups);
    if (app->window.appearance.reduces_motion != reduced_motion)
        set_marker(app, "reduced-motion", app->window.appearance.reduces_motion);
}

#endif
