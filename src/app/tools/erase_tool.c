/* Removes the entities that the brush touches. */
#include "app/tools/tool_parts.h"

static void erase(Context *context) {
    World *world = &context->live->setup.world;
    if (world_erase(world, pointer_in_world(&context->window->pointer), brush_radius(context)) > 0)
        world_edited(&edit_world(context)->world);
}

static const DragType erase_drag = {.hold = erase};

static void press(Context *context) {
    (void)begin_drag(context, &erase_drag);
    erase(context);
}

static void draw(const WorldView *view) {
    draw_brush(view, view->theme->text);
}

const ToolType erase_tool = {
    .press = press, .turn_wheel = resize_brush_by_wheel, .draw = draw, .edits = true};
