#include "app/shell/window.h"

#include "app/shell/dispatch.h"
#include "app/shell/focus_keys.h"
#include "app/shell/input.h"

#include <string.h>

static bool start_video(Error *error) {
    SDL_SetMainReady();
    (void)SDL_setenv("SDL_VIDEO_X11_WMCLASS", "aoe", 0); /* the name of the desktop entry */
    (void)SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "aoe", 0);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); /* the system draws the list of candidates */
    /* An event holds 31 bytes of text. With the first hint, a longer composition gets an event of
     * its own. With the second, the SDL 3 under any sdl2-compat splits a longer final text into
     * several events. */
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_SetHint("SDL2_COMPAT", "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0"); /* the page draws when a frame returns */
    /* sdl2-compat turns this on as it starts, and then reports every density on Wayland as 1. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    SDL_SetHint("SDL_MAC_PRESS_AND_HOLD", "0"); /* a held letter repeats, and offers no accents */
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
    Canvas *canvas = &window->main.canvas;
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
        SDL_SetWindowIcon(window->main.handle, icon);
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
    *window = (Window){.app = app, .has_input_method = true};
    if (!start_video(error))
        return false;
    if (display >= (uint32_t)SDL_GetNumVideoDisplays())
        return FAIL(error, "there is no display %u: the last is %d", display + 1,
                    SDL_GetNumVideoDisplays());
    SDL_Rect desk = {0, 0, 1920, 1080};
    (void)SDL_GetDisplayUsableBounds((int)display, &desk);
    const SDL_Rect place = first_window(desk, width, height);
    window->main.handle = SDL_CreateWindow(app_title(app).text, place.x, place.y, place.w, place.h,
                                           SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->main.handle)
        return FAIL(error, "cannot open a window: %s", SDL_GetError());
    SDL_StartTextInput(); /* only the text tells which sign a key has typed */
    SDL_DisableScreenSaver();
    set_icon(window);
    app->window.is_live = true;
    return output_open(&window->main.output, window->main.handle, true, error);
}

static void close_surface(Surface *surface) {
    output_close(&surface->output);
    if (surface->canvas.fonts)
        canvas_free(&surface->canvas);
    if (surface->handle)
        SDL_DestroyWindow(surface->handle);
    *surface = (Surface){0};
}

void window_close(Window *window) {
    close_surface(&window->speaker);
    close_surface(&window->main);
    SDL_Quit();
}

static void move_to_display(Window *window, int display) {
    const int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY((uint32_t)display);
    /* A fullscreen window does not move. Weston counts it as one until it shows another frame. */
    const bool was_fullscreen = window->fullscreen.is_on;
    fullscreen_set(&window->fullscreen, window->main.handle, false);
    if (was_fullscreen) {
        output_paint(&window->main.output, &window->main.canvas);
        output_show(&window->main.output);
    }
    SDL_SetWindowPosition(window->main.handle, middle, middle);
}

int display_for_slides(int speaker_display, int display_count) {
    return display_count > 1 ? (SDL_max(speaker_display, 0) + 1) % display_count : 0;
}

static void open_speaker(Window *window) {
    App *app = window->app;
    window->display_count = SDL_GetNumVideoDisplays();
    /* The first display is the laptop's own. */
    SDL_Rect desk = {0, 0, 1280, 720};
    (void)SDL_GetDisplayUsableBounds(0, &desk);
    const bool has_projector = window->display_count > 1;
    const SDL_Rect place =
        first_window(desk, has_projector ? 0 : (uint32_t)desk.w / 2, (uint32_t)desk.h / 2);
    Surface *speaker = &window->speaker;
    speaker->handle = SDL_CreateWindow("Speaker - AoE Sandbox", place.x, place.y, place.w, place.h,
                                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    Message message = {.is_error = true};
    if (!speaker->handle ||
        !output_open(&speaker->output, speaker->handle, false, &message.words)) {
        tell_error(&message, "Cannot open the speaker's window: %s", SDL_GetError());
        notice_show(&app->window.notice, &message);
        close_surface(speaker);
        app->window.speaker.is_wanted = false;
        return;
    }
    app->window.appearance.is_fullscreen = has_projector;
    if (has_projector)
        move_to_display(window, display_for_slides(0, window->display_count));
}

static void follow_speaker(Window *window) {
    App *app = window->app;
    const int displays = SDL_GetNumVideoDisplays();
    if (window->speaker.handle && displays == 1 && window->display_count > 1) {
        Message message;
        tell(&message,
             "The projector is gone, so the talk goes on here. Shift+F5 brings the notes back.");
        notice_show(&app->window.notice, &message);
        app->window.speaker.is_wanted = false;
        move_to_display(window, 0);
    }
    if (window->speaker.handle && displays > 1 && window->display_count == 1)
        close_surface(&window->speaker); /* to be placed afresh */
    const bool is_due = app->window.speaker.is_wanted && app->editor.live.is_presenting;
    if (is_due && !window->speaker.handle)
        open_speaker(window);
    if (!is_due && window->speaker.handle)
        close_surface(&window->speaker);
    app->window.speaker.is_open = window->speaker.handle != NULL;
    app->window.speaker.has_pointer &= app->window.speaker.is_open;
}

/* A key's text is the event right after it. */
static Label text_of_key(void) {
    SDL_Event next;
    if (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) != 1 ||
        next.type != SDL_TEXTINPUT)
        return (Label){""};
    return label("%s", next.text.text);
}

/* Pixels to one of the window's units. */
static float density_of(const Surface *surface) {
    int units = 0;
    const int pixels = output_size(&surface->output).x;
    SDL_GetWindowSize(surface->handle, &units, NULL);

    return units > 0 && pixels > 0 ? (float)pixels / (float)units : 1;
}

