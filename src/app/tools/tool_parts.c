#include "app/tools/tool_parts.h"

#include "app/actions/camera.h"

bool is_within_reach(const Pointer *pointer, aoe_point point) {
    return length_of(minus(vector_of(point), vector_of(pointer_in_world(pointer)))) <
           reach_of(pointer);
}

WorldDrag *begin_drag(Context *context, const DragType *type) {
    WorldDrag *drag = &context->window->tools.drag;
    *drag = (WorldDrag){.type = type, .pressed_at = context->window->pointer.at};
    return drag;
}

/* Aiming is what a scene is for, and no edit of it. On a slide that is being edited it is one. */
void aim_cast_here(Context *context) {
    const aoe_point at = pointer_in_world(&context->window->pointer);
    const aoe_point old = context->settings->target;
    if (live_is_slide_in_edit(context->live) && (at.x != old.x || at.y != old.y))
        (void)edit_settings(context);
    live_aim(context->live, at);
}

void place_cast(Context *context) {
    context->live->is_aimed = true;
    context->live->holds_cast = false;
    aim_cast_here(context);
}

void press_with_tool(Context *context) {
    tool_type(context->window->tools.tool)->press(context);
}

static void press_and_watch(Context *context) {
    context->live->holds_cast = false;
    press_with_tool(context);
}

void aim_at_pointer(Context *context) {
    if (cast_follows_pointer(context->window, context->live))
        live_hover(context->live, pointer_in_world(&context->window->pointer));
}

void resize_cast_by_wheel(Context *context, double notches) {
    const Cast *cast = &context->settings->cast;
    context->next =
        cast_has_size(cast)
            ? do_action(ACTION_CAST_SIZE, cast_size(cast) * pow(SIZE_A_NOTCH, context->value))
            : do_action(ACTION_CAST_DETAIL, cast_detail(cast) + notches);
}

void pick_on_map(const Viewport *viewport, const World *world, aoe_point at, Pointing *pointing) {
    (void)world;
    pointing->kind = POINTS_AT_PLACE;
    pointing->place = viewport_to_world(viewport, at);
    pointing->reach = (float)(POINTING_REACH / viewport->transform.scale);
}

static void pan(Context *context) {
    const Pointer *pointer = &context->window->pointer;
    camera_pan(context, pointer->viewport.area,
               minus(vector_of(pointer->at), vector_of(pointer->before)));
}

const DragType pan_drag = {.move = pan};

const ModeInput watching_input = {
    .press = press_and_watch,
    .hover = aim_at_pointer,
    .pick = pick_on_map,
    .view_drag = &pan_drag,
    .pan = camera_pan,
};
