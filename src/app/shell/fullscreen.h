/* Keeps the App and the system agreed on whether a window is fullscreen. Either may change it. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    bool is_on;      /* as they last agreed */
    bool has_filled; /* the window has had its display's size since it was turned on */
} Fullscreen;

void fullscreen_set(Fullscreen *fullscreen, SDL_Window *window, bool is_on);

/* Passes a change of `is_wanted` on to the system. Returns what the App should now believe. */
bool fullscreen_follow(Fullscreen *fullscreen, SDL_Window *window, bool is_wanted);
