#include "app/document/map_edits.h"

#include "app/document/map_merge.h"

#include <string.h>

typedef struct {
    const MapLink *link; /* of the worlds to change */
    const Setup *old, *fresh;
    bool replaces_art;
} MapChange;

/* The caller frees it. A picture that the user has put under the world stays. */
static Setup changed_world(const MapChange *change, const Setup *mine) {
    Setup setup = merged_map(change->old, mine, change->fresh);
    Settings *settings = &setup.settings;
    settings->map = change->fresh->settings.map;
    if (has_art(settings) ? change->replaces_art : !settings->backdrop[0])
        memcpy(settings->backdrop, change->fresh->settings.backdrop, sizeof settings->backdrop);
    return setup;
}

static void change_page(Document *document, uint32_t number, const MapChange *change) {
    const Page *page = document->pages[number];
    Setup setup = changed_world(change, &page->setup);
    ModeWorlds worlds = {0};
    mode_worlds_share(&worlds, &page->mode_worlds);
    for (Mode mode = 0; mode < MODES; mode++) {
        if (!worlds.of[mode])
            continue;
        const Setup *kept = &worlds.of[mode]->setup;
        const bool is_shown = mode == setup.settings.mode && same_world(kept, &page->setup);
        Setup other = is_shown ? setup_stored(&setup) : changed_world(change, kept);
        (void)mode_worlds_keep(&worlds, &other, worlds.is_derived[mode]);
        setup_free(&other);
    }
    document_set_page(document, number, &setup, &worlds);
    mode_worlds_share(&worlds, NULL);
    setup_free(&setup);
}

/* What the edits were made on is known exactly while the map is the document's own file. */
static MapChange change_of(const Editor *editor, const Opened *opened, bool is_own_file) {
    const Document *contents = &editor_origin(editor)->contents;
    MapChange change = {opened->request.old_link, &opened->old_map.setup, &opened->scene.setup,
                        is_own_file || !opened->scene.layers.lacks_images};
    if (!opened->old_map.is_map)
        change.old = change.fresh;
    if (is_own_file && !document_is_empty(contents) &&
        document_page(contents, 0)->settings.map == change.link)
        change.old = document_page(contents, 0);
    return change;
}

bool editor_merge_map(Editor *editor, const Opened *opened) {
    const SceneFile *file = editor_file(editor);
    const bool is_own_file = file->is_map && strcmp(file->path, opened->file.path) == 0;
    const MapChange change = change_of(editor, opened, is_own_file);
    const bool has_same_choices = change.link == change.fresh->settings.map;
    Document next = document_copy(&editor->document);
    for (uint32_t number = 0; number <= next.slide_count; number++)
        if (document_page(&next, number)->settings.map == change.link &&
            (has_same_choices || number == editor->live.slide))
            change_page(&next, number, &change);
    if (documents_equal(&next, &editor->document)) {
        document_free(&next);
        return false;
    }
    if (is_own_file)
        next.file = editor_add_origin(editor, &opened->scene, &opened->file);
    editor_commit(editor, &next);
    return true;
}
