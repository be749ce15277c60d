/* The whole application, with or without a window. Only this folder sees it; every other is handed
 * the parts that it needs. */
#pragma once

#include "app/actions/upkeep.h"
#include "app/export/export.h"
#include "app/export/thumbnails.h"
#include "app/shell/touch.h"
#include "app/talk/window_view.h"

typedef enum { GIVEN_NOTHING, GIVEN_WAITING, GIVEN_DOCUMENT, GIVEN_PICTURE } GivenStage;

/* given_files.h opens them. */
typedef struct {
    LIST(Path) paths;
    PictureUse use;
    GivenStage stage; /* the last two say what has been opened of them */
} GivenFiles;

/* It holds jobs, so it must stay where it is. */
struct App {
    Editor editor;
    Disk disk;
    WindowState window;
    LiveSlide slide; /* of the editor's live scene */
    Export export;
    Thumbnailer thumbnailer;
    Touch touch;
    GivenFiles given;
    uint32_t held_arrows; /* these two belong to steering.c */
    bool was_steered;

    bool measures_between_frames; /* its host calls app_measure, and app_tick does not */
    Command first_command; /* to run in the first tick, once the host knows where things are kept */
    double frames_per_second; /* 0 until measured */
};

/* The scene stays the caller's. */
App *app_create(const Scene *scene, const SceneFile *file, JobMode mode);

/* Cancels every job, and waits for them. Saves are finished, and unsaved work is backed up. */
bool app_close(App *app, Error *error);
void app_destroy(App *app);

static inline const Setup *app_setup(const App *app) {
    return &app->editor.live.setup;
}

static inline ActionScope app_scope(const App *app) {
    return (ActionScope){&app->slide, &app->editor, export_is_busy(&app->export)};
}

/* For an action or a screen to work with. */
Context app_context(App *app, Message *message);

/* Call whenever the editor may have shown another page. */
void app_follow_editor(App *app);

/* The part of a tick that concerns the scene. A slow simulation gets `timeout_us`. */
void app_advance(App *app, double seconds, double timeout_us);

/* Lets time pass, and keeps the jobs going. It never waits for more than a few milliseconds. */
void app_tick(App *app, double seconds);

/* The part of a tick that keeps the timings and exports going. */
void app_measure(App *app, double seconds);

/* Whether the next frame would differ, even without input. */
bool app_is_active(const App *app);

/* Leaves the places of things in the window's layout. The size is in pixels. */
void app_draw(App *app, Canvas *canvas, uint32_t width, uint32_t height);

/* The same for the speaker's window. */
void app_draw_for_speaker(App *app, Canvas *canvas, uint32_t width, uint32_t height);

Label app_title(const App *app);
