/* Actions on scenes and files. */
#include "app/actions/handlers.h"
#include "app/document/disk.h"
#include "app/shell/export.h"

void save_scene(App *app, Command command) {
    (void)command;
    document_save(app);
}

void toggle_picker(App *app, Command command) {
    for (uint32_t i = app->blurbs.count; bundled_name(i); i++) {
        Scene scene;
        Blurb blurb = {0};
        if (scene_load_bundled(i, &scene, &(Warnings){0}, &(Error){0})) {
            SDL_strlcpy(blurb.title, scene.setup.settings.title, sizeof blurb.title);
            SDL_strlcpy(blurb.caption, scene.setup.settings.caption, sizeof blurb.caption);
            scene_free(&scene);
        }
        LIST_PUSH(app->blurbs, blurb);
    }
    command.value = OVERLAY_SCENES;
    toggle_overlay(app, command);
}

void open_bundled(App *app, Command command) {
    document_open_bundled(app, (uint32_t)command.value);
}

/* A value above 0 restores the offered edits, and any other discards them. */
void answer_offer(App *app, Command command) {
    Document *document = &app->document;
    const uint32_t slot = document->backups.offered;
    if (command.value <= 0) {
        backups_decline(&document->backups);
        if (slot)
            backups_offer_next(&document->backups);
    } else if (slot && document_open(app, backups_path(&document->backups, slot).text)) {
        document->path[0] = '\0';
        document->may_replace = false;
        document->backups.own = slot;
        document->backups.offered = 0;
    }
}

void export_as(App *app, Command command) {
    export_start(app, (Format)command.value);
}

void set_export_size(App *app, Command command) {
    app->export.size_choice = (uint32_t)command.value;
}
