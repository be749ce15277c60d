/* The keys that a task takes for itself. */
#pragma once

#include "app/screens/task/task_state.h"

/* Whether the key was the task's. The others keep their usual meaning. One that is held acts
 * once, unless it is an arrow. */
bool task_press_key(const LiveSlide *slide, Key key, Modifiers modifiers, bool is_repeat,
                    Command *command);
