#include "app/document/disk.h"

#include "app/document/map_edits.h"

#include <string.h>

#define POLL_SECONDS 0.2

enum { MAX_COPIED_ENTITIES = 500000 }; /* more are not written again for each look around */

void disk_set_mode(Disk *disk, JobMode mode) {
    disk->opening.job.mode = mode;
    disk->backups.job.mode = mode;
    disk->save_job.mode = mode;
    disk->picker.job.mode = mode;
}

void disk_save(Disk *disk, Editor *editor, const char *target) {
    /* What was read before the save says nothing about the file after it. */
    if (disk->opening.work.request.kind == OPEN_TO_COMPARE)
        job_cancel(&disk->opening.job);
    editor_prepare_save(editor);
    /* A save that has not begun is outdated by this one. */
    const uint32_t count = disk->to_save.count;
    if (count > 0 && disk->to_save.at[count - 1].document.file == editor->document.file &&
        !disk->to_save.at[count - 1].target.text[0])
        document_free(&disk->to_save.at[--disk->to_save.count].document);
    Save request = {.document = document_copy(&editor->document)};
    (void)snprintf(request.target.text, sizeof request.target.text, "%s", target);
    LIST_PUSH(disk->to_save, request);
}

void disk_open(Disk *disk, const Editor *editor, const char *path) {
    const ReadOptions options = {.mode = editor->live.setup.settings.mode};
    opening_request_with(&disk->opening, OPEN_FILE, path, &options);
}

void disk_open_picture(Disk *disk, const char *path, PictureUse use) {
    opening_request(&disk->opening, OPEN_PICTURE, path);
    disk->opening.next.use = use;
}

void disk_restore(Disk *disk, Message *message) {
    const uint32_t slot = disk->backups.offer.slot;
    if (!backups_take_offer(&disk->backups)) {
        tell(message, "Another window has taken those edits.");
        return;
    }
    opening_request(&disk->opening, OPEN_BACKUP, store_path(disk->backups.folder, slot).text);
    disk->opening.next.slot = slot;
}

static void write_save(void *data) {
    Save *save = data;
    save->is_written =
        write_scene_file(&save->document, save->target.text, &save->file, &save->error);
}

static void take_saved(Disk *disk, Editor *editor, const Save *save, Message *message) {
    Origin *origin = &editor->origins.at[save->document.file];
    tell_saved(message, save->file.path);
    if (!save->target.text[0] && origin->file.may_replace &&
        strcmp(origin->file.path, save->file.path) != 0)
        tell(message, "Another program has changed %.200s, so this was saved to %.700s",
             file_title(&origin->file), save->file.path);
    /* Undo can lead to other documents that came from the same file. */
    for (uint32_t i = 0; i < editor->origins.count && !IS_IN_BROWSER; i++)
        if (strcmp(editor->origins.at[i].file.path, save->file.path) == 0)
            editor->origins.at[i].file.state = FILE_IN_CONFLICT;
    origin->file = save->file;
    picker_note_recent(&disk->picker, save->file.path);
    if (IS_IN_BROWSER)
        return; /* a page never learns whether its download was kept */
    origin_set_contents(origin, &save->document);
    backups_forget(&disk->backups, &save->document);
}

static void update_saves(Disk *disk, Editor *editor, double timeout_us, Message *message) {
    Save *save = &disk->save;
    if (!disk->save_job.is_running && disk->to_save.count > 0) {
        *save = disk->to_save.at[0];
        LIST_REMOVE(disk->to_save, 0);
        save->file = editor->origins.at[save->document.file].file;
        job_start(&disk->save_job, write_save, save);
        timeout_us = greater(timeout_us, SMALL_JOB_US);
    }
    if (!job_collect(&disk->save_job, timeout_us))
        return;
    if (save->is_written)
        take_saved(disk, editor, save, message);
    else
        tell_error(message, "Not saved: %.900s", save->error.text);
    document_free(&save->document);
}

static void keep(Disk *disk, const Editor *editor, const Document *document, uint32_t slide,
                 bool is_saved) {
    BackupContents contents = backup_contents(document, slide, &editor->origins.at[document->file]);
    contents.note.is_saved = is_saved;
    backups_keep(&disk->backups, &contents);
}

bool needs_copy(const Editor *editor) {
    const SceneFile *file = editor_file(editor);
    const bool is_in_page =
        (editor->document.file == 0 || file->bundled_name) && !file->is_restored;
    return !is_in_page || !is_saved(&editor->document, editor_origin(editor));
}

/* The one rule: whatever only this window holds is backed up, and nothing else is. */
static void back_up(Disk *disk, Editor *editor) {
    for (uint32_t i = 0; i < editor->left_unsaved.count; i++) {
        Document *document = &editor->left_unsaved.at[i];
        if (!is_saved(document, &editor->origins.at[document->file])) {
            keep(disk, editor, document, 0, false);
            backups_set_aside(&disk->backups);
        }
        document_free(document);
    }
    editor->left_unsaved.count = 0;
    const bool has_work = editor_has_unsaved_work(editor);
    if (has_work || (disk->backups.keeps_copies && needs_copy(editor) &&
                     entities_only_in(&editor->document, NULL) <= MAX_COPIED_ENTITIES)) {
        keep(disk, editor, &editor->document, editor->live.slide, !has_work);
    } else {
        backups_forget_current(&disk->backups);
        backups_forget(&disk->backups, &editor->document);
    }
}

