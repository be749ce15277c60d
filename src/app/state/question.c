#include "app/state/question.h"

#include "app/ui/markup/markup.h"

#include <time.h>

static Error words_of_offer(const BackupNote *note, bool is_own) {
    Error words = {"There are unsaved edits from last time."};
    const time_t seconds = (time_t)note->time;
    const struct tm *local = localtime(&seconds);
    char when[64];
    if (note->time == 0 || !local || strftime(when, sizeof when, "%Y-%m-%d %H:%M", local) == 0)
        return words;
    const char *name =
        is_own || IS_IN_BROWSER ? path_name(note->document.text) : note->document.text;
    const Label title = plain_title(note->title.text);
    if (title.text[0] && name[0])
        error_set(&words, "“%s”: unsaved edits to %.400s were left at %s by %s.", title.text, name,
                  when, note->owner.text);
    else if (title.text[0])
        error_set(&words, "“%s”: unsaved edits were left at %s by %s.", title.text, when,
                  note->owner.text);
    else if (name[0])
        error_set(&words, "Unsaved edits to %.600s were left at %s by %s.", name, when,
                  note->owner.text);
    else
        error_set(&words, "An unsaved scene was left at %s by %s.", when, note->owner.text);
    return words;
}

static Question question_on_map(const Disk *disk, const Editor *editor) {
    const Setup *setup = &editor->live.setup;
    const MapLayers *report = &editor_file(editor)->options.layers;
    Question question = {.kind = QUESTION_NONE};
    if (!editor_file(editor)->is_map || disk->has_answered_on_map || editor->live.is_presenting ||
        !setup->world.is_custom || !mode_has(setup->settings.mode, FEATURE_WALLS))
        return question;
    if (has_giants_to_ask_about(report)) {
        question = (Question){QUESTION_GIANTS, .yes = "Leave them out", .no = "Keep them"};
        error_set(&question.words, "%.600s %s: spawn areas and triggers spoil every figure.",
                  notes_in_a_line(report).text, giants_text(report).text);
    } else if (report->entities == 0 && setup->world.count == 0) {
        question = (Question){QUESTION_EMPTY_MAP, .yes = "Scatter a crowd", .no = "No"};
        error_set(&question.words,
                  "%.600s The map has no entities. Scatter a crowd on its open floor?",
                  notes_in_a_line(report).text);
    }
    return question;
}

Question question_of(const Disk *disk, const Editor *editor) {
    const SceneFile *file = editor_file(editor);
    if (disk->asks_to_quit) {
        Question question = {QUESTION_QUIT, .yes = "Quit and lose them", .no = "Save as"};
        error_set(&question.words, "Your edits are neither saved nor backed up: %.900s.",
                  disk->backups.failure.text);
        return question;
    }
    if (disk->watch.asks_of_conflict && file->state == FILE_IN_CONFLICT) {
        Question question = {QUESTION_CONFLICT, .yes = "Load the file", .no = "Save as"};
        error_set(&question.words, "Another program has changed %.200s. Your edits are still here.",
                  file_title(file));
        return question;
    }
    /* A room is not shown the backups of other documents. */
    const Offer *offer = &disk->backups.offer;
    const bool is_own = is_note_of(&offer->note, file);
    if (offer->slot > 0 && !editor_is_locked(editor) &&
        (is_own || offer->note.time == 0 || !editor->live.is_presenting))
        return (Question){QUESTION_RESTORE, words_of_offer(&offer->note, is_own), "Restore",
                          "Discard"};
    return question_on_map(disk, editor);
}

void question_dismiss(Disk *disk, QuestionKind kind) {
    if (kind == QUESTION_QUIT)
        disk->asks_to_quit = false;
    if (kind == QUESTION_CONFLICT)
        disk->watch.asks_of_conflict = false;
    if (kind == QUESTION_GIANTS || kind == QUESTION_EMPTY_MAP)
        disk->has_answered_on_map = true;
    if (kind == QUESTION_RESTORE)
        disk->backups.offer = (Offer){0}; /* until the next start */
}
