/* Hands what the pointer does in the world to the mode, the tool or the drag. */
#include "app/actions/context.h"
#include "app/state/mode_input.h"

void press_in_world(Context *context) {
    context->window->shows_hint = false;
    if (!setup_lacks_entities(context->setup))
        mode_input(context->settings)->press(context);
}

void point_in_world(Context *context) {
    const Toolbox *tools = &context->window->tools;
    const DragType *drag = tools->drag.type;
    const ToolType *tool = tool_type(tools->tool);
    const ModeInput *input = mode_input(context->settings);
    if (drag && drag->move)
        drag->move(context);
    else if (tool->hover)
        tool->hover(context);
    else if (input->hover)
        input->hover(context);
}

/* The value is the seconds that have passed. */
void hold_in_world(Context *context) {
    const Toolbox *tools = &context->window->tools;
    if (acts_while_held(tools) && !setup_lacks_entities(context->setup))
        tools->drag.type->hold(context);
}

void release_in_world(Context *context) {
    WorldDrag *drag = &context->window->tools.drag;
    if (drag->type && drag->type->release)
        drag->type->release(context);
    *drag = (WorldDrag){0};
}

void leave_world(Context *context) {
    live_end_hover(context->live);
}
