/* Slides. */
#pragma once

#include "app/shell/state.h"

/* Shows slide `number`, from 1, as it was stored. */
void talk_show(App *app, uint32_t number);

/* Stores the screen as a slide after the current one. */
bool talk_add_slide(App *app);

/* Stores the screen in its slide, if entities or buildings were edited there. */
void talk_keep_edits(App *app);

/* Leaves the cast where the scene put it, or on its path, until the mouse moves. */
void talk_park_cast(App *app);

bool talk_is_on_path(const App *app);
void talk_follow_path(App *app, double seconds);
