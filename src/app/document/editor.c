#include "app/document/editor.h"

#include "scene/fields.h"

static void set_aside(Editor *editor) {
    if (editor_has_unsaved_work(editor))
        LIST_PUSH(editor->left_unsaved, document_copy(&editor->document));
}

static void take_mode_worlds(Editor *editor) {
    mode_worlds_share(&editor->mode_worlds,
                      &editor->document.pages[editor->live.slide]->mode_worlds);
}

/* A slide's words are edited together with its experiment. The sandbox's are not, so they speak of
 * what the file holds. */
static const Setup *written_page(const Editor *editor) {
    const Setup *page = document_page(&editor->document, editor->live.slide);
    const Document *contents = &editor_origin(editor)->contents;
    if (editor->live.slide > 0 || document_is_empty(contents))
        return page;
    const Setup *in_file = document_page(contents, 0);
    return part_is_equal(&page->settings, &in_file->settings, PART_OF_WORDS) ? in_file : page;
}

static void take_premise(Editor *editor) {
    Premise *premise = &editor->live.premise;
    const Setup *written = written_page(editor);
    const uint32_t motions = premise->motions;
    *premise = premise_of(written);
    premise->motions = motions;
    premise->has_other_entities =
        !same_entities(written, document_page(&editor->document, editor->live.slide));
}

void editor_show(Editor *editor, uint32_t number) {
    live_show(&editor->live, document_page(&editor->document, number), number);
    take_mode_worlds(editor);
    take_premise(editor);
    editor->changes = 0;
    editor->last_gesture = 0;
}

static void drop_bookmark(Editor *editor) {
    document_free(&editor->bookmark.talk);
    editor->bookmark.slide = 0;
}

/* Takes over `next`, and shows that slide of it. */
static void replace_document(Editor *editor, const Document *next, uint32_t slide_after) {
    if (!document_is_empty(&editor->document)) {
        if (!documents_equal(&editor->document, next))
            set_aside(editor);
        history_push(&editor->history, &editor->document, editor->live.slide, slide_after);
    }
    document_free(&editor->document);
    editor->document = *next;
    editor_show(editor, slide_after);
}

static bool is_in_use(const Editor *editor, uint32_t file) {
    return file == editor->document.file || history_has_file(&editor->history, file) ||
           (editor->bookmark.slide > 0 && file == editor->bookmark.talk.file);
}

uint32_t editor_add_origin(Editor *editor, const Scene *scene, const SceneFile *file) {
    Document contents = document_of_scene(scene);
    contents.file = editor->origins.count;
    LIST_PUSH(editor->origins, (Origin){*file, contents});
    return contents.file;
}

static void free_unused_origins(Editor *editor) {
    for (uint32_t i = 0; i < editor->origins.count; i++)
        if (!is_in_use(editor, i))
            document_free(&editor->origins.at[i].contents);
}

static void open_on_slide(Editor *editor, const Scene *scene, const SceneFile *file,
                          uint32_t slide) {
    const uint32_t origin = editor_add_origin(editor, scene, file);
    const Document document = document_copy(&editor->origins.at[origin].contents);
    replace_document(editor, &document, slide);
    free_unused_origins(editor);
}

void editor_commit(Editor *editor, const Document *next) {
    const uint32_t slide = editor->live.slide;
    history_push(&editor->history, &editor->document, slide, slide);
    document_free(&editor->document);
    editor->document = *next;
    editor_show(editor, slide);
    free_unused_origins(editor);
}

void editor_open(Editor *editor, const Scene *scene, const SceneFile *file) {
    LiveScene *live = &editor->live;
    if (live->is_presenting && live->slide > 0 && editor->bookmark.slide == 0)
        editor->bookmark = (Bookmark){document_copy(&editor->document), live->slide};
    const bool starts_talk =
        scene->slides.count > 0 && !scene->is_snapshot && scene->edited_slide == 0;
    const bool is_snapshot = scene->is_snapshot && scene->edited_slide == 0;
    open_on_slide(editor, scene, file, starts_talk ? 1 : scene->edited_slide);
    editor_set_presenting(editor, starts_talk);
    if (is_snapshot && scene->slide > 0) {
        /* Page 0 is that slide as it stood on screen. The first edit stores it there. */
        live->slide = scene->slide;
        take_mode_worlds(editor);
        take_premise(editor);
        live->has_own_entities = live->setup.world.is_custom || live->setup.world.walls;
    }
}

void editor_reload(Editor *editor, const Scene *scene, const SceneFile *file) {
    uint32_t slide = (uint32_t)lesser(editor->live.slide, scene->slides.count);
    if (slide == 0 && scene->slides.count > 0 && !scene->is_snapshot)
        slide = 1;
    open_on_slide(editor, scene, file, slide);
}

bool editor_may_open(const Editor *editor, const Scene *scene) {
    bool is_talk = scene->slides.count > 0;
    for (uint32_t number = 0; number <= last_setup(scene); number++)
        is_talk |= has_task(&setup_at(scene, number)->settings);
    return !editor->is_for_students || !is_talk;
}

void editor_forget_past(Editor *editor) {
    history_free(&editor->history);
    editor->history = (History){0};
    if (!editor->is_for_students)
        drop_bookmark(editor);
    free_unused_origins(editor);
}

bool editor_return_to_talk(Editor *editor) {
    Bookmark *bookmark = &editor->bookmark;
    if (bookmark->slide == 0)
        return false;
    const Document talk = document_copy(&bookmark->talk);
    replace_document(editor, &talk, bookmark->slide);
    editor->live.is_presenting = true;
    drop_bookmark(editor);
    return true;
}

