/* The arrows, in a mode that is steered with them. In a talk they still turn the slides. */
#pragma once

#include "app/shell/app.h"

/* Returns whether the key is an arrow that now steers. */
bool steering_press(App *app, Key key);
void steering_release(App *app, Key key);

/* Call once a frame. */
void steering_update(App *app);
