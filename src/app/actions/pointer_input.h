/* Turns the mouse's moves and clicks into commands, by what the last frame drew under it. */
#pragma once

#include "app/actions/context.h"

Command pointer_move(WindowState *window, aoe_point to);

/* A button goes down where the pointer is, for the `clicks`th time in a row. */
Command pointer_press(WindowState *window, bool is_left, uint32_t clicks, Modifiers modifiers);
Command pointer_release(WindowState *window);

/* `turn` is in notches. */
Command pointer_wheel(const WindowState *window, double turn, Modifiers modifiers);

/* The pointer has left the window. */
Command pointer_leave(WindowState *window);

/* For this long its moves are not taken as the user's doing. */
static inline void pointer_ignore_moves(WindowState *window, double seconds) {
    window->pointer.deaf_seconds = seconds;
}

/* Lets time pass, and says whether the pointer has been still for long enough to mean its place. */
bool pointer_rests(Pointer *pointer, double seconds);

static inline bool points_at_strip(const WindowState *window) {
    return !has_top_layer(window) &&
           rect_contains(pointed_layout(window)->strip, window->pointer.at);
}

/* A map keeps the wheel and the finger for itself, also where it is part of what scrolls. */
static inline bool points_at_scroller(const WindowState *window) {
    const Layout *layout = pointed_layout(window);
    const bool is_on_map = !layout->has_top_layer && viewport_at(layout, window->pointer.at);
    return rect_contains(layout->scroller, window->pointer.at) && layout->max_scroll > 0 &&
           !is_on_map;
}
