/* Turns keyboard and mouse events into commands. */
#pragma once

#include "app/shell/state.h"

/* `density` is the number of pixels to a window unit: more than 1 on a HiDPI display. */
void input_handle(App *app, const SDL_Event *event, float density);
