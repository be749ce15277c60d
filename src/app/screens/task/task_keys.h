/* The keys that a task takes for itself. */
#pragma once

#include "app/shell/app.h"
#include "app/shell/keyboard.h"

/* Whether the key was the task's. The others keep their usual meaning. One that is held acts
 * once, unless it is an arrow. */
bool task_press_key(App *app, Keystroke stroke, bool is_repeat);
