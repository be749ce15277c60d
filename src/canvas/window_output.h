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
} Screen;

bool screen_open(Screen *screen, SDL_Window *window, bool waits_for_display, Error *error);
void screen_close(Screen *screen);

/* In pixels. */
SDL_Point screen_size(const Screen *screen);

/* Call after a renderer reset, which loses textures. */
void screen_drop_texture(Screen *screen);

void screen_show(Screen *screen, const Canvas *canvas);
