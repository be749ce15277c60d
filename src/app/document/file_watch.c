#include "app/document/file_watch.h"

#include "app/document/map_edits.h"

#include <string.h>

void watch_poll(FileWatch *watch, SceneFile *file, Opening *opening) {
    if (IS_IN_BROWSER || !file->path[0])
        return; /* a page has only a copy of the file */
    if (file->is_being_read && file->state == FILE_INTACT)
        file->state = FILE_LOST; /* the reading was cancelled */
    const uint64_t signature = file_signature(file->path) + signature_of_parts(file);
    /* An editor may be half way through writing, so a change must hold still for one poll. */
    const bool has_changed = signature != file->signature && signature == watch->polled_signature;
    watch->polled_signature = signature;
    if (!has_changed && (file->state != FILE_NEWER || watch->is_user_busy))
        return;
    file->signature = signature;
    file->is_being_read = true;
    opening_request_with(opening, OPEN_TO_COMPARE, file->path, &file->options);
    opening->next.old_link = file->is_map ? map_link_of(file->path, &file->options.layers) : NULL;
}

/* A map has no settings, so those on screen stay. */
void reload_file(Editor *editor, const Opened *opened) {
    Scene scene = opened->scene; /* it borrows the entities */
    if (scene.is_map && mode_has(editor->live.setup.settings.mode, FEATURE_WALLS)) {
        scene.setup.settings = editor->live.setup.settings;
        scene.setup.settings.map = opened->scene.setup.settings.map;
        scene.setup.settings.generator = opened->scene.setup.settings.generator;
        memcpy(scene.setup.settings.backdrop, opened->scene.setup.settings.backdrop, ADDRESS_ROOM);
    }
    editor_reload(editor, &scene, &opened->file);
}

/* Whether the file holds what it held, however that is now written, or just what is on screen. */
static bool accept_if_known(Editor *editor, const Opened *opened) {
    Origin *origin = editor_origin(editor);
    Document theirs = document_of_scene(&opened->scene);
    const bool is_document = documents_equal(&theirs, &editor->document);
    const bool has_same_bytes = opened->file.digest == origin->file.digest &&
                                opened->file.parts_signature == origin->file.parts_signature;
    const bool is_known =
        is_document || has_same_bytes || documents_equal(&theirs, &origin->contents);
    document_free(&theirs);
    if (is_document)
        origin_set_contents(origin, &editor->document);
    if (is_known) {
        origin->file.state = FILE_INTACT;
        origin->file.digest = opened->file.digest;
        origin->file.may_replace = opened->file.may_replace;
    }
    return is_known;
}

static void reload_unasked(Editor *editor, const Opened *opened, Message *message) {
    const uint32_t old = editor->document.file;
    SceneFile *file = editor_file(editor);
    /* What this window saved is backed up. What it only read is the other program's to replace. */
    file->state = file->is_written_here ? FILE_IN_CONFLICT : FILE_INTACT;
    reload_file(editor, opened);
    editor->origins.at[old].file.state = FILE_IN_CONFLICT;
    tell(message, "Reloaded, because the file changed. Ctrl+Z brings back what you had.");
    if (opened->warnings.count > 0)
        tell_error(message, "%.1000s", opened->warnings.text);
}

static bool has_only_new_parts(const SceneFile *file, const Opened *opened) {
    return file->is_map && file->state != FILE_IN_CONFLICT && opened->file.digest == file->digest;
}

void watch_take(FileWatch *watch, Editor *editor, const Opened *opened, Message *message) {
    SceneFile *file = editor_file(editor);
    if (strcmp(opened->request.input, file->path) != 0)
        return;
    file->is_being_read = false;
    if (!opened->is_read) {
        if (file->state != FILE_IN_CONFLICT)
            file->state = FILE_LOST;
        tell_error(message, "%s", opened->error.text);
    } else if (accept_if_known(editor, opened)) {
        return;
    } else if (has_only_new_parts(file, opened)) {
        file->state = watch->is_user_busy ? FILE_NEWER : FILE_INTACT;
        if (!watch->is_user_busy && editor_merge_map(editor, opened))
            tell(message,
                 "A file of the map has changed, and has been read again. Your edits are kept.");
    } else if (file->state == FILE_IN_CONFLICT ||
               has_edits(&editor->document, editor_origin(editor))) {
        file->state = FILE_IN_CONFLICT;
        watch->asks_of_conflict = true;
    } else if (watch->is_user_busy) {
        file->state = FILE_NEWER;
    } else {
        reload_unasked(editor, opened, message);
    }
}
