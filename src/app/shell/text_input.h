/* The keyboard and the clipboard, while a text is being typed. */
#pragma once

#include "app/shell/app.h"

#include <SDL.h>

/* Whether the event was for the text. Other keys, such as Ctrl+S, keep their meaning. */
bool text_input_handle(App *app, const SDL_Event *event);
