/* What the function that carries out an action is given. It declares all those functions too. */
#pragma once

#include "app/actions/action_ids.h"
#include "app/actions/conditions.h"

typedef struct Context {
    Command command;
    double value;      /* the command's */
    uint32_t argument; /* from the action's row */
    ActionScope scope;
    Editor *editor;
    LiveScene *live; /* these three are the editor's */
    const Setup *setup;
    const Settings *settings;
    Disk *disk;
    struct Export *export;
    LiveSlide *slide;
    Playback *playback;
    WindowState *window;
    Message *message;

    Command next; /* to run afterwards, if the function sets it */
} Context;

/* An action reaches what it is to change through one of these. That makes the change an edit, so
 * it calls none of them where nothing would change. */
static inline Settings *edit_settings(const Context *context) {
    return &editor_change(context->editor, CHANGED_SETTINGS)->settings;
}

static inline Words *edit_words(const Context *context) {
    return &editor_change(context->editor, CHANGED_WORDS)->settings.words;
}

static inline Setup *edit_world(const Context *context) {
    return editor_change(context->editor, CHANGED_WORLD);
}

/* These two do nothing if it is so already. */
static inline void set_setting(const Context *context, FieldId field, double value) {
    const double stored = field_of(field)->type == TYPE_REAL ? (float)value : value;
    if (field_get(context->settings, field) != stored)
        field_set(edit_settings(context), field, value);
}

static inline void set_cast(const Context *context, const Cast *cast) {
    if (!cast_equal(&context->settings->cast, cast))
        edit_settings(context)->cast = *cast;
}

#define CONDITION(name) bool name(const ActionScope *scope);
#define ACTION(id, handler, ...) void handler(Context *context);
#include "app/actions/action_list.h"
#undef ACTION
#undef CONDITION

/* As a screen's `step`: plays on to the replay's next stop, or jumps back to the previous. */
static inline bool step_to_stop(Context *context, bool forward) {
    return playback_go_to_stop(context->playback, forward);
}
