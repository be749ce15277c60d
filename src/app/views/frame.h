/* Draws everything that the window, or an exported picture, shows. */
#pragma once

#include "app/shell/state.h"

/* The size is in pixels. Where things were put is left in `layout`. */
void draw_frame(const App *app, Layout *layout, Canvas *canvas, uint32_t width, uint32_t height);
