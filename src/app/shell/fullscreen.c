#include "app/shell/fullscreen.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

void fullscreen_set(Fullscreen *fullscreen, SDL_Window *window, bool is_on) {
    (void)window;
    fullscreen->is_on = is_on;
    EM_ASM({ Module.page.setFullscreen(Boolean($0)); }, is_on);
}

/* The page tells of a change itself, through web_note_fullscreen. */
static void read_back(Fullscreen *fullscreen, SDL_Window *window) {
    (void)fullscreen;
    (void)window;
}

#else

void fullscreen_set(Fullscreen *fullscreen, SDL_Window *window, bool is_on) {
    *fullscreen = (Fullscreen){.is_on = is_on};
    (void)SDL_SetWindowFullscreen(window, 0); /* SDL does nothing if its flag is still set */
    if (is_on)
        (void)SDL_SetWindowFullscreen(window, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static bool fills_display(SDL_Window *window) {
    SDL_Rect display = {0};
    SDL_Point size = {0};
    (void)SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window), &display);
    SDL_GetWindowSize(window, &size.x, &size.y);
    return size.x == display.w && size.y == display.h;
}

/* On X11, SDL 2 keeps its flag when the system ends fullscreen. Only the size tells of it. */
static void read_back(Fullscreen *fullscreen, SDL_Window *window) {
    const bool has_flag = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
    const bool fills = fills_display(window);
    fullscreen->has_filled = has_flag && (fills || fullscreen->has_filled);
    const bool has_shrunk = fullscreen->has_filled && !fills;
    fullscreen->is_on = has_flag && !has_shrunk;
}

#endif

bool fullscreen_follow(Fullscreen *fullscreen, SDL_Window *window, bool is_wanted) {
    if (is_wanted != fullscreen->is_on)
        fullscreen_set(fullscreen, window, is_wanted);
    else
        read_back(fullscreen, window);
    return fullscreen->is_on;
}
