/* The window: it passes events in, and shows frames. */
#pragma once

#include "app/shell/app.h"
#include "app/shell/fullscreen.h"
#include "canvas/window_output.h"

/* One window of the system's, and what is drawn in it. */
typedef struct {
    SDL_Window *handle;
    WindowOutput output;
    Canvas canvas;
} Surface;

typedef struct {
    App *app;
    Surface main;
    Surface speaker;   /* without a handle unless it is open */
    int display_count; /* when that was opened */
    Fullscreen fullscreen;
    bool has_input_method; /* Windows only: whether an IME may take the keys */

    double counted_us; /* spent on `counted_frames` frames in a row */
    uint32_t counted_frames;
} Window;

/* Where a window opens on a desktop whose free area is `desk`. It leaves room for the title bar. A
 * width of 0 picks a size to suit. */
SDL_Rect first_window(SDL_Rect desk, uint32_t width, uint32_t height);

/* `display` counts from 0. */
bool window_open(Window *window, App *app, uint32_t display, uint32_t width, uint32_t height,
                 Error *error);

/* The App must have been closed: SDL must outlive its jobs' threads. */
void window_close(Window *window);

/* window_handle does this itself. */
void window_prepare_for_key(Window *window);
void window_handle(Window *window, const SDL_Event *event);

/* Gives the system's windows the title, the size and the input method that the App asks for. */
void window_follow_state(Window *window);

/* Lets `seconds` pass and shows the result. */
void window_frame(Window *window, double seconds);

/* With a second display the slides go there, and the speaker's window stays. Without one, or once
 * it is unplugged, the slides stay where the speaker is. */
int display_for_slides(int speaker_display, int display_count);

/* How many frames a second the window's display shows, but at least 60. */
int window_refresh_rate(const Window *window);

/* Adds a frame that followed straight on the last to the frame rate. */
void window_count_frame(Window *window, double spent_us);
