/* Aims the cast and fires it, or draws its polygon. */
#include "app/tools/tool_parts.h"

static Command add_corner(Cast *draft, const Pointer *pointer) {
    if (draft->shape.count >= 3 && is_within_reach(pointer, draft->corners[0]))
        return do_action(ACTION_POLYGON, 0);
    draft->corners[draft->shape.count++] = pointer_in_world(pointer);
    return draft->shape.count == AOE_MAX_CORNERS ? do_action(ACTION_POLYGON, 0) : do_nothing();
}

static const DragType cast_drag = {.move = aim_cast_here};

static void press(Context *context) {
    WindowState *window = context->window;
    if (draws_polygon(window)) {
        context->next = add_corner(&window->tools.draft, &window->pointer);
        return;
    }
    if (press_on_subject(context))
        return;
    place_cast(context);
    if (is_replaying(context->settings) || window->tools.is_pinned ||
        live_is_slide_in_edit(context->live))
        begin_drag(context, &cast_drag)->holds_cast = true;
    else
        context->next = do_action(ACTION_CAST, 0);
}

/* On a slide that is being edited, a click on a name types it. */
static void offer_names(const WorldView *view) {
    if (!view->frame->is_editable || !shows_names(view->frame) || shows_change(view->settings))
        return;
    const float radius = mark_radius(view);
    for (aoe_id id = 0; id < view->world->count; id++)
        ui_hotspot(view->ui, rect_around(place_of(view, id), radius),
                   do_action(ACTION_EDIT_LABEL, id));
}

static const char *hint(const Ui *ui, const Frame *frame) {
    if (frame->screen->hint || !shows_map(frame->settings))
        return NULL;
    if (frame->tools->is_pinned)
        return by_device(ui, "Point at an entity. A click moves the cast, and W frees it.",
                         "Tap an entity to ask about it.");
    if (frame->slide->scene->holds_cast)
        return by_device(ui, "The cast stays where it is until you click.",
                         "The cast stays where it is until you tap.");
    if (has_diagram(frame->settings))
        return by_device(ui, "W pins the cast, so that you can point at things.", "");
    return frame->window->shows_hint ? by_device(ui, "Click to cast. The wheel sets its size.",
                                                 "Drag to aim, and tap to cast.")
                                     : "";
}

const ToolType cast_tool = {
    .press = press, .hover = aim_at_pointer, .draw = offer_names, .hint = hint};
