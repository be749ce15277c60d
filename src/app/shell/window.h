/* The window and its loop. */
#pragma once

#include "app/shell/state.h"
#include "canvas/screen.h"

typedef struct {
    App *app;
    SDL_Window *handle;
    Screen screen;
    Canvas canvas;
    bool is_fullscreen;
    uint32_t display;
    double last_frame_us;
    double counted_us; /* spent on `counted_frames` frames in a row */
    uint32_t counted_frames;
} Window;

/* A width of 0 picks a size to suit the display. */
bool window_open(Window *window, App *app, uint32_t width, uint32_t height, Error *error);
void window_close(Window *window);

void window_handle(Window *window, const SDL_Event *event);

/* Lets `seconds` pass and shows the result. */
void window_frame(Window *window, double seconds);

/* Returns when the user quits. */
void window_run(Window *window);
