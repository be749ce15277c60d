/* Undo and redo, as the documents before and after each edit. */
#pragma once

#include "app/document/document.h"

enum { MAX_UNDO_EDITS = 200, MAX_UNDO_ENTITIES = 10000000 };

typedef struct {
    Document document;
    uint32_t slide;        /* to show with it */
    uint64_t own_entities; /* in the past: listed ones that the next entry does not hold */
    uint32_t other_slide;  /* to show with the document on the other side of the edit */
} UndoEntry;

typedef LIST(UndoEntry) UndoEntries;

/* A zeroed History is empty. */
typedef struct {
    UndoEntries past, future;
    bool is_cut_short; /* its oldest entries have made way */
} History;

/* Keeps a copy of the document that an edit is about to change, or to replace. `slide` is on screen
 * before it and `slide_after` afterwards. The oldest make way when there are many, or large ones.
 */
void history_push(History *history, const Document *document, uint32_t slide, uint32_t slide_after);

/* Exchanges the document for the previous or the next, which must exist. Gives the slide to show.
 */
uint32_t history_travel(History *history, Document *document, bool forward);

/* Whether undo or redo can lead to a document of that file. */
bool history_has_file(const History *history, uint32_t file);

void history_free(History *history);
