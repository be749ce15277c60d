/* Joins the document to the screen.
 *
 * Actions change only the live scene, and say what they have changed. While a slide is presented
 * that is play, and leaving the slide undoes it. At any other time it is an edit: it is stored in
 * the page, and can be undone. */
#pragma once

#include "app/document/history.h"
#include "app/document/live_scene.h"
#include "app/document/origin.h"

/* A talk that another scene has interrupted. */
typedef struct {
    Document talk;
    uint32_t slide; /* 0 if there is none */
} Bookmark;

/* What an action may change in the live scene. Each is a bit. */
typedef enum {
    CHANGED_SETTINGS = 1,
    CHANGED_WORDS = 2,
    CHANGED_WORLD = 4 /* entities, walls or buildings were changed by hand, or replaced */
} Change;

/* A zeroed Editor waits for editor_open. */
typedef struct {
    Document document;
    LiveScene live;
    ModeWorlds mode_worlds; /* the live scene's, which an edit stores with it */
    uint32_t changes;       /* of Change: those that editor_store_changes has yet to see */
    History history;
    uint32_t last_gesture;       /* the one that made the last edit */
    LIST(Origin) origins;        /* of every document that has been open */
    LIST(Document) left_unsaved; /* they have left the screen, and wait for a backup of their own */
    Bookmark bookmark;
    bool locks_first;     /* the first document can only be presented */
    bool is_for_students; /* no other talk can be opened or made */
} Editor;

/* Replaces the document, which can be undone unless it is the first. A talk starts presenting. */
void editor_open(Editor *editor, const Scene *scene, const SceneFile *file);

/* The same, staying on the slide. */
void editor_reload(Editor *editor, const Scene *scene, const SceneFile *file);

/* Gives the number of a new origin, which holds the scene. */
uint32_t editor_add_origin(Editor *editor, const Scene *scene, const SceneFile *file);

/* Takes over `next` as an edit that can be undone, and stays on the slide. */
void editor_commit(Editor *editor, const Document *next);

static inline Origin *editor_origin(const Editor *editor) {
    return &editor->origins.at[editor->document.file];
}

static inline SceneFile *editor_file(const Editor *editor) {
    return &editor_origin(editor)->file;
}

static inline bool editor_is_locked(const Editor *editor) {
    return editor->locks_first && editor->document.file == 0;
}

static inline bool editor_has_unsaved_work(const Editor *editor) {
    return is_unsaved_work(&editor->document, editor_origin(editor));
}

/* Shows a page as it is stored. */
void editor_show(Editor *editor, uint32_t number);
void editor_set_presenting(Editor *editor, bool is_presenting);

/* A scene with a task counts as a talk, since it would give a homework's answers away. */
bool editor_may_open(const Editor *editor, const Scene *scene);

/* Makes the document the first, as far as undo goes. Only a locked talk keeps its bookmark. */
void editor_forget_past(Editor *editor);

/* Goes back to the bookmark, if there is one. */
bool editor_return_to_talk(Editor *editor);

/* The page with the live settings. Its entities stay as they were stored, however far time has
 * moved them, unless they have been changed by hand. It borrows them. */
Setup edited_page(const LiveScene *live, const Setup *page);

/* Says what is changed in the live scene, and gives its setup to make that change in. */
static inline Setup *editor_change(Editor *editor, Change change) {
    editor->changes |= change;
    return &editor->live.setup;
}

/* Call after each action. Changes with the same `gesture`, such as those of one drag, are undone
 * together. */
void editor_store_changes(Editor *editor, uint32_t gesture);

bool editor_undo(Editor *editor, bool forward);

/* Stores the screen as a slide: after the one on screen, or else at the end. */
bool editor_add_slide(Editor *editor, uint32_t *number, Error *error);

/* Adds a slide after the one on screen, and shows it. It has that one's world, and no words. */
bool editor_add_blank_slide(Editor *editor, bool is_text, Error *error);
/* These act on the slide on screen, if there is one. */
void editor_remove_slide(Editor *editor);
void editor_move_slide(Editor *editor, uint32_t to);

/* Gives every page this logo, or with an empty address none. */
void editor_set_logo(Editor *editor, const char *address);

/* Adds the scene's slides, or else the scene itself, after the slide on screen. */
bool editor_add_slides_of(Editor *editor, const Scene *scene, Error *error);

/* Call before saving. A scene is saved as it stands, in mid motion; a slide as it was edited. */
void editor_prepare_save(Editor *editor);

void editor_free(Editor *editor);
