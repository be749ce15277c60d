/* What the left button does in the world, by the tool in hand. */
#pragma once

#include "app/shell/state.h"

const char *tool_title(Tool tool);
bool tool_is_offered(Tool tool, Mode mode);

/* Drops whatever was in hand, for a world that has been replaced. */
void tool_reset(App *app);

/* Changes the tool if the mode does not offer it. */
void tool_suit_mode(App *app);

/* These act at the pointer, in its viewport. A press returns a command to run, or ACTION_NONE. */
Command tool_press(App *app);
void tool_move(App *app);

/* Adds or erases under the brush. Called each frame while the button is down. */
void brush_dab(App *app);
