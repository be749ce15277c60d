/* The user's scene and its slides, as data. Nothing here knows what is on screen.
 *
 * A document is a list of pages: page 0 is the scene, and the others are its slides. A page never
 * changes once it is made, so documents share their pages, and a copy for undo or for a job that
 * saves costs only the list. */
#pragma once

#include "scene/scene.h"

typedef struct Page Page;

/* The worlds that a page has had in each mode. A zeroed one has none. */
typedef struct {
    Page *of[MODES];
    bool is_derived[MODES]; /* it was made from another mode's, and has not been changed since */
} ModeWorlds;

struct Page {
    Setup setup; /* in its stored form */
    _Atomic uint32_t holders;
    uint32_t serial;  /* no other page has it */
    uint32_t lineage; /* the pages that edits make of it have the same */
    ModeWorlds mode_worlds;
};

/* Makes `worlds` share those of `source`, which may be NULL for none. */
void mode_worlds_share(ModeWorlds *worlds, const ModeWorlds *source);

/* Stores the setup as the world of its mode, and gives the stored one. */
const Setup *mode_worlds_keep(ModeWorlds *worlds, const Setup *setup, bool is_derived);

/* The world that is saved for a mode, or NULL. A derived one can be made again, and is not. */
const Setup *saved_world(const Page *page, Mode mode);

typedef struct Document {
    Page *pages[1 + MAX_SLIDES];
    uint32_t slide_count;

    /* Such a file opens on page 0, which then stands for this slide, or with 0 for itself. */
    bool opens_on_scene;
    uint32_t opening_slide;

    uint32_t file;    /* its place in the editor's list of origins, which edits do not change */
    uint32_t version; /* documents with the same number are equal */

} Document;

/* Pages that are made from now on have higher serials than this. */
uint32_t latest_version(void);

/* Both share the entities. */
Document document_of_scene(const Scene *scene);
Scene scene_of_document(const Document *document);

Document document_copy(const Document *document);
void document_free(Document *document);

/* A zeroed or a freed one is. */
static inline bool document_is_empty(const Document *document) {
    return document->pages[0] == NULL;
}

static inline const Setup *document_page(const Document *document, uint32_t number) {
    return &document->pages[number]->setup;
}

/* The next or the previous slide that is not hidden, or 0 if there is none. */
uint32_t shown_slide_beside(const Document *document, uint32_t slide, bool forward);
/* This slide, or if it is hidden the nearest that is not. If all are hidden it is this one. */
uint32_t shown_slide_near(const Document *document, uint32_t slide);

/* These give the document a new version. */
void document_set_page(Document *document, uint32_t number, const Setup *setup,
                       const ModeWorlds *mode_worlds);
void document_remove_slide(Document *document, uint32_t number);
void document_move_slide(Document *document, uint32_t from, uint32_t to);
void document_insert_slide(Document *document, uint32_t number, const Setup *setup);

/* Whether the two have the same contents. The page that they open on does not count. */
bool documents_equal(const Document *a, const Document *b);

/* Whether the two would be saved alike. Lists that are not shared count as different. */
bool stored_alike(const Setup *a, const Setup *b);
bool same_entities(const Setup *a, const Setup *b);

static inline bool same_world(const Setup *a, const Setup *b) {
    return same_entities(a, b) && walls_equal(a->world.walls, b->world.walls);
}

/* The listed entities that `document` holds and `other` does not. `other` may be NULL. */
uint64_t entities_only_in(const Document *document, const Document *other);
