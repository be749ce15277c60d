#include "app/actions/camera.h"

#include "app/actions/context.h"

static void camera_look_at(Setup *setup, Vector point) {
    const Box world = box_of(setup->world.bounds);
    setup->settings.camera.x =
        (float)(clamped(point.x, world.min_x, world.max_x) - box_centre(world).x);
    setup->settings.camera.y =
        (float)(clamped(point.y, world.min_y, world.max_y) - box_centre(world).y);
}

void camera_pan(Setup *setup, Rect area, Vector shift) {
    const Camera camera = setup->settings.camera;
    const double scale = viewport_make(area, setup->world.bounds, camera).transform.scale;
    camera_look_at(
        setup, minus(plus(box_centre(box_of(setup->world.bounds)), (Vector){camera.x, camera.y}),
                     times(shift, 1 / scale)));
}

/* Keeps the part of the world that is under `fixed` where it is. */
static void camera_zoom(Setup *setup, Rect area, aoe_point fixed, double factor) {
    Camera *camera = &setup->settings.camera;
    const double zoom =
        clamped(camera->zoom * factor, field_of(FIELD_ZOOM)->min, field_of(FIELD_ZOOM)->max);
    const Vector from_middle = {fixed.x - area.x - area.w / 2, fixed.y - area.y - area.h / 2};
    const Vector drift = times(from_middle, zoom / camera->zoom - 1);
    camera->zoom = (float)zoom;
    if (!mode_of(&setup->settings)->is_3d)
        camera_pan(setup, area, times(drift, -1));
}

void camera_orbit(Camera *camera, Vector shift) {
    const double degrees_a_unit = 0.35;
    camera->turn = (float)fmod(camera->turn - shift.x * degrees_a_unit, 360);
    camera->tilt = (float)clamped(camera->tilt + shift.y * degrees_a_unit, LEAST_TILT, MOST_TILT);
}

void look_at_pointer(Context *context) {
    camera_look_at(context->setup, vector_of(pointer_in_world(&context->window->pointer)));
}

void zoom_at_pointer(Context *context) {
    const Pointer *pointer = &context->window->pointer;
    camera_zoom(context->setup, pointer->viewport.area, pointer->at,
                pow(ZOOM_A_NOTCH, context->value));
}

void zoom_by_step(Context *context) {
    camera_zoom(context->setup, (Rect){-1, -1, 2, 2}, (aoe_point){0, 0}, pow(2, context->value));
}

void fit_world(Context *context) {
    context->settings->camera = (Camera){.zoom = 1};
}

void grab_view(Context *context) {
    context->window->tools.grip = GRIP_VIEW;
    context->window->tools.has_orbited = true;
}
