#include "app/document/history.h"

static void empty(UndoEntries *entries) {
    while (entries->count > 0)
        document_free(&entries->at[--entries->count].document);
}

/* Beyond those of the newest entry, which is always kept. */
static uint64_t entities_kept(const UndoEntries *past) {
    uint64_t count = 0;
    for (uint32_t i = 0; i + 1 < past->count; i++)
        count += past->at[i].own_entities;
    return count;
}

static void add_entry(UndoEntries *entries, const Document *document, uint32_t slide,
                      uint32_t other_slide) {
    if (entries->count > 0) {
        UndoEntry *last = &entries->at[entries->count - 1];
        last->own_entities = entities_only_in(&last->document, document);
    }
    LIST_PUSH(*entries,
              (UndoEntry){.document = *document, .slide = slide, .other_slide = other_slide});
}

void history_push(History *history, const Document *document, uint32_t slide,
                  uint32_t slide_after) {
    UndoEntries *past = &history->past;
    empty(&history->future);
    const Document copy = document_copy(document);
    add_entry(past, &copy, slide, slide_after);
    while (past->count > MAX_UNDO_EDITS || entities_kept(past) > MAX_UNDO_ENTITIES) {
        document_free(&past->at[0].document);
        LIST_REMOVE(*past, 0);
        history->is_cut_short = true;
    }
}

uint32_t history_travel(History *history, Document *document, bool forward) {
    UndoEntries *from = forward ? &history->future : &history->past;
    UndoEntries *to = forward ? &history->past : &history->future;
    const UndoEntry then = from->at[--from->count];
    add_entry(to, document, then.other_slide, then.slide);
    *document = then.document;
    return then.slide;
}

static bool has_file(const UndoEntries *entries, uint32_t file) {
    for (uint32_t i = 0; i < entries->count; i++)
        if (entries->at[i].document.file == file)
            return true;
    return false;
}

bool history_has_file(const History *history, uint32_t file) {
    return has_file(&history->past, file) || has_file(&history->future, file);
}

void history_free(History *history) {
    empty(&history->past);
    empty(&history->future);
    free(history->past.at);
    free(history->future.at);
}