static bool is_for_speaker(const Window *window, uint32_t id) {
    return window->speaker.handle && id == SDL_GetWindowID(window->speaker.handle);
}

/* Keys can come faster than frames, and those of the focus act on what a frame has drawn. */
void window_prepare_for_key(Window *window) {
    App *app = window->app;
    Canvas *canvas = window->speaker.handle ? &window->speaker.canvas : &window->main.canvas;
    if (!focus_has_keys(&app->window) || canvas->width == 0)
        return;
    if (window->speaker.handle)
        app_draw_for_speaker(app, canvas, canvas->width, canvas->height);
    else
        app_draw(app, canvas, canvas->width, canvas->height);
}

void window_handle(Window *window, const SDL_Event *event) {
    App *app = window->app;
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        output_drop_texture(&window->main.output);
        output_drop_texture(&window->speaker.output);
    }
    if (event->type == SDL_KEYDOWN)
        window_prepare_for_key(window);
    if (event->type == SDL_MOUSEMOTION)
        app->window.speaker.has_pointer = is_for_speaker(window, event->motion.windowID);
    if (event->type == SDL_MOUSEBUTTONDOWN)
        app->window.speaker.has_pointer = is_for_speaker(window, event->button.windowID);
    /* When the only window is closed, SDL_QUIT follows. */
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE &&
        window->speaker.handle) {
        if (is_for_speaker(window, event->window.windowID))
            app->window.speaker.is_wanted = false;
        else
            run_command(app, do_action(ACTION_QUIT, 0));
    }
    const float density =
        density_of(app->window.speaker.has_pointer ? &window->speaker : &window->main);
    input_handle(app, event, event->type == SDL_KEYDOWN ? text_of_key().text : "", density);
}

static void move_to_next_display(Window *window) {
    window->app->window.wants_next_display = false;
    const int count = SDL_GetNumVideoDisplays();
    if (count < 2) {
        Message message;
        tell(&message, "There is only one display.");
        notice_show(&window->app->window.notice, &message);
        return;
    }
    /* Wayland lets a program choose the display only for a fullscreen window. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0)
        window->app->window.appearance.is_fullscreen = true;
    move_to_display(window,
                    display_for_slides(SDL_GetWindowDisplayIndex(window->main.handle), count));
    if (window->speaker.handle && count == 2) { /* the two change places */
        const int other = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(
            (uint32_t)display_for_slides(SDL_GetWindowDisplayIndex(window->speaker.handle), count));
        SDL_SetWindowPosition(window->speaker.handle, other, other);
    }
}

/* An input method shows its choices beside the cursor. */
static void place_input_method(const Window *window) {
    const App *app = window->app;
    const Caret *caret = typed_subject(&app->window)
                             ? caret_of(&app->window.layout, app->window.typing.edit.cursor)
                             : NULL;
    if (!caret)
        return;
    const float scale = app->window.layout.scale / density_of(&window->main);
    SDL_SetTextInputRect(&(SDL_Rect){(int)(caret->place.x * scale), (int)(caret->place.y * scale),
                                     2, (int)(caret->place.h * scale)});
}

/* On Windows an input method takes the letter keys, so it is on only while a text is typed. SDL
 * switches it only for a window that has the focus. Other systems are left alone, since a Mac
 * without text input no longer tells which sign a key has typed. */
static void switch_input_method(Window *window) {
    const bool is_typing = typed_subject(&window->app->window) != TYPING_NOTHING;
    if (strcmp(SDL_GetCurrentVideoDriver(), "windows") != 0 ||
        SDL_GetKeyboardFocus() != window->main.handle || is_typing == window->has_input_method)
        return;
    window->has_input_method = is_typing;
    if (is_typing) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
        (void)SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE); /* for the signs */
    }
}

void window_follow_state(Window *window) {
    App *app = window->app;
    follow_speaker(window);
    switch_input_method(window);
    place_input_method(window);
    if (app->window.wants_next_display)
        move_to_next_display(window);
    app->window.appearance.is_fullscreen = fullscreen_follow(
        &window->fullscreen, window->main.handle, app->window.appearance.is_fullscreen);
    const Label title = app_title(app);
    if (strcmp(title.text, SDL_GetWindowTitle(window->main.handle)) != 0)
        SDL_SetWindowTitle(window->main.handle, title.text);
}

/* Returns how many microseconds the drawing took. */
static double show(App *app, Surface *surface, void (*draw)(App *, Canvas *, uint32_t, uint32_t)) {
    const SDL_Point size = output_size(&surface->output);
    if (size.x <= 0 || size.y <= 0 || (SDL_GetWindowFlags(surface->handle) & SDL_WINDOW_MINIMIZED))
        return 0;
    const double start_us = clock_us();
    draw(app, &surface->canvas, (uint32_t)size.x, (uint32_t)size.y);
    output_paint(&surface->output, &surface->canvas);
    const double drawing_us = clock_us() - start_us;
    output_show(&surface->output);
    return drawing_us;
}

void window_frame(Window *window, double seconds) {
    window->app->window.appearance.density = density_of(&window->main);
    app_tick(window->app, seconds);
    window_follow_state(window);
    double drawing_us = show(window->app, &window->main, app_draw);
    if (window->speaker.handle)
        drawing_us += show(window->app, &window->speaker, app_draw_for_speaker);
    window->app->slide.simulation.pace.drawing_us = drawing_us;
}

/* Some displays report 0 or 1 in place of their rate. */
int window_refresh_rate(const Window *window) {
    enum { LEAST_RATE = 60 };
    SDL_DisplayMode mode = {0};
    (void)SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->main.handle), &mode);
    return SDL_max(mode.refresh_rate, LEAST_RATE);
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
