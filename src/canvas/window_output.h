/* Shows a canvas in a window, through a streaming texture. */
#pragma once

#include "base/error.h"
#include "canvas/raster.h"

#include <SDL.h>

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Image image;
} WindowOutput;

bool output_open(WindowOutput *output, SDL_Window *window, bool waits_for_display, Error *error);
void output_close(WindowOutput *output);

/* In pixels. */
SDL_Point output_size(const WindowOutput *output);

/* Call after a renderer reset, which loses textures. */
void output_drop_texture(WindowOutput *output);

/* The first makes the picture, and the second may wait for the display. */
void output_paint(WindowOutput *output, const Canvas *canvas);
void output_show(const WindowOutput *output);
