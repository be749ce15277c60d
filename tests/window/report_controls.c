/* aoe_reporting is the program, but its main loop calls this in place of window_frame. After each
 * frame, controls.json says where the pointer and the controls are, and what the program knows of
 * its window. support/desktop.py reads it. */
#include "app/shell/window.h"
#include "app/ui/control_names.h"

#include <jansson.h>
#include <stdio.h>

void frame_and_report(Window *window, double seconds);

/* The caller frees it. */
static char *window_as_json(const Window *window) {
    const WindowState *state = &window->app->window;
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    json_t *facts = json_object();
    json_object_set_new(facts, "sdl", json_pack("[iii]", sdl.major, sdl.minor, sdl.patch));
    json_object_set_new(facts, "title", json_string(SDL_GetWindowTitle(window->main.handle)));
    json_object_set_new(facts, "width", json_integer(window->main.canvas.width));
    json_object_set_new(facts, "density", json_real(state->appearance.density));
    json_object_set_new(facts, "fullscreen", json_boolean(state->appearance.is_fullscreen));
    json_object_set_new(facts, "typed", json_string(state->typing.edit.text));
    json_object_set_new(facts, "refresh rate", json_integer(window_refresh_rate(window)));
    char *text = json_dumps(facts, 0);
    json_decref(facts);
    return text;
}

void frame_and_report(Window *window, double seconds) {
    SDL_Point pointer;
    SDL_GetMouseState(&pointer.x, &pointer.y);
    window_frame(window, seconds);
    FILE *stream = fopen("controls.part", "w");
    if (!stream)
        abort();
    char *controls = controls_as_json(&window->app->window.layout, &window->main.canvas);
    char *facts = window_as_json(window);
    (void)fprintf(stream, "{\"pointer\": [%d, %d], \"window\": %s, \"screen\": %s}\n", pointer.x,
                  pointer.y, facts, controls);
    free(facts);
    free(controls);
    if (fclose(stream) != 0 || rename("controls.part", "controls.json") != 0)
        abort();
}
