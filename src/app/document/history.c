#include "app/document/history.h"

enum { MAX_MOMENTS = 200, MAX_KEPT_ENTITIES = 2000000 };

static void empty(Moments *moments) {
    while (moments->count > 0)
        document_free(&moments->at[--moments->count].document);
}

/* Beyond those of the newest moment, which is always kept. */
static uint64_t entities_kept(const Moments *past) {
    uint64_t count = 0;
    for (uint32_t i = 0; i + 1 < past->count; i++)
        count += entities_only_in(&past->at[i].document, &past->at[i + 1].document);
    return count;
}

void history_push(History *history, const Document *document, uint32_t slide,
                  uint32_t slide_after) {
    Moments *past = &history->past;
    empty(&history->future);
    LIST_PUSH(*past, (Moment){document_copy(document), slide, slide_after});
    while (past->count > MAX_MOMENTS || entities_kept(past) > MAX_KEPT_ENTITIES) {
        document_free(&past->at[0].document);
        LIST_REMOVE(*past, 0);
    }
}

bool history_travel(History *history, Document *document, uint32_t *slide, bool forward) {
    Moments *from = forward ? &history->future : &history->past;
    Moments *to = forward ? &history->past : &history->future;
    if (from->count == 0)
        return false;
    const Moment then = from->at[--from->count];
    LIST_PUSH(*to, (Moment){*document, then.other_slide, then.slide});
    *document = then.document;
    *slide = then.slide;
    return true;
}

void history_free(History *history) {
    empty(&history->past);
    empty(&history->future);
    free(history->past.at);
    free(history->future.at);
}
