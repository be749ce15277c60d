/* A 3D world: its floor, the visited boxes, the balls and the sphere. */
#include "modes/space/space_view.h"

#define USUAL_TURN 28.0
#define USUAL_TILT 26.0

enum { FLOOR_LINES = 8, MAX_BOXES = 160, ROUND_STEPS = 64 };

static void draw_segment(const WorldView *view, Spot from, Spot to, float width, Colour colour) {
    canvas_line(view->canvas, viewport_place(&view->viewport, from),
                viewport_place(&view->viewport, to), width, colour);
}

/* The edges of a box fade with distance. */
static void draw_box(const WorldView *view, const Cell *box, float width, Colour colour) {
    for (uint32_t corner = 0; corner < 8; corner++) {
        for (uint32_t axis = 1; axis < 8; axis *= 2) {
            if (corner & axis)
                continue;
            const Spot from = corner_of(box, corner);
            const Spot to = corner_of(box, corner | axis);
            const double nearness = project(&view->viewport.projection, from).nearness +
                                    project(&view->viewport.projection, to).nearness;
            draw_segment(view, from, to, width, faded(colour, (float)(0.75 + 0.35 * nearness)));
        }
    }
}

static void draw_floor(const WorldView *view) {
    const Theme *theme = view->theme;
    const Projection *projection = &view->viewport.projection;
    const Box floor = projection->floor;
    const Cell room = {.bounds = view->world->bounds,
                       .low = (float)projection->low,
                       .high = (float)projection->high};
    static const uint32_t order[] = {0, 1, 3, 2};
    aoe_point corners[4];
    for (uint32_t i = 0; i < 4; i++)
        corners[i] = viewport_place(&view->viewport, corner_of(&room, order[i]));
    canvas_polygon(view->canvas, corners, 4, blended(theme->world, theme->line, 0.42F));
    for (uint32_t i = 1; i < FLOOR_LINES; i++) {
        const double x = floor.min_x + (floor.max_x - floor.min_x) * i / FLOOR_LINES;
        const double y = floor.min_y + (floor.max_y - floor.min_y) * i / FLOOR_LINES;
        draw_segment(view, (Spot){x, floor.min_y, room.low}, (Spot){x, floor.max_y, room.low}, 1,
                     faded(theme->line, 0.7F));
        draw_segment(view, (Spot){floor.min_x, y, room.low}, (Spot){floor.max_x, y, room.low}, 1,
                     faded(theme->line, 0.7F));
    }
    draw_box(view, &room, 1.5F, theme->entity);
}

/* The far half of the circle is drawn fainter. */
static void draw_level_circle(const WorldView *view, Spot centre, double radius, Colour fill,
                              Colour edge) {
    const double middle = project(&view->viewport.projection, centre).nearness;
    aoe_point points[ROUND_STEPS];
    bool is_near[ROUND_STEPS];
    for (uint32_t i = 0; i < ROUND_STEPS; i++) {
        const Vector way = times(direction_of(360.0 * i / ROUND_STEPS), radius);
        const Spot spot = {centre.x + way.x, centre.y + way.y, centre.z};
        points[i] = viewport_place(&view->viewport, spot);
        is_near[i] = project(&view->viewport.projection, spot).nearness > middle;
    }
    canvas_polygon(view->canvas, points, ROUND_STEPS, fill);
    for (uint32_t i = 0; i < ROUND_STEPS; i++)
        if (is_near[i] || i % 2 == 0)
            canvas_line(view->canvas, points[i], points[(i + 1) % ROUND_STEPS],
                        is_near[i] ? 1.8F : 1.1F, edge);
}

static Spot centre_of_sphere(const Cast *sphere) {
    return (Spot){sphere->shape.x, sphere->shape.y, sphere->z};
}

static void draw_sphere_shadow(const WorldView *view, const Cast *sphere) {
    const Theme *theme = view->theme;
    const Spot foot = {sphere->shape.x, sphere->shape.y, view->viewport.projection.low};
    draw_level_circle(view, foot, sphere->shape.radius, faded(theme->shadow, 0.4F),
                      faded(theme->hit, 0.35F));
    draw_segment(view, foot, centre_of_sphere(sphere), 1.6F, faded(theme->hit, 0.8F));
    canvas_ring(view->canvas, viewport_place(&view->viewport, foot), 0, 3, theme->hit);
}

static void draw_sphere(const WorldView *view, const Cast *sphere, Colour colour) {
    const Spot centre = centre_of_sphere(sphere);
    const aoe_point at = viewport_place(&view->viewport, centre);
    const float radius =
        (float)(sphere->shape.radius * project(&view->viewport.projection, centre).size *
                view->viewport.transform.scale);
    canvas_ring(view->canvas, at, 0, radius, faded(colour, 0.08F));
    canvas_ring(view->canvas, at, radius - 1.3F, radius + 1.3F, colour);
    draw_level_circle(view, centre, sphere->shape.radius, 0, colour);
}

static void draw_rule(const WorldView *view, Spot from, Spot to) {
    draw_segment(view, from, to, 1, faded(view->colour, 0.4F));
}

