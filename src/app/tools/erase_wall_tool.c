/* Removes the walls that the pointer touches, or the touched pieces of a concave one. */
#include "app/tools/tool_parts.h"

/* A flag for each wall, which the caller frees. NULL if the circle touches none. */
static bool *walls_touched(const aoe_walls *walls, Vector centre, double radius) {
    bool *is_touched = allocate(walls->count, sizeof *is_touched);
    const uint32_t around = aoe_containment(walls, centre).solid;
    bool touches = around != NO_WALL;
    if (touches)
        is_touched[around] = true;
    EdgeWalk walk = {.walls = walls, .box = box_around(centre.x, centre.y, radius)};
    for (Edge edge; next_edge(&walk, &edge);) {
        is_touched[edge.wall] |=
            segment_reaches(minus(edge.to, edge.from), minus(centre, edge.from), radius);
        touches |= is_touched[edge.wall];
    }
    if (!touches)
        free(is_touched);
    return touches ? is_touched : NULL;
}

/* Drops the convex walls that are touched, and cuts the other touched ones into pieces. */
static bool erase_or_cut(World *world, Vector centre, double radius, Error *error) {
    bool *is_touched = world->walls ? walls_touched(world->walls->index, centre, radius) : NULL;
    if (!is_touched)
        return true;
    const aoe_walls *walls = world->walls->index;
    WallDraft kept = {0};
    bool is_done = true;
    for (uint32_t i = 0; is_done && i < walls->count; i++) {
        if (!is_touched[i])
            draft_wall(&kept, wall_at(walls, i));
        else if (wall_at(walls, i).count > 4 && !wall_is_convex(wall_at(walls, i)))
            is_done = draft_pieces(&kept, wall_at(walls, i), error);
    }
    is_done =
        is_done && (kept.corners.count <= AOE_MAX_WALL_CORNERS || FAIL(error, "the world is full"));
    if (is_done)
        world_set_walls(world, &kept);
    else
        draft_free(&kept);
    free(is_touched);
    return is_done;
}

static void erase(Context *context) {
    World *world = &context->live->setup.world;
    const uint32_t edition = world->edition;
    const Pointer *pointer = &context->window->pointer;
    const Vector centre = vector_of(pointer_in_world(pointer));
    const double radius = reach_of(pointer) / 2;
    Error error;
    if (erase_or_cut(world, centre, radius, &error))
        (void)erase_or_cut(world, centre, radius, &error); /* now for the new pieces */
    else
        tell_error(context->message, "Cannot erase a part of this wall: %.900s.", error.text);
    if (world->edition != edition)
        (void)edit_world(context);
}

static const DragType erase_drag = {.hold = erase};

static void press(Context *context) {
    (void)begin_drag(context, &erase_drag);
    erase(context);
}

static const char *hint(const Ui *ui, const Frame *frame) {
    (void)ui;
    (void)frame;
    return "Press on a wall to erase it.";
}

const ToolType erase_wall_tool = {.press = press, .hint = hint, .edits = true};