static void take_backup(Disk *disk, Editor *editor, const Opened *opened) {
    const BackupNote note = backup_read_note(opened->request.input);
    const SceneFile file = file_of_note(&note);
    editor_open(editor, &opened->scene, &file);
    if (!note.is_saved)
        document_free(&editor_origin(editor)->contents);
    BackupContents contents =
        backup_contents(&editor->document, editor->live.slide, editor_origin(editor));
    contents.note.is_saved = note.is_saved;
    backups_resume(&disk->backups, &contents);
    backups_offer_next(&disk->backups, &file);
}

void tell_of_map(Message *message, const MapLayers *report) {
    if (!has_giants_to_ask_about(report) && report->entities > 0) /* else a question says it */
        tell(message, "%.900s File, Layers changes that.", notes_in_a_line(report).text);
}

static void take_file(Disk *disk, Editor *editor, const Opened *opened, Message *message) {
    editor_open(editor, &opened->scene, &opened->file);
    picker_note_recent(&disk->picker, opened->file.path);
    if (opened->file.is_map)
        tell_of_map(message, &opened->scene.layers);
    disk->has_answered_on_map = false;
    const Offer earlier = disk->backups.offer;
    backups_offer_next(&disk->backups, &opened->file);
    if (!is_note_of(&disk->backups.offer.note, &opened->file))
        disk->backups.offer = earlier;
}

static void take_opened(Disk *disk, Editor *editor, const Opened *opened, Message *message) {
    const OpenKind kind = opened->request.kind;
    if (!opened->is_read) {
        tell_error(message, "%s", opened->error.text);
        return;
    }
    if (kind == OPEN_PICTURE) {
        disk->picture = opened;
        return;
    }
    if (!editor_may_open(editor, &opened->scene)) {
        tell_error(message, "A page for students opens no other talk and no other task.");
        return;
    }
    const uint32_t left_before = editor->left_unsaved.count;
    if (kind == OPEN_TO_MERGE) {
        if (editor_merge_map(editor, opened) &&
            opened->request.old_link == opened->scene.setup.settings.map)
            tell_of_map(message, &opened->scene.layers);
    } else if (kind == OPEN_AGAIN) {
        reload_file(editor, opened);
    } else if (kind == OPEN_BACKUP) {
        take_backup(disk, editor, opened);
    } else if (kind == OPEN_TO_EDIT) {
        editor_open(editor, &opened->scene, &opened->file);
        editor->live.is_presenting = false;
    } else {
        take_file(disk, editor, opened, message);
    }
    const char *left = editor->left_unsaved.count > left_before
                           ? "Your unsaved edits have left the screen. Ctrl+Z brings them back."
                           : "";
    if (opened->warnings.count > 0)
        tell_error(message, "%.900s%s%s", opened->warnings.text, *left ? "\n" : "", left);
    else if (*left)
        tell(message, "%s", left);
}

static bool is_saving(const Disk *disk) {
    return disk->save_job.is_running || disk->to_save.count > 0;
}

void disk_update(Disk *disk, Editor *editor, double seconds, Message *message) {
    disk->picture = NULL;
    update_saves(disk, editor, 0, message);
    picker_update(&disk->picker);
    disk->poll_delay -= seconds;
    if (disk->poll_delay <= 0 && !is_saving(disk) && !opening_is_busy(&disk->opening)) {
        disk->poll_delay = POLL_SECONDS;
        watch_poll(&disk->watch, editor_file(editor), &disk->opening);
        backups_check(&disk->backups);
    }
    const Opened *opened = opening_update(&disk->opening);
    if (opened && opened->request.kind != OPEN_PICTURE)
        note_opened(&disk->maps, opened);
    if (opened && opened->request.kind == OPEN_TO_COMPARE)
        watch_take(&disk->watch, editor, opened, message);
    else if (opened)
        take_opened(disk, editor, opened, message);
    back_up(disk, editor);
    backups_update(&disk->backups, seconds, message);
    disk->asks_to_quit &= disk->backups.is_failing;
}

bool disk_is_busy(const Disk *disk) {
    return is_saving(disk) || opening_is_busy(&disk->opening) || disk->backups.job.is_running ||
           picker_is_busy(&disk->picker);
}

bool disk_finish(Disk *disk, Editor *editor, Error *error) {
    Message message = {0};
    while (is_saving(disk))
        update_saves(disk, editor, INFINITY, &message);
    SceneFile *file = editor_file(editor);
    if (!IS_IN_BROWSER && file->state == FILE_INTACT && file_digest(file->path) != file->digest)
        file->state = FILE_LOST;
    back_up(disk, editor);
    *error = message.words;
    return backups_finish(&disk->backups, error) && !message.is_error;
}

bool disk_may_quit(Disk *disk, Editor *editor, Message *message) {
    Error error;
    const bool is_finished = disk_finish(disk, editor, &error);
    disk->asks_to_quit = !is_finished && disk->backups.is_failing;
    if (!is_finished && !disk->asks_to_quit)
        tell_error(message, "%s", error.text);
    return is_finished;
}

void disk_free(Disk *disk) {
    opening_free(&disk->opening);
    picker_free(&disk->picker);
    backups_free(&disk->backups);
    job_free(&disk->save_job);
    document_free(&disk->save.document);
    for (uint32_t i = 0; i < disk->to_save.count; i++)
        document_free(&disk->to_save.at[i].document);
    free(disk->to_save.at);
}
