/* The actions that keys and buttons can ask for. */
#pragma once

#include "app/state/format.h"
#include "app/ui/command.h"
#include "scene/fields.h"

typedef enum {
    ACTION_NONE,
#define CONDITION(name)
#define ACTION(id, ...) id,
#include "app/actions/action_list.h"
#undef ACTION
#undef CONDITION
    ACTIONS
} ActionId;

static inline Command do_action(ActionId action, double value) {
    return (Command){.action = action, .value = value};
}

static inline Command do_nothing(void) {
    return do_action(ACTION_NONE, 0);
}

static inline Command do_set(FieldId field, double value) {
    return (Command){.action = ACTION_SET, .value = value, .field = field};
}

static inline Command do_with_text(ActionId action, const char *text) {
    return (Command){.action = action, .text = text};
}

/* The command that shows a view, as the initialiser of a screen's `opener`. */
#define VIEW_OPENER(view)                                                                          \
    { .action = ACTION_SET, .field = FIELD_VIEW, .value = (view) }
