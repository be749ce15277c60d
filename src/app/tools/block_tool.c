/* Draws a solid rectangle. */
#include "app/tools/wall_drag.h"

/* One without area is a thin wall. */
static aoe_wall block_of(const WorldDrag *drag, aoe_point corners[4]) {
    const aoe_point from = drag->from;
    const aoe_point to = drag->to;
    const bool has_area = from.x != to.x && from.y != to.y;
    corners[0] = from;
    corners[1] = has_area ? (aoe_point){to.x, from.y} : to;
    corners[2] = to;
    corners[3] = (aoe_point){from.x, to.y};
    return (aoe_wall){corners, has_area ? 4 : 2};
}

static void release(Context *context) {
    aoe_point corners[4];
    finish_wall(context, block_of(&context->window->tools.drag, corners));
}

static void draw(const WorldView *view) {
    aoe_point corners[4];
    draw_wall(view, block_of(&view->tools->drag, corners), view->theme->text);
}

static const DragType block_drag = {.move = move_wall_end, .release = release, .draw = draw};

static void press(Context *context) {
    begin_wall(context, &block_drag);
}

const ToolType block_tool = {.press = press, .hint = wall_hint, .edits = true};
