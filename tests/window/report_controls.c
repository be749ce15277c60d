/* aoe_reporting is the program, but its main loop calls this in place of window_frame. After each
 * frame, controls.json says where the pointer and the controls are. support/desktop.py reads it. */
#include "app/shell/window.h"
#include "app/ui/control_names.h"

#include <stdio.h>

void frame_and_report(Window *window, double seconds);

void frame_and_report(Window *window, double seconds) {
    SDL_Point pointer;
    SDL_GetMouseState(&pointer.x, &pointer.y);
    window_frame(window, seconds);
    FILE *stream = fopen("controls.part", "w");
    if (!stream)
        abort();
    char *controls = controls_as_json(&window->app->window.layout, &window->main.canvas);
    (void)fprintf(stream, "{\"pointer\": [%d, %d], \"screen\": %s}\n", pointer.x, pointer.y,
                  controls);
    free(controls);
    if (fclose(stream) != 0 || rename("controls.part", "controls.json") != 0)
        abort();
}
