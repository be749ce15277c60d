/* An App without a window, driven as a user would. */
#pragma once

#include "app/screens/charts/charts_screen.h"
#include "app/screens/task/task_state.h"
#include "support/check.h"

#include "app/actions/pointer_input.h"
#include "app/shell/dispatch.h"
#include "app/state/viewport.h"

#include <dirent.h>
#include <unistd.h>

static inline App *app_in_mode(const char *name, JobMode mode) {
    static Scene scene;
    Warnings warnings = {0};
    Error error;
    require(scene_load(name, &(ReadOptions){0}, &scene, &warnings, &error), "%s", error.text);
    const SceneFile file = scene_file_of(name, &scene, &warnings);
    App *app = app_create(&scene, &file, mode);
    scene_free(&scene);
    return app;
}

/* Its jobs run at once. */
static inline App *app_for(const char *name) {
    App *app = app_in_mode(name, JOBS_AT_ONCE);
    app_advance(app, 0, 0);
    return app;
}

/* A tick without the timings. */
static inline void pass(App *app, double seconds) {
    Message message = {0};
    disk_update(&app->disk, &app->editor, seconds, &message);
    notice_show(&app->window.notice, &message);
    app_advance(app, seconds, 0);
}

static inline void command(App *app, Command given) {
    app->window.notice.seconds_left = 0;
    run_command(app, given);
    pass(app, 0);
}

static inline void act(App *app, ActionId id, double value) {
    command(app, do_action(id, value));
}

static inline void set(App *app, FieldId id, double value) {
    command(app, do_set(id, value));
}

/* At a place in the world, with the tool in hand. */
static inline void click(App *app, float x, float y) {
    app->window.pointer.viewport = (Viewport){{0, 0, 1200, 800}, {1, 0, 0}};
    app->window.pointer.at = (aoe_point){x, y};
    act(app, ACTION_PRESS, 0);
    act(app, ACTION_RELEASE, 0);
}

static inline const Settings *settings_of(const App *app) {
    return &app_setup(app)->settings;
}

static inline const World *world_of(const App *app) {
    return &app_setup(app)->world;
}

static inline const QueryRecord *record_of(const App *app, uint32_t detector) {
    return found_by(&app->slide.simulation.result, detector);
}

static inline uint32_t detector_named(const char *name) {
    uint32_t position = 0;
    require(find_name(detector_name, "", name, &position, &(Error){0}), "no %s", name);
    return position;
}

static inline void write_text(const char *path, const char *text) {
    FILE *stream = fopen(path, "wb");
    require(stream && fputs(text, stream) >= 0 && fclose(stream) == 0, "cannot write %s", path);
}

static inline bool canvas_says(const Canvas *canvas, const char *words) {
    for (size_t at = 0; at < canvas->letters.count; at += strlen(canvas->letters.at + at) + 1)
        if (strstr(canvas->letters.at + at, words))
            return true;
    return false;
}

/* How many seeds a property test takes. */
static inline uint32_t seed_count(uint32_t usual) {
    const char *wanted = getenv("AOE_SEEDS");
    return wanted ? (uint32_t)strtoul(wanted, NULL, 10) : usual;
}

/* A test that writes files runs between these two. */
static inline void enter_folder(void) {
    char folder[] = "/tmp/aoe-test-XXXXXX";
    require(mkdtemp(folder) && chdir(folder) == 0, "cannot make a folder");
}

static inline void leave_folder(void) {
    char path[PATH_ROOM];
    DIR *folder = opendir(".");
    require(folder && getcwd(path, sizeof path), "cannot list the folder");
    for (const struct dirent *entry; (entry = readdir(folder));)
        (void)unlink(entry->d_name);
    assert_int_equal(closedir(folder) | chdir("/") | rmdir(path), 0);
}
