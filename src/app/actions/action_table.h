/* The table of actions, which feeds the keys, the buttons, the help screen and the manual's check.
 */
#pragma once

#include "app/shell/state.h"

typedef enum { WITH_NOTHING = 0, WITH_SHIFT = 1, WITH_CTRL = 2 } Modifiers;

typedef struct {
    SDL_Keycode key;
    double value;
    Modifiers modifiers;
} Binding;

enum { MAX_BINDINGS = 9 };

typedef struct {
    void (*run)(App *app, Command command);
    const char *keys; /* as people read them; NULL keeps it off the help screen */
    const char *help;
    Binding bindings[MAX_BINDINGS];
    bool repeats; /* while its key is held */
    FieldId field;
} Action;

const Action *action_of(ActionId id);

/* ACTION_NONE if the key is not bound. */
Command command_for_key(SDL_Keycode key, Modifiers modifiers);

void run_command(App *app, Command command);
