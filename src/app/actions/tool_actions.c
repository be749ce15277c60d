/* Choosing a tool, and setting it up. */
#include "app/actions/context.h"

void set_tool(Context *context) {
    take_tool(context->window, (Tool)context->value);
    context->window->shows_hint = false;
}

void step_tool(Context *context) {
    const uint32_t allowed = mode_choices(context->settings->mode, TOPIC_TOOL);
    context->next = do_action(ACTION_SET_TOOL,
                              next_bit(allowed, context->window->tools.tool, context->value > 0));
}

void size_brush(Context *context) {
    context->window->tools.brush_size = (float)clamped(context->value, 4, 200);
}

void choose_team_to_add(Context *context) {
    context->window->tools.team = (uint32_t)context->value + 1;
    context->next = do_action(ACTION_SET_TOOL, TOOL_ADD);
}

void set_building_kind(Context *context) {
    context->window->tools.building_kind = (BuildingKind)context->value;
}

void size_building(Context *context) {
    context->window->tools.building_size = (uint32_t)clamped(context->value, 1, MAX_BUILDING_SIZE);
}

/* A trackpad sends many small turns, which add up to a notch. */
void turn_wheel(Context *context) {
    Toolbox *tools = &context->window->tools;
    const Cast *cast = &context->settings->cast;
    const double factor = pow(1.1, context->value);
    const double notches = trunc(tools->wheel_turn + context->value);
    tools->wheel_turn += context->value - notches;
    if (tool_info(tools->tool)->has_brush)
        context->next = do_action(ACTION_BRUSH_SIZE, tools->brush_size * factor);
    else if (tools->tool == TOOL_BUILD)
        context->next = do_action(ACTION_BUILDING_SIZE, tools->building_size + notches);
    else if (has_cast(context->settings->mode))
        context->next = cast_has_size(cast)
                            ? do_action(ACTION_CAST_SIZE, cast_size(cast) * factor)
                            : do_action(ACTION_CAST_DETAIL, cast_detail(cast) + notches);
}

void toggle_why(Context *context) {
    Toolbox *tools = &context->window->tools;
    tools->is_pinned = !tools->is_pinned;
    if (tools->is_pinned)
        take_tool(context->window, TOOL_CAST);
}

void start_or_close_polygon(Context *context) {
    WindowState *window = context->window;
    if (!draws_polygon(window)) {
        take_tool(window, TOOL_CAST);
        modal_open(&window->open, MODAL_POLYGON, 1);
        window->tools.draft =
            (Cast){.kind = CAST_POLYGON, .shape = aoe_polygon(NULL, 0), .is_drawn = true};
    } else if (window->tools.draft.shape.count < 3) {
        tell(context->message, "A polygon needs three corners. Esc gives up.");
    } else {
        modal_close(&window->open, MODAL_POLYGON);
        settings_set_cast(edit_settings(context), &window->tools.draft);
    }
}

void clear_walls(Context *context) {
    if (!setup_lacks_entities(context->setup))
        world_set_walls(&edit_world(context)->world, &(WallDraft){0});
}
