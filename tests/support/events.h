/* An App in a window of a given size, driven by a keyboard's and a mouse's events. */
#pragma once

#include "support/apps.h"
#include "support/controls.h"

#include "app/shell/input.h"

typedef struct {
    App *app;
    Canvas canvas;
    uint32_t width, height;
} Session;

static inline void draw_session(Session *session) {
    app_tick(session->app, 0);
    app_draw(session->app, &session->canvas, session->width, session->height);
}

static inline Session session_for(const char *scene, uint32_t width, uint32_t height) {
    Session session = {.app = app_for(scene), .width = width, .height = height};
    session.app->window.is_live = true;
    session.app->window.appearance.density = 1;
    session.app->measures_between_frames = true;
    draw_session(&session);
    return session;
}

static inline void end_session(Session *session) {
    app_destroy(session->app);
    canvas_free(&session->canvas);
}

static inline void send_key(Session *session, SDL_Keycode code, uint16_t modifiers) {
    const SDL_Event event = {
        .key = {.type = SDL_KEYDOWN, .keysym = {.sym = code, .mod = modifiers}}};
    input_handle(session->app, &event, "", 1);
    draw_session(session);
}

static inline void send_text(Session *session, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    (void)snprintf(event.text.text, sizeof event.text.text, "%s", text);
    input_handle(session->app, &event, "", 1);
    draw_session(session);
}

static inline void send_click(Session *session, aoe_point at) {
    App *app = session->app;
    run_command(app, pointer_move(&app->window, at));
    run_command(app, pointer_press(&app->window, true, 1, WITH_NOTHING));
    run_command(app, pointer_release(&app->window));
    draw_session(session);
}

static inline void click_control(Session *session, const char *name) {
    send_click(session, place_named(&session->app->window.layout, &session->canvas, name));
}