void editor_set_presenting(Editor *editor, bool is_presenting) {
    LiveScene *live = &editor->live;
    const bool was_presenting = live->is_presenting;
    is_presenting |= editor_is_locked(editor);
    live->is_presenting = is_presenting;
    live->is_revealed &= was_presenting == is_presenting;
    if (is_presenting && !was_presenting) {
        live->holds_cast = live->setup.settings.asks;
        live->body_steps = 0;
    }
    const uint32_t wanted = live->slide > 0 ? live->slide : editor->document.slide_count > 0;
    const uint32_t shown = shown_slide_near(&editor->document, wanted);
    if (is_presenting && shown != live->slide)
        editor_show(editor, shown);
    if (is_presenting || !was_presenting || live->slide == 0)
        return;
    /* What is edited must be what is stored. A slide that was only aimed at keeps its step. */
    const Settings *stored = &document_page(&editor->document, live->slide)->settings;
    if (live->is_played_with || live->has_own_entities ||
        !same_generator(stored, &live->setup.settings))
        editor_show(editor, live->slide);
    live->setup.settings = *stored;
    live->is_aimed = false;
}

Setup edited_page(const LiveScene *live, const Setup *page) {
    const bool is_other_world =
        live->has_own_entities || !same_generator(&live->setup.settings, &page->settings);
    return (Setup){live->setup.settings, is_other_world ? live->setup.world : page->world};
}

/* Whether a generated world takes the place of entities that were listed or placed by hand. */
static bool replaces_entities(const Setup *next, const Setup *page) {
    return next->world.is_generated && page->world.is_custom &&
           next->settings.mode == page->settings.mode;
}

void editor_store_changes(Editor *editor, uint32_t gesture) {
    LiveScene *live = &editor->live;
    Document *document = &editor->document;
    const uint32_t changes = editor->changes;
    editor->changes = 0;
    if (changes == 0)
        return;
    live->has_own_entities |= (changes & CHANGED_WORLD) != 0;
    if (live->is_presenting && live->slide > 0) {
        live->is_played_with = true;
        live->premise.has_other_entities = live->has_own_entities;
        return;
    }
    const Setup *page = document_page(document, live->slide);
    Setup edited = edited_page(live, page);
    const bool is_new_world = edited.world.is_generated && !same_entities(&edited, page);
    const bool has_old_words = !(changes & CHANGED_WORDS);
    if (is_new_world && has_old_words && editor_file(editor)->bundled_name &&
        document->slide_count == 0) {
        /* Our caption was about the old world. */
        edited.settings.words = (Words){0};
        live->setup.settings.words = (Words){0};
    }
    if (replaces_entities(&edited, page))
        set_aside(editor);
    if (gesture != editor->last_gesture)
        history_push(&editor->history, document, live->slide, live->slide);
    editor->last_gesture = gesture;
    document_set_page(document, live->slide, &edited, &editor->mode_worlds);
    live->has_own_entities = false;
    take_premise(editor);
}

bool editor_undo(Editor *editor, bool forward) {
    LiveScene *live = &editor->live;
    if (live->is_played_with && !forward) {
        editor_show(editor, live->slide);
        return true;
    }
    const UndoEntries *entries = forward ? &editor->history.future : &editor->history.past;
    if (entries->count == 0)
        return false;
    const UndoEntry *entry = &entries->at[entries->count - 1];
    const bool keeps_file = entry->document.file == editor->document.file;
    const Setup *page = document_page(&entry->document, entry->slide);
    if (!keeps_file ||
        (forward && replaces_entities(page, document_page(&editor->document, entry->other_slide))))
        set_aside(editor);
    const bool keeps_world = keeps_file && entry->slide == live->slide && !live->is_played_with &&
                             !live->has_own_entities &&
                             page->world.walls == live->setup.world.walls &&
                             same_entities(page, document_page(&editor->document, live->slide)) &&
                             same_generator(&page->settings, &live->setup.settings);

    const uint32_t slide = history_travel(&editor->history, &editor->document, forward);
    if (keeps_world) {
        live->setup.settings = page->settings;
        live->setup.world.bounds = settings_bounds(&page->settings);
        take_mode_worlds(editor);
        take_premise(editor);
    } else {
        editor_show(editor, slide);
    }

    if (editor->bookmark.slide > 0 && editor->bookmark.talk.file == editor->document.file) {
        drop_bookmark(editor);
        live->is_presenting = true;
    }
    editor->last_gesture = 0;
    return true;
}

void editor_prepare_save(Editor *editor) {
    LiveScene *live = &editor->live;
    Document *document = &editor->document;
    editor->last_gesture = 0;
    if (live->slide > 0) {
        document->opens_on_scene &=
            document->opening_slide > 0; /* a talk opens on its first slide */
        return;
    }
    if (editor_file(editor)->bundled_name) /* the user's own words are never dropped */
        live_drop_false_words(live, &live->setup.settings);
    live->premise = premise_of(&live->setup);
    if (!stored_alike(&live->setup, document_page(document, 0)))
        document_set_page(document, 0, &live->setup, &editor->mode_worlds);
    document->opens_on_scene = true;
    document->opening_slide = 0;
}

void editor_free(Editor *editor) {
    document_free(&editor->document);
    setup_free(&editor->live.setup);
    mode_worlds_share(&editor->mode_worlds, NULL);
    history_free(&editor->history);
    drop_bookmark(editor);
    for (uint32_t i = 0; i < editor->left_unsaved.count; i++)
        document_free(&editor->left_unsaved.at[i]);
    free(editor->left_unsaved.at);
    for (uint32_t i = 0; i < editor->origins.count; i++)
        document_free(&editor->origins.at[i].contents);
    free(editor->origins.at);
}
