/* Draws a thin wall. */
#include "app/tools/wall_drag.h"

static aoe_wall wall_of(const WorldDrag *drag, aoe_point corners[2]) {
    corners[0] = drag->from;
    corners[1] = drag->to;
    return (aoe_wall){corners, 2};
}

static void release(Context *context) {
    aoe_point corners[2];
    finish_wall(context, wall_of(&context->window->tools.drag, corners));
}

static void draw(const WorldView *view) {
    aoe_point corners[2];
    draw_wall(view, wall_of(&view->tools->drag, corners), view->theme->text);
}

static const DragType wall_drag = {.move = move_wall_end, .release = release, .draw = draw};

static void press(Context *context) {
    begin_wall(context, &wall_drag);
}

const ToolType wall_tool = {.press = press, .hint = wall_hint, .edits = true};
