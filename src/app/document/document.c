#include "app/document/document.h"

#include "scene/fields.h"

#include <assert.h>

static _Atomic uint32_t last_version;

static uint32_t new_version(void) {
    return ++last_version;
}

uint32_t latest_version(void) {
    return last_version;
}

/* `earlier` is the page that it is an edit of, or NULL. */
static Page *make_page(const Setup *setup, const Page *earlier) {
    Page *page = allocate(1, sizeof *page);
    page->setup = setup_stored(setup);
    page->holders = 1;
    page->serial = new_version();
    page->lineage = earlier ? earlier->lineage : page->serial;
    return page;
}

static void let_go_of(Page *page) {
    if (!page || --page->holders > 0)
        return;
    mode_worlds_share(&page->mode_worlds, NULL);
    setup_free(&page->setup);
    free(page);
}

void mode_worlds_share(ModeWorlds *worlds, const ModeWorlds *source) {
    const ModeWorlds old = *worlds;
    *worlds = source ? *source : (ModeWorlds){0};
    for (Mode mode = 0; mode < MODES; mode++) {
        if (worlds->of[mode])
            worlds->of[mode]->holders++;
        let_go_of(old.of[mode]);
    }
}

const Setup *mode_worlds_keep(ModeWorlds *worlds, const Setup *setup, bool is_derived) {
    const Mode mode = setup->settings.mode;
    Page *old = worlds->of[mode];
    worlds->of[mode] = make_page(setup, NULL);
    worlds->is_derived[mode] = is_derived;
    let_go_of(old);
    return &worlds->of[mode]->setup;
}

const Setup *saved_world(const Page *page, Mode mode) {
    const ModeWorlds *worlds = &page->mode_worlds;
    if (mode == page->setup.settings.mode)
        return &page->setup;
    return worlds->of[mode] && !worlds->is_derived[mode] ? &worlds->of[mode]->setup : NULL;
}

Document document_of_scene(const Scene *scene) {
    Document document = {.pages = {make_page(&scene->setup, NULL)},
                         .slide_count = scene->slides.count,
                         .opens_on_scene = scene->is_snapshot,
                         .opening_slide = scene->slide,
                         .version = new_version()};
    for (uint32_t i = 0; i < scene->slides.count; i++)
        document.pages[i + 1] = make_page(&scene->slides.at[i], NULL);
    for (uint32_t i = 0; i < scene->other_modes.count; i++) {
        const OtherMode *other = &scene->other_modes.at[i];
        (void)mode_worlds_keep(&document.pages[other->slide]->mode_worlds, &other->setup, false);
    }
    return document;
}

Scene scene_of_document(const Document *document) {
    Scene scene = {.setup = setup_stored(document_page(document, 0)),
                   .slide = document->opening_slide,
                   .is_snapshot = document->opens_on_scene};
    for (uint32_t number = 1; number <= document->slide_count; number++)
        LIST_PUSH(scene.slides, setup_stored(document_page(document, number)));
    for (uint32_t number = 0; number <= document->slide_count; number++) {
        for (Mode mode = 0; mode < MODES; mode++) {
            const Setup *world = saved_world(document->pages[number], mode);
            if (world && world != document_page(document, number))
                LIST_PUSH(scene.other_modes, (OtherMode){setup_stored(world), number});
        }
    }
    return scene;
}

Document document_copy(const Document *document) {
    for (uint32_t number = 0; number <= document->slide_count; number++)
        document->pages[number]->holders++;
    return *document;
}

void document_free(Document *document) {
    for (uint32_t number = 0; number <= document->slide_count; number++) {
        let_go_of(document->pages[number]);
        document->pages[number] = NULL;
    }
    document->slide_count = 0;
}

uint32_t shown_slide_beside(const Document *document, uint32_t slide, bool forward) {
    while (forward ? slide < document->slide_count : slide > 1) {
        slide = forward ? slide + 1 : slide - 1;
        if (!document_page(document, slide)->settings.is_hidden)
            return slide;
    }
    return 0;
}

