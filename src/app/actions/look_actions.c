/* Actions on the tools, the camera and the window. */
#include "app/actions/camera.h"
#include "app/actions/handlers.h"
#include "app/actions/tool_actions.h"

void set_tool(App *app, Command command) {
    app->tool = (Tool)command.value;
    app->is_drawing = app->shows_hint = false;
    app->pointer.drag = DRAG_NONE;
}

void cycle_tool(App *app, Command command) {
    do
        set_tool(app, do_action(ACTION_SET_TOOL,
                                (app->tool + (command.value > 0 ? 1 : TOOLS - 1)) % TOOLS));
    while (!tool_is_offered(app->tool, app->setup.settings.mode));
}

void set_building_kind(App *app, Command command) {
    app->building_kind = (BuildingKind)command.value;
}

void set_building_size(App *app, Command command) {
    app->building_size = (uint32_t)clamped(command.value, 1, MAX_BUILDING_SIZE);
}

void set_brush_size(App *app, Command command) {
    app->brush_size = (float)clamped(command.value, 4, 200);
}

void zoom_at_pointer(App *app, Command command) {
    const Viewport *viewport = viewport_at(&app->layout, app->pointer.at);
    if (viewport)
        camera_zoom(&app->setup, viewport->area, app->pointer.at, pow(1.25, command.value));
}

void zoom_step(App *app, Command command) {
    camera_zoom(&app->setup, (Rect){-1, -1, 2, 2}, (aoe_point){0, 0}, pow(2, command.value));
}

void fit_camera(App *app, Command command) {
    (void)command;
    app->setup.settings.camera = (Camera){.zoom = 1};
}

void next_columns(App *app, Command command) {
    app->columns += (uint32_t)command.value;
}

void toggle_fullscreen(App *app, Command command) {
    (void)command;
    app->is_fullscreen = !app->is_fullscreen;
}

void toggle_overlay(App *app, Command command) {
    app->overlay = app->overlay == (Overlay)command.value ? OVERLAY_NONE : (Overlay)command.value;
    app->scroll = 0;
}

/* It never quits: the start button of common clickers alternates F5 and Esc. */
void close_topmost(App *app, Command command) {
    (void)command;
    if (app->overlay != OVERLAY_NONE)
        app->overlay = OVERLAY_NONE;
    else if (app->is_drawing)
        app->is_drawing = false;
    else if (app->look.is_presenting && app->notice.until <= app->now)
        app->look.is_presenting = false;
    else if (app->notice.until <= app->now)
        app->document.backups.offered = 0; /* until the next start */
    app->notice.until = 0;
    app->shows_hint = false;
}

void quit(App *app, Command command) {
    (void)command;
    app->wants_quit = true;
}
