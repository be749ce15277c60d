/* The table of actions, which feeds the keys, the menus and the help screen.
 * Its rows are in action_list.h. */
#pragma once

#include "app/actions/context.h"
#include "app/ui/keys.h"

typedef struct {
    Key key;
    double value;
    Modifiers modifiers;
} Binding;

enum { MAX_BINDINGS = 10, MAX_MAIN_KEYS = 10 };

/* What people want to do, by which the help is grouped. */
typedef enum {
    GROUP_EXPERIMENT,
    GROUP_CAST,
    GROUP_MOTION,
    GROUP_WHY,
    GROUP_FIGURES,
    GROUP_TALK,
    GROUP_WRITING,
    GROUP_FILES,
    GROUP_WINDOW,
    HELP_GROUPS
} HelpGroup;

typedef struct {
    void (*handler)(Context *context);
    const char *help; /* NULL keeps it off the help screen */
    Binding bindings[MAX_BINDINGS];
    uint32_t argument; /* for a handler that serves several rows */
    const char *keys;  /* as people read them, where that is not simply a list of the bindings */

    HelpGroup group;
    /* Its keys in short, if it is among the MAX_MAIN_KEYS that the help shows first; else NULL. */
    const char *main_keys;

    const char *opens; /* the extension of files whose path it takes as its text; may be NULL */

    Feature feature;                        /* that the mode must allow, with the command's value */
    bool (*when)(const ActionScope *scope); /* NULL for always */
    const char *refusal;                    /* what is said when that does not hold; may be NULL */

    bool is_dragged;    /* its hotspots send it again as they are dragged, and let go */
    bool holds_finger;  /* a finger that comes down on them drags, and does not scroll */
    bool repeats;       /* while its key is held */
    bool comes_in_runs; /* a run of it is undone as one, until there is a pause */
    bool needs_steps;   /* the replay must be up to date first */
    bool is_passing; /* the user has not meant anything yet: the pointer may only be passing, or a
                        letter is half typed */
} Action;

const Action *action_of(ActionId id);

/* Menus list only what is offered, and nothing else is run. `refusal` may be NULL. */
bool is_offered(Command command, const ActionScope *scope, Message *refusal);

/* ACTION_NONE if the key is not bound. */
Command command_for_key(Key key, Modifiers modifiers);

/* The same for a key that has been pressed, which is shown on screen if the user wants that. */
Command key_press(Appearance *appearance, Key key, Modifiers modifiers, bool is_repeat);

/* The first key that gives this command, as people read it; empty if none does. */
Label keys_for(Command command);

/* Its keys for the help screen. Empty if it has none that work here. */
Label keys_of(const Action *action);
