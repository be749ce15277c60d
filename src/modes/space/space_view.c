/* A 3D world: its floor and its spheres, and the order in which all is drawn. */
#include "modes/space/space_view.h"

#define USUAL_TURN 28.0
#define USUAL_TILT 26.0

enum { FLOOR_LINES = 8, ROUND_STEPS = 64 };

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
    const Solid solid = solid_of_entered(view);
    const Balls balls = project_balls(view, solid.count > 0);
    draw_skipped_boxes(view);
    draw_balls(view, &balls, BALLS_BEHIND);
    draw_solid_faces(view, &solid);
    draw_balls(view, &balls, BALLS_IN_FRONT);
    draw_solid_edges(view, &solid);
    for (uint32_t i = 0; i < settings->combat.zone_count; i++)
        draw_sphere(view, &settings->combat.zones[i].cast, view->theme->zone);
    draw_sphere(view, &settings->cast, view->theme->hit);
    draw_highlighted_boxes(view);
    draw_highlighted_entities(view);
    if (view->record)
        draw_callout(view);
}
