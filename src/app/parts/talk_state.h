/* What the editor and the speaker's window show of a talk as a whole. */
#pragma once

#include "app/document/document.h"
#include "app/state/window_state.h"
#include "canvas/canvas.h"

enum { THUMBNAIL_WIDTH = 480, THUMBNAIL_HEIGHT = 270 };

typedef struct {
    uint32_t lineage, serial; /* of the page that it shows */
    bool is_light, lacks_chart;
    bool has_problems; /* not all of it could be drawn as it is written */
    Bitmap *bitmap;
} Thumbnail;

/* The oldest first. */
typedef LIST(Thumbnail) Thumbnails;

/* The latest picture of that slide, which may be an edit or two behind. NULL if there is none. */
static inline Thumbnail *thumbnail_of(const Thumbnails *thumbnails, const Page *page) {
    for (uint32_t i = 0; i < thumbnails->count; i++)
        if (thumbnails->at[i].lineage == page->lineage)
            return &thumbnails->at[i];
    return NULL;
}

/* Where the screen is in a talk. */
typedef struct {
    uint32_t slide, slide_count;
    uint32_t bookmark; /* the slide of an interrupted talk, or 0 */
} TalkPlace;

typedef struct {
    const Document *document;
    const Thumbnails *thumbnails;
    const WindowState *window;
    const LiveScene *scene;
    TalkPlace place;
    const Origin *origin;

} Talk;
