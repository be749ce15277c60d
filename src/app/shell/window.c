#include "app/shell/window.h"

#include "app/shell/input.h"

#include <string.h>

static bool start_video(Error *error) {
    SDL_SetMainReady();
    (void)SDL_setenv("SDL_VIDEO_X11_WMCLASS", "aoe", 0); /* the name of the desktop entry */
    (void)SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "aoe", 0);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    const char *advice = "Without one, use `aoe render -o picture.png` or `aoe query`";
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return FAIL(error, "cannot open a display: %s. %s", SDL_GetError(), advice);
    /* With no display SDL falls back to a window that nobody can see. */
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool is_invisible = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (is_invisible && !(asked && *asked))
        return FAIL(error,
                    "cannot open a display: none was found (check DISPLAY or WAYLAND_DISPLAY). %s",
                    advice);
    return true;
}

/* The picture of assets/aoe.svg. */
static void set_icon(Window *window) {
    enum { SIDE = 64 };
    static const aoe_point hits[] = {{26, 27}, {39, 31}, {30, 40}};
    Canvas *canvas = &window->canvas;
    canvas_begin(canvas, SIDE, SIDE, 1, dark_theme.world);
    canvas_frame(canvas, (Rect){21, -2, 22, SIDE + 4}, 2, dark_theme.line);
    canvas_frame(canvas, (Rect){-2, 21, SIDE + 4, 22}, 2, dark_theme.line);
    canvas_ring(canvas, (aoe_point){32, 32}, 19, 23, dark_theme.hit);
    for (uint32_t i = 0; i < COUNT_OF(hits); i++)
        canvas_ring(canvas, hits[i], 0, 4, dark_theme.hit);
    Image image = {0};
    rasterise(canvas, &image);
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(
        image.pixels.at, SIDE, SIDE, 32, SIDE * sizeof(Colour), SDL_PIXELFORMAT_ARGB8888);
    if (icon)
        SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    image_free(&image);
}

SDL_Rect first_window(SDL_Rect desk, uint32_t width, uint32_t height) {
    enum { TITLE_BAR = 48, BORDER = 8 };
    SDL_Rect place = {.w = (int)width, .h = (int)height};
    if (width == 0) {
        place.w = SDL_min(desk.w - 2 * BORDER, SDL_max(1600, desk.w * 3 / 4));
        place.h = SDL_min(desk.h - TITLE_BAR - BORDER, SDL_max(900, desk.h * 3 / 4));
    }
    const int32_t spare_height = SDL_max(desk.h - place.h, 0);
    place.x = desk.x + SDL_max(desk.w - place.w, 0) / 2;
    place.y = desk.y + SDL_max(spare_height / 2, SDL_min(spare_height, TITLE_BAR));
    return place;
}

bool window_open(Window *window, App *app, uint32_t display, uint32_t width, uint32_t height,
                 Error *error) {
    *window = (Window){.app = app};
    if (!start_video(error))
        return false;
    if (display >= (uint32_t)SDL_GetNumVideoDisplays())
        return FAIL(error, "there is no display %u: the last is %d", display + 1,
                    SDL_GetNumVideoDisplays());
    SDL_Rect desk = {0, 0, 1920, 1080};
    (void)SDL_GetDisplayUsableBounds((int)display, &desk);
    const SDL_Rect place = first_window(desk, width, height);
    window->handle = SDL_CreateWindow(app_title(app).text, place.x, place.y, place.w, place.h,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle)
        return FAIL(error, "cannot open a window: %s", SDL_GetError());
    SDL_StartTextInput(); /* only the text tells which sign a key has typed */
    SDL_DisableScreenSaver();
    set_icon(window);
    app->is_live = true;
    return screen_open(&window->screen, window->handle, error);
}

void window_close(Window *window) {

    screen_close(&window->screen);
    canvas_free(&window->canvas);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

/* A key's text is the event right after it. */
static Label text_of_key(void) {
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 ||
        next.type != SDL_TEXTINPUT)
        return (Label){""};
    return label("%s", next.text.text);
}

void window_handle(Window *window, const SDL_Event *event) {
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET)
        screen_drop_texture(&window->screen);
    int units = 0;
    int pixels = 0;
    SDL_GetWindowSize(window->handle, &units, NULL);
    (void)SDL_GetRendererOutputSize(window->screen.renderer, &pixels, NULL);
    input_handle(window->app, event, event->type == SDL_KEYDOWN ? text_of_key().text : "",
                 units > 0 && pixels > 0 ? (float)pixels / (float)units : 1);
}

static void move_to_next_display(Window *window) {
    window->app->wants_next_display = false;
    const int count = SDL_GetNumVideoDisplays();
    Message message = {0};
    if (count < 2)
        tell(&message, "There is only one display.");
    else if (strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0)
        tell(&message, "Wayland lets no program move its window. Drag it to the other display, or "
                       "start with --display 2 --fullscreen.");
    notice_show(&window->app->notice, &message);
    if (message.words.text[0])
        return;
    const int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(
        (uint32_t)((SDL_GetWindowDisplayIndex(window->handle) + 1) % count));
    (void)SDL_SetWindowFullscreen(window->handle, 0); /* a fullscreen window does not move */
    window->is_fullscreen = false;
    SDL_SetWindowPosition(window->handle, middle, middle);
}

static void follow_state(Window *window) {
    const App *app = window->app;
    if (app->wants_next_display)
        move_to_next_display(window);
    if (window->is_fullscreen != app->look.is_fullscreen) {
        window->is_fullscreen = app->look.is_fullscreen;
        (void)SDL_SetWindowFullscreen(window->handle,
                                      app->look.is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    const Label title = app_title(app);
    if (strcmp(title.text, SDL_GetWindowTitle(window->handle)) != 0)
        SDL_SetWindowTitle(window->handle, title.text);
}

void window_frame(Window *window, double seconds) {
    app_tick(window->app, seconds);
    follow_state(window);
    int width = 0;
    int height = 0;
    (void)SDL_GetRendererOutputSize(window->screen.renderer, &width, &height);
    if (width <= 0 || height <= 0 || (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED))
        return;
    app_draw(window->app, &window->canvas, (uint32_t)width, (uint32_t)height);
    screen_show(&window->screen, &window->canvas);
}

void window_count_frame(Window *window, double spent_us) {
    window->counted_us += spent_us;
    window->counted_frames++;
    if (window->counted_us < 5e5)
        return;
    window->app->frames_per_second = window->counted_frames * 1e6 / window->counted_us;
    window->counted_us = 0;
    window->counted_frames = 0;
}
