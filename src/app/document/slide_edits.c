/* Adding, removing and reordering slides. */
#include "app/document/editor.h"

#include <string.h>

/* In a file of 256 MB there is room for this many, with their state. */
enum { MAX_LISTED_ENTITIES = 5000000 };

/* Takes over `next`, as one step that can be undone, and shows that slide of it. */
static void commit(Editor *editor, const Document *next, uint32_t shown) {
    history_push(&editor->history, &editor->document, editor->live.slide, shown);
    document_free(&editor->document);
    editor->document = *next;
    editor->last_gesture = 0;
    if (shown > 0 || editor->live.slide > 0)
        editor_show(editor, shown);
}

static uint32_t place_for_new(const Editor *editor) {
    return 1 + (editor->live.slide > 0 ? editor->live.slide : editor->document.slide_count);
}

/* The new slides get the logo of the page on screen. */
static bool insert(Editor *editor, const Setup *slides, uint32_t count, bool shows_them,
                   Error *error) {
    if (editor->is_for_students)
        return FAIL(error, "A page for students has no editor.");
    if (editor->document.slide_count + count > MAX_SLIDES)
        return FAIL(error, "A talk holds at most 200 slides.");
    const uint32_t number = place_for_new(editor);
    Document next = document_copy(&editor->document);
    for (uint32_t i = 0; i < count; i++) {
        Setup slide = slides[i];
        memcpy(slide.settings.logo, editor->live.setup.settings.logo, ADDRESS_ROOM);
        document_insert_slide(&next, number + i, &slide);
    }
    if (entities_only_in(&next, NULL) > MAX_LISTED_ENTITIES) {
        document_free(&next);
        return FAIL(
            error,
            "With this slide the talk would list more than 5,000,000 entities, too many to save.");
    }
    commit(editor, &next, shows_them ? number : 0);
    return true;
}

/* It borrows the entities. */
static Setup slide_from_screen(const Editor *editor) {
    const LiveScene *live = &editor->live;
    if (live_is_slide_in_edit(live))
        return edited_page(live, document_page(&editor->document, live->slide));
    Setup slide = live->setup;
    live_drop_false_words(live, &slide.settings);
    if (live->is_aimed)
        slide.settings.path.count = 0;
    return slide;
}

bool editor_add_slide(Editor *editor, uint32_t *number, Error *error) {
    const Setup slide = slide_from_screen(editor);
    *number = place_for_new(editor);
    /* The sandbox stays on screen, to be set up for the next slide. */
    return insert(editor, &slide, 1, editor->live.slide > 0, error);
}

bool editor_add_blank_slide(Editor *editor, bool is_text, Error *error) {
    Setup slide = slide_from_screen(editor);
    slide.settings.words = (Words){0};
    slide.settings.speaks_of = USUAL_ASPECTS;
    slide.settings.asks = false;
    slide.settings.task = settings_default().task;
    slide.settings.layout = LAYOUT_STANDARD;
    slide.settings.reveals = false;
    slide.settings.is_hidden = false;
    slide.settings.arrows.count = 0;
    if (is_text)
        slide.settings.view = VIEW_TEXT;
    else if (has_only_words(&slide.settings))
        slide.settings.view = VIEW_SANDBOX;
    return insert(editor, &slide, 1, true, error);
}

bool editor_add_slides_of(Editor *editor, const Scene *scene, Error *error) {
    return scene->slides.count > 0
               ? insert(editor, scene->slides.at, scene->slides.count, true, error)
               : insert(editor, &scene->setup, 1, true, error);
}

void editor_set_logo(Editor *editor, const char *address) {
    Document next = document_copy(&editor->document);
    for (uint32_t number = 0; number <= next.slide_count; number++) {
        const Page *page = editor->document.pages[number];
        Setup setup = page->setup;
        (void)snprintf(setup.settings.logo, ADDRESS_ROOM, "%s", address);
        document_set_page(&next, number, &setup, &page->mode_worlds);
    }
    commit(editor, &next, editor->live.slide);
    (void)snprintf(editor->live.setup.settings.logo, ADDRESS_ROOM, "%s", address);
}

void editor_remove_slide(Editor *editor) {
    const uint32_t number = editor->live.slide;
    if (number == 0)
        return;
    Document next = document_copy(&editor->document);
    document_remove_slide(&next, number);
    commit(editor, &next, number <= next.slide_count ? number : next.slide_count);
}

void editor_move_slide(Editor *editor, uint32_t to) {
    const uint32_t number = editor->live.slide;
    if (number == 0 || to == number || to < 1 || to > editor->document.slide_count)
        return;
    Document next = document_copy(&editor->document);
    document_move_slide(&next, number, to);
    commit(editor, &next, to);
}
