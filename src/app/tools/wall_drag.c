#include "app/tools/wall_drag.h"

static bool add_wall(Setup *setup, aoe_wall wall, Message *message) {
    const Walls *old = setup->world.walls;
    WallDraft draft = {0};
    for (uint32_t i = 0; i < wall_count(old); i++)
        draft_wall(&draft, wall_at(old->index, i));
    if (draft.corners.count + wall.count > AOE_MAX_WALL_CORNERS) {
        tell_error(message, "The world is full: its walls have 2,500,000 corners.");
        draft_free(&draft);
        return false;
    }
    draft_wall(&draft, wall);
    world_set_walls(&setup->world, &draft);
    return true;
}

/* The nearest corner of a wall within `reach`, or else the point itself. */
static aoe_point snapped_to_walls(const Walls *walls, aoe_point point, double reach) {
    aoe_point nearest = point;
    if (!walls)
        return nearest;
    EdgeWalk walk = {.walls = walls->index, .box = box_around(point.x, point.y, reach)};
    for (Edge edge; next_edge(&walk, &edge);) {
        for (uint32_t end = 0; end < 2; end++) {
            const Vector corner = end ? edge.to : edge.from;
            const double distance = length_of(minus(corner, vector_of(point)));
            nearest = distance < reach ? point_of(corner) : nearest;
            reach = lesser(reach, distance);
        }
    }
    return nearest;
}

/* A wall's end snaps to a corner nearby, so that no gap is left. */
static aoe_point wall_point(const Setup *setup, const Pointer *pointer) {
    return snapped_to_walls(setup->world.walls, pointer_in_world(pointer), reach_of(pointer) / 2);
}

void begin_wall(Context *context, const DragType *type) {
    WorldDrag *drag = begin_drag(context, type);
    drag->from = wall_point(context->setup, &context->window->pointer);
    drag->to = drag->from;
}

void move_wall_end(Context *context) {
    context->window->tools.drag.to = wall_point(context->setup, &context->window->pointer);
}

void finish_wall(Context *context, aoe_wall wall) {
    const WorldDrag *drag = &context->window->tools.drag;
    if (length_of(minus(vector_of(drag->to), vector_of(drag->from))) <
        reach_of(&context->window->pointer) / 4)
        tell(context->message, "Drag to draw a wall.");
    else if (add_wall(&context->live->setup, wall, context->message))
        (void)edit_world(context);
}

const char *wall_hint(const Ui *ui, const Frame *frame) {
    (void)ui;
    (void)frame;
    return "Drag to draw.";
}
