/* What the shell calls beside the actions themselves, to keep the state in step with the screen. */
#pragma once

#include "app/actions/context.h"

/* Call once a frame. It scrolls to a new slide, and along with one that is dragged to an edge. */
void strip_update(WindowState *window, const Editor *editor, double seconds);

/* Call once a frame. It places a waiting click, and catches up with an undo. */
void typing_update(WindowState *window, const Setup *setup);

/* Whether the key is for the text that is being typed. Others, such as Ctrl+S, keep their meaning.
 */
bool typing_takes_key(WindowState *window, const Settings *settings, Key key, Modifiers modifiers,
                      Command *command);