uint32_t shown_slide_near(const Document *document, uint32_t slide) {
    if (slide == 0 || !document_page(document, slide)->settings.is_hidden)
        return slide;
    const uint32_t next = shown_slide_beside(document, slide, true);
    const uint32_t near = next > 0 ? next : shown_slide_beside(document, slide, false);
    return near > 0 ? near : slide;
}

void document_set_page(Document *document, uint32_t number, const Setup *setup,
                       const ModeWorlds *mode_worlds) {
    Page *old = document->pages[number];
    document->pages[number] = make_page(setup, old);
    mode_worlds_share(&document->pages[number]->mode_worlds, mode_worlds);
    let_go_of(old);
    document->version = new_version();
    if (number > 0 && number == document->opening_slide) {
        /* Page 0 is now an older state of that slide. */
        document->opens_on_scene = false;
        document->opening_slide = 0;
    }
}

void document_insert_slide(Document *document, uint32_t number, const Setup *setup) {
    assert(document->slide_count < MAX_SLIDES && number >= 1);
    document->slide_count++;
    for (uint32_t later = document->slide_count; later > number; later--)
        document->pages[later] = document->pages[later - 1];
    document->pages[number] = make_page(setup, NULL);
    document->version = new_version();
    if (document->opening_slide >= number)
        document->opening_slide++;
}

/* Page 0 can stand for a slide only while that keeps its number. */
static void note_new_order(Document *document) {
    document->version = new_version();
    if (document->opening_slide == 0)
        return;
    document->opens_on_scene = false;
    document->opening_slide = 0;
}

void document_move_slide(Document *document, uint32_t from, uint32_t to) {
    Page *moved = document->pages[from];
    for (; from < to; from++)
        document->pages[from] = document->pages[from + 1];
    for (; from > to; from--)
        document->pages[from] = document->pages[from - 1];
    document->pages[to] = moved;
    note_new_order(document);
}

void document_remove_slide(Document *document, uint32_t number) {
    document_move_slide(document, number, document->slide_count);
    let_go_of(document->pages[document->slide_count]);
    document->pages[document->slide_count--] = NULL;
}

bool same_entities(const Setup *a, const Setup *b) {
    if (a->world.is_generated || b->world.is_generated)
        return a->world.is_generated == b->world.is_generated &&
               same_generator(&a->settings, &b->settings);
    /* Lists that are not shared count as different, which spares going through them. */
    return a->world.entities == b->world.entities && worlds_equal(&a->world, &b->world);
}

bool stored_alike(const Setup *a, const Setup *b) {
    return same_world(a, b) && settings_equal(&a->settings, &b->settings);
}

static bool setups_equal(const Setup *a, const Setup *b) {
    if (a == b || !a || !b)
        return a == b;
    if (!settings_equal(&a->settings, &b->settings) ||
        a->world.is_generated != b->world.is_generated)
        return false;
    return walls_equal(a->world.walls, b->world.walls) &&
           (a->world.is_generated || worlds_equal(&a->world, &b->world));
}

bool documents_equal(const Document *a, const Document *b) {
    if (document_is_empty(a) || document_is_empty(b) || a->slide_count != b->slide_count)
        return false;
    for (uint32_t number = 0; number <= a->slide_count; number++) {
        if (document_page(a, number)->settings.mode != document_page(b, number)->settings.mode)
            return false;
        for (Mode mode = 0; mode < MODES; mode++)
            if (!setups_equal(saved_world(a->pages[number], mode),
                              saved_world(b->pages[number], mode)))
                return false;
    }
    return true;
}

static bool holds(const Document *document, uint32_t end, const aoe_entity *entities) {
    for (uint32_t number = 0; number < end; number++)
        if (document_page(document, number)->world.entities == entities)
            return true;
    return false;
}

uint64_t entities_only_in(const Document *document, const Document *other) {
    uint64_t count = 0;
    for (uint32_t number = 0; number <= document->slide_count; number++) {
        const World *world = &document_page(document, number)->world;
        if (world->count > 0 && !holds(document, number, world->entities) &&
            !(other && holds(other, other->slide_count + 1, world->entities)))
            count += world->count;
    }
    return count;
}
