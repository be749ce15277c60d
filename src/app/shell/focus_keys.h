/* The keys that move the focus and press what has it. They work the pointer, so all that a mouse
 * can do works with them too. */
#pragma once

#include "app/shell/app.h"
#include "app/shell/keyboard.h"

/* Whether the arrows, Tab and Enter are now for the focus. */
bool focus_has_keys(const WindowState *window);

/* Returns whether the key was one of those. */
bool focus_press_key(App *app, Keystroke stroke);
