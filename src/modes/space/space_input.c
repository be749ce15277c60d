#include "modes/space/space_input.h"

#include "app/tools/tool_parts.h"
#include "modes/space/space_view.h"

static void camera_orbit(const Context *context, Vector shift) {
    const double degrees_a_unit = 0.35;
    const Camera camera = context->settings->camera;
    set_setting(context, FIELD_TURN, fmod(camera.turn - shift.x * degrees_a_unit, 360));
    set_setting(context, FIELD_TILT,
                clamped(camera.tilt + shift.y * degrees_a_unit, LEAST_TILT, MOST_TILT));
}

static void orbit(Context *context) {
    const Pointer *pointer = &context->window->pointer;
    const Vector shift = minus(vector_of(pointer->at), vector_of(pointer->before));
    context->window->tools.drag.has_moved |= dot(shift, shift) > 0;
    context->live->is_aimed = true;
    camera_orbit(context, shift);
}

static void place_if_clicked(Context *context) {
    if (!context->window->tools.drag.has_moved)
        place_cast(context);
}

static const DragType orbit_drag = {.move = orbit};
static const DragType orbit_or_click = {.move = orbit, .release = place_if_clicked};

static void press(Context *context) {
    (void)begin_drag(context, &orbit_or_click);
}

static void lift_sphere(Cast *cast, const World *world, double turn) {
    const Heights *box = world->heights;
    if (box)
        cast->z = (float)clamped(cast->z + turn * (box->high - box->low) / 20, box->low, box->high);
}

static void pick_ball(const Viewport *viewport, const World *world, aoe_point at,
                      Pointing *pointing) {
    *pointing = (Pointing){.kind = POINTS_AT_ENTITY,
                           .number = ball_at(viewport, world, at, POINTING_REACH)};
}

const ModeInput space_input = {
    .press = press,
    .turn_wheel = resize_cast_by_wheel,
    .turn_cast = lift_sphere,
    .pick = pick_ball,
    .view_drag = &orbit_drag,
};
