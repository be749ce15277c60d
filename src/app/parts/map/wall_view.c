/* The walls on the map. */
#include "app/parts/map/world_parts.h"

#define THIN_WALL 4.0F

/* With more edges in view, each is a pixel or two, and only the tree's boxes are drawn. Over a
 * map's art, which shows the walls better, nothing is. */
enum { MAX_EDGES = 60000, MAX_EDGES_OVER_ART = 10000 };

static bool lies_over_art(const WorldView *view) {
    const StoredImage *image = stored_image(view->settings->backdrop);
    return has_backdrop(view->settings) && image && is_art(image);
}

void draw_wall(const WorldView *view, aoe_wall wall, Colour colour) {
    aoe_point *points = reallocate(NULL, wall.count, sizeof *points);
    Box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < wall.count; i++) {
        points[i] = place_at(view, wall.corners[i].x, wall.corners[i].y);
        box = box_union(box, box_around(points[i].x, points[i].y, 0));
    }
    /* A solid wall that is too thin to see still stops casts, so it is drawn as a line. */
    const bool is_sliver = lesser(box.max_x - box.min_x, box.max_y - box.min_y) < 1 &&
                           box_longer_side(box) > THIN_WALL;
    if (wall.count == 2)
        canvas_line(view->canvas, points[0], points[1], THIN_WALL, colour | 0xFF000000);
    else if (is_sliver)
        canvas_line(view->canvas, point_of((Vector){box.min_x, box.min_y}),
                    point_of((Vector){box.max_x, box.max_y}), THIN_WALL / 2, colour);
    canvas_polygon(view->canvas, points, wall.count, colour);
    free(points);
}

/* The root of the next wall from `*at` on whose box is in view, or NULL. */
static const WallNode *next_in_view(const aoe_walls *walls, Box region, uint32_t *at) {
    while (*at < walls->node_count) {
        const WallNode *node = &walls->nodes[*at];
        const bool is_in_view = boxes_overlap(box_of(node->box), region);
        *at = is_in_view && node->wall == NO_WALL ? *at + 1 : node->after;
        if (is_in_view && node->wall != NO_WALL)
            return node;
    }
    return NULL;
}

/* A mark for each part of the tree that is only a few pixels large. */
static void draw_coarsely(const WorldView *view, const aoe_walls *walls, Box region) {
    enum { GRAIN = 7, MAX_MARKS = 150000 };
    uint32_t marks = 0;
    for (uint32_t at = 0; at < walls->node_count && marks < MAX_MARKS;) {
        const WallNode *node = &walls->nodes[at];
        const Rect area = area_of(view, node->box);
        const bool is_in_view = boxes_overlap(box_of(node->box), region);
        const bool is_last = fmaxf(area.w, area.h) < GRAIN || node->after == at + 1;
        if (is_in_view && is_last) {
            const aoe_point middle = rect_centre(area);
            const float width = (float)clamped(area.w * 0.7, 1, GRAIN);
            const float height = (float)clamped(area.h * 0.7, 1, GRAIN);
            canvas_rect(view->canvas,
                        (Rect){middle.x - width / 2, middle.y - height / 2, width, height}, 0,
                        view->theme->wall);
            marks++;
        }
        at = is_in_view && !is_last ? at + 1 : node->after;
    }
}

void draw_walls(const WorldView *view) {
    if (!view->world->walls)
        return;
    const aoe_walls *walls = view->world->walls->index;
    const Box region = box_grown(box_of(viewport_focus(&view->viewport).region),
                                 THIN_WALL / view->viewport.transform.scale);
    EdgeWalk walk = {.walls = walls, .box = region};
    uint32_t edges = 0;
    const bool has_art = lies_over_art(view);
    const Colour colour = faded(view->theme->wall, has_art ? 0.45F : 1);
    const uint32_t most = has_art ? MAX_EDGES_OVER_ART : MAX_EDGES;
    for (Edge edge; edges <= most && next_edge(&walk, &edge);)
        edges++;
    if (edges > most) {
        if (!has_art)
            draw_coarsely(view, walls, region);
        return;
    }

    double cost = 0;
    uint32_t at = 0;
    for (const WallNode *root; (root = next_in_view(walls, region, &at));) {
        const Rect area = area_of(view, root->box);
        cost +=
            (is_solid(walls, root->wall) ? cost_of_fill(view, area) : cost_of_frame(view, area)) /
            2;
    }
    at = 0;
    uint32_t turn = 0;
    for (const WallNode *root; (root = next_in_view(walls, region, &at));)
        if (turn++ % stride_for(cost) == 0)
            draw_wall(view, wall_at(walls, root->wall), colour);
}

void draw_sight_line(const WorldView *view, aoe_point eye, aoe_id id) {
    const Contact contact = wall_in_the_way(view->world, eye, id);
    const aoe_point from = place_at(view, eye.x, eye.y);
    const aoe_point to = place_of(view, id);
    const aoe_point stop = point_of(
        plus(vector_of(from), times(minus(vector_of(to), vector_of(from)), contact.share)));
    draw_cased_line(view, from, stop, 2.6F, view->theme->text);
    if (contact.edge.wall == NO_WALL)
        return;
    draw_cased_line(view, stop, to, 1.6F, view->theme->shaded);
    canvas_line(view->canvas, place_at(view, contact.edge.from.x, contact.edge.from.y),
                place_at(view, contact.edge.to.x, contact.edge.to.y), THIN_WALL,
                view->theme->shaded);
    canvas_ring(view->canvas, stop, 0, 5, view->theme->text);
}