/* Too many cubes for a frame each: they make a block, whose sides are ruled where they meet. */
static void draw_block(const WorldView *view) {
    enum { MOST_RULES = 24 };
    const Cell *cubes = view->record->entered.at;
    Cell block = cubes[0];
    for (uint32_t i = 1; i < view->record->entered.count; i++) {
        block.bounds = bounds_of(box_union(box_of(block.bounds), box_of(cubes[i].bounds)));
        block.high = fmaxf(block.high, cubes[i].high);
    }
    const double size = greater(
        greater(box_longer_side(box_of(cubes[0].bounds)), cubes[0].high - cubes[0].low), 1e-30);
    const Spot low = corner_of(&block, 0);
    const Spot high = corner_of(&block, 7);
    const Projection *projection = &view->viewport.projection;
    const double near_x = projection->turn.y > 0 ? high.x : low.x;
    const double near_y = projection->turn.x > 0 ? high.y : low.y;
    for (uint32_t i = 1;
         box_longer_side(box_of(block.bounds)) < MOST_RULES * size && i < MOST_RULES; i++) {
        const Spot rule = {low.x + i * size, low.y + i * size, low.z + i * size};
        if (rule.x < high.x) {
            draw_rule(view, (Spot){rule.x, low.y, high.z}, (Spot){rule.x, high.y, high.z});
            draw_rule(view, (Spot){rule.x, near_y, low.z}, (Spot){rule.x, near_y, high.z});
        }
        if (rule.y < high.y) {
            draw_rule(view, (Spot){low.x, rule.y, high.z}, (Spot){high.x, rule.y, high.z});
            draw_rule(view, (Spot){near_x, rule.y, low.z}, (Spot){near_x, rule.y, high.z});
        }
        if (rule.z < high.z) {
            draw_rule(view, (Spot){low.x, near_y, rule.z}, (Spot){high.x, near_y, rule.z});
            draw_rule(view, (Spot){near_x, low.y, rule.z}, (Spot){near_x, high.y, rule.z});
        }
    }
    draw_box(view, &block, 2, view->colour);
}

/* Down to the deepest level that has few enough boxes. Too many at the top become one block. */
static void draw_visited(const WorldView *view) {
    const QueryRecord *record = view->record;
    const Cell *cells = record->entered.at;
    uint32_t counts[AOE_MAX_DEPTH + 2] = {0};
    for (uint32_t i = 0; i < record->entered.count; i++)
        counts[cells[i].depth]++;
    if (counts[0] > MAX_BOXES / 4) {
        draw_block(view);
        return;
    }
    uint32_t deepest = 0;
    uint32_t total = counts[0];
    while (counts[deepest + 1] > 0 && total + counts[deepest + 1] <= MAX_BOXES)
        total += counts[++deepest];
    const Colour ink = faded(view->colour, total > 30 ? 0.6F : 1);
    for (uint32_t i = 0; i < record->entered.count; i++)
        if (cells[i].depth == deepest || (cells[i].depth < deepest && cells[i].is_leaf))
            draw_box(view, &cells[i], total > 30 ? 1.3F : 2, ink);
}

/* A cell of a list has no box. */
static void highlight_cell(const WorldView *view, const Cell *cell) {
    if (box_longer_side(box_of(cell->bounds)) > 0)
        draw_box(view, cell, 2.6F, view->theme->text);
}

static void draw_highlights(const WorldView *view) {
    if (view->step) {
        highlight_cell(view, cell_of_step(view->replay));
        if (view->step->id < view->world->count)
            draw_halo(view, place_of(view, view->step->id));
    }
    if (view->record->pointed.is_lit && view->record->pointed.trail.count > 0)
        highlight_cell(view, deciding_cell(view->record));
    draw_highlighted_entities(view);
    draw_callout(view);
}

Viewport viewport_in_space(const Frame *frame, Rect area) {
    const Camera camera = frame->settings->camera;
    const Heights *heights = frame->world->heights;
    Projection projection =
        projection_make(box_of(frame->world->bounds), heights ? heights->low : 0,
                        heights ? heights->high : generator_height(&frame->settings->generator),
                        USUAL_TURN + camera.turn + frame->spin, USUAL_TILT + camera.tilt);
    projection.plane = frame->settings->cast.z;
    Viewport viewport =
        viewport_make(area, bounds_of(box_grown(projection_frame(&projection), 0.01)),
                      (Camera){.zoom = camera.zoom});
    viewport.projection = projection;
    return viewport;
}

void draw_space(const WorldView *view) {
    const Settings *settings = view->settings;
    if (settings->arrows.count > 0 || has_backdrop(settings))
        ui_problem(view->ui, "Arrows and backdrops are not drawn in 3D.");
    canvas_rect(view->canvas, view->viewport.area, 12, view->theme->world);
    draw_floor(view);
    draw_sphere_shadow(view, &settings->cast);
    draw_ball_shadows(view);
    if (view->ui->is_live && ui_is_pointing_at(view->ui, view->viewport.area) &&
        !view->tools->drag.type) {
        const Cell plane = {
            .bounds = view->world->bounds, .low = settings->cast.z, .high = settings->cast.z};
        draw_box(view, &plane, 1, faded(view->theme->hit, 0.25F));
    }
    const bool is_crowded = view->world->count > 10000; /* such a crowd would hide the boxes */
    if (is_crowded)
        draw_balls(view);
    if (view->record && settings->shows_structure)
        draw_visited(view);
    if (!is_crowded)
        draw_balls(view);
    for (uint32_t i = 0; i < settings->combat.zone_count; i++)
        draw_sphere(view, &settings->combat.zones[i].cast, view->theme->zone);
    draw_sphere(view, &settings->cast, view->theme->hit);
    if (view->record)
        draw_highlights(view);
}
