#include "app/actions/camera.h"

#include "app/actions/context.h"
#include "app/state/mode_input.h"
#include "app/state/viewport.h"

static void set_camera(const Context *context, Camera camera) {
    set_setting(context, FIELD_CAMERA_X, camera.x);
    set_setting(context, FIELD_CAMERA_Y, camera.y);
    set_setting(context, FIELD_ZOOM, camera.zoom);
    set_setting(context, FIELD_TURN, camera.turn);
    set_setting(context, FIELD_TILT, camera.tilt);
}

static void camera_look_at(const Context *context, Vector point) {
    const Box world = box_of(context->setup->world.bounds);
    set_setting(context, FIELD_CAMERA_X,
                clamped(point.x, world.min_x, world.max_x) - box_centre(world).x);
    set_setting(context, FIELD_CAMERA_Y,
                clamped(point.y, world.min_y, world.max_y) - box_centre(world).y);
}

void camera_pan(const Context *context, Rect area, Vector shift) {
    const Camera camera = context->settings->camera;
    const aoe_bounds world = context->setup->world.bounds;
    const double scale = viewport_make(area, world, camera).transform.scale;
    const Vector middle = plus(box_centre(box_of(world)), (Vector){camera.x, camera.y});
    camera_look_at(context, minus(middle, times(shift, 1 / scale)));
}

/* Keeps the part of the world that is under `fixed` where it is. */
static void camera_zoom(const Context *context, Rect area, aoe_point fixed, double factor) {
    const float old_zoom = context->settings->camera.zoom;
    const double zoom =
        clamped(old_zoom * factor, field_of(FIELD_ZOOM)->min, field_of(FIELD_ZOOM)->max);
    const Vector from_middle = {fixed.x - area.x - area.w / 2, fixed.y - area.y - area.h / 2};
    const Vector drift = times(from_middle, zoom / old_zoom - 1);
    set_setting(context, FIELD_ZOOM, zoom);
    if (mode_input(context->settings)->pan)
        mode_input(context->settings)->pan(context, area, times(drift, -1));
}

void look_at_pointer(Context *context) {
    camera_look_at(context, vector_of(pointer_in_world(&context->window->pointer)));
}

void zoom_at_pointer(Context *context) {
    const Pointer *pointer = &context->window->pointer;
    camera_zoom(context, pointer->viewport.area, pointer->at, pow(ZOOM_A_NOTCH, context->value));
}

void zoom_by_step(Context *context) {
    camera_zoom(context, (Rect){-1, -1, 2, 2}, (aoe_point){0, 0}, pow(2, context->value));
}

void fit_world(Context *context) {
    set_camera(context, (Camera){.zoom = 1});
}

void grab_view(Context *context) {
    context->window->tools.drag = (WorldDrag){.type = mode_input(context->settings)->view_drag};
}
