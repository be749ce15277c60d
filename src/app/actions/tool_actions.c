/* Choosing a tool, and setting it up. */
#include "app/actions/context.h"
#include "app/state/mode_input.h"

void set_tool(Context *context) {
    take_tool(context->window, (Tool)context->value);
    context->window->shows_hint = false;
}

void step_tool(Context *context) {
    const uint32_t allowed = mode_choices(context->settings->mode, FEATURE_TOOL);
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

/* A trackpad sends many small turns, which add up to a notch. */
void turn_wheel(Context *context) {
    Toolbox *tools = &context->window->tools;

    const double notches = trunc(tools->wheel_turn + context->value);
    tools->wheel_turn += context->value - notches;
    const ToolType *tool = tool_type(tools->tool);
    const ModeInput *input = mode_input(context->settings);
    if (tool->turn_wheel)
        tool->turn_wheel(context, notches);
    else if (input->turn_wheel)
        input->turn_wheel(context, notches);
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
