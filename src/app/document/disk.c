#include "app/document/disk.h"

#include "app/actions/tool_actions.h"
#include "app/document/backups.h"
#include "app/document/editor.h"

#include <string.h>

#define QUIET_SECONDS 0.5 /* after an edit, before it is secured */

Label unused_name(const char *stem, const char *extension) {
    Label name = label("%s.%s", stem, extension);
    for (uint32_t number = 2; path_info(name.text).kind != PATH_MISSING; number++)
        name = label("%s-%u.%s", stem, number, extension);
    return name;
}

static void run_writing(void *data) {
    Writing *writing = data;
    writing->succeeded = file_write(writing->path, writing->overwrite, scene_write, &writing->scene,
                                    &writing->error);
    writing->stamp = path_info(writing->path).stamp;
}

static bool finish_writing(App *app, uint32_t wait_ms) {
    Document *document = &app->document;
    Writing *writing = &document->writing;
    if (!worker_finish(&document->worker, wait_ms))
        return false;
    scene_free(&writing->scene);
    if (!writing->succeeded) {
        error_locate(&writing->error,
                     writing->is_recovery ? "Your edits are not backed up" : "Not saved");
        app_notify(app, writing->error.text, true);
    } else if (!writing->is_recovery) {
        path_resolve(writing->path, document->path);
        document->stamp = writing->stamp;
        document->may_replace = true;
        document->secured_edits = writing->edits;
        backups_forget(&document->backups);
        Error message;
        error_set(&message, "Saved to %s", document->path);
        app_notify(app, message.text, false);
    }
    return true;
}

static void start_writing(App *app, const char *path, Overwrite overwrite, bool is_recovery) {
    Writing *writing = &app->document.writing;
    *writing =
        (Writing){.overwrite = overwrite, .is_recovery = is_recovery, .edits = app->document.edits};
    SDL_strlcpy(writing->path, path, sizeof writing->path);
    writing->scene =
        (Scene){.setup = setup_stored(&app->setup), .slide = app->slide, .is_snapshot = true};
    writing->scene.slides = setups_stored(&app->slides);
    worker_start(&app->document.worker, run_writing, writing);
}

static void secure_edits(App *app) {
    Document *document = &app->document;
    if (document->secured_edits == document->edits || !document->backups.folder[0])
        return;
    document->secured_edits = document->edits;
    start_writing(app, backups_claim(&document->backups).text, REPLACE_EXISTING, true);
}

void document_close(App *app) {
    (void)finish_writing(app, WAIT_FOREVER);
    secure_edits(app);
    (void)finish_writing(app, WAIT_FOREVER);
}

void document_set_aside(App *app) {
    document_close(app);
    app->document.backups.own = 0;
}

void document_save(App *app) {
    talk_keep_edits(app);
    Document *document = &app->document;
    (void)finish_writing(app, WAIT_FOREVER);
    const bool is_own = document->may_replace && path_info(document->path).stamp == document->stamp;
    start_writing(app, is_own ? document->path : unused_name("aoe-scene", "json").text,
                  is_own ? REPLACE_EXISTING : KEEP_EXISTING, false);
    app_notify(app, "Saving…", false);
    (void)finish_writing(app, 20);
}

void document_adopt(App *app, Scene *scene, const char *input, const Warnings *warnings) {
    Document *document = &app->document;
    const PathInfo file = input ? path_info(input) : (PathInfo){0};
    char path[PATH_ROOM] = "";
    if (file.kind == PATH_FILE)
        path_resolve(input, path);
    SDL_strlcpy(document->path, path, sizeof document->path);
    document->stamp = file.stamp;
    /* Writing over a file would lose the fields that were not understood. */
    document->may_replace = file.kind == PATH_FILE && !scene->is_csv && warnings->count == 0;
    app->is_slide_edited = false;

    const bool is_snapshot = scene->is_snapshot;
    const Scene old = {.setup = app->setup, .slides = app->slides};
    app->setup = scene->setup;
    app->slides = scene->slides;
    app->slide = scene->slide;
    *scene = old;
    scene_free(scene);
    setup_realise(&app->setup);
    tool_reset(app);
    talk_park_cast(app);
    app->look.is_presenting = app->slides.count > 0 && !is_snapshot;
    if (app->look.is_presenting)
        talk_show(app, 1);
    app->notice.until = 0;
    if (warnings->count)
        app_notify(app, warnings->text, true);
}

static void switch_to(App *app, Scene *scene, const char *input, const Warnings *warnings) {
    document_set_aside(app);
    app_remember(app, CHANGE_FILE);
    document_adopt(app, scene, input, warnings);
    app->overlay = OVERLAY_NONE;
    app->shows_hint = false;
}

void document_open_bundled(App *app, uint32_t position) {
    Scene scene;
    Warnings warnings = {0};
    Error error;
    if (scene_load_bundled(position, &scene, &warnings, &error))
        switch_to(app, &scene, NULL, &warnings);
    else
        app_notify(app, error.text, true);
}

bool document_open(App *app, const char *input) {
    Scene scene;
    Warnings warnings = {0};
    Error error;
    /* Reading a pipe or a device could wait for ever. */
    const bool is_stream = strcmp(input, "-") == 0 || path_info(input).kind == PATH_DEVICE;
    if (is_stream ? FAIL(&error, "%s: it is not a file", input)
                  : scene_load(input, &scene, &warnings, &error)) {
        switch_to(app, &scene, input, &warnings);
        return true;
    }
    app_notify(app, error.text, true);
    return false;
}

static bool reload_if_changed(App *app) {
    Document *document = &app->document;
    const PathInfo file = path_info(document->path);
    /* An editor may be half way through writing, so a change must hold still for one poll. */
    const bool is_settled = file.stamp == document->seen_stamp;
    document->seen_stamp = file.stamp;
    if (file.kind != PATH_FILE || file.stamp == document->stamp || !is_settled)
        return false;
    document->stamp = file.stamp;
    document->may_replace = false;
    const uint32_t slide = app->slide;
    const bool was_presenting = app->look.is_presenting;
    if (!document_open(app, document->path))
        return true;
    if (slide > 0 && slide <= app->slides.count)
        talk_show(app, slide);
    app->look.is_presenting = was_presenting;
    if (app->notice.until <= app->now)
        app_notify(app, "Reloaded, because the file changed. Ctrl+Z brings back what you had.",
                   false);
    return true;
}

bool document_poll(App *app) {
    Document *document = &app->document;
    const bool has_written = finish_writing(app, 0);
    if (document->worker.is_busy || app->now - document->polled_at < 0.2)
        return has_written;
    document->polled_at = app->now;
    if (document->path[0] && reload_if_changed(app))
        return true;
    if (app->now - document->edited_at >= QUIET_SECONDS)
        secure_edits(app);
    return has_written;
}
