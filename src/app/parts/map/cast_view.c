/* The casts in the world. */
#include "app/parts/map/world_parts.h"

enum { MAX_JUMPS = 5000 };

/* How much of a barrage is outlined: in lengths of the map's width, and in straight lines. */
enum { OUTLINED_WIDTHS = 150, OUTLINED_LINES = 8000 };

typedef struct {
    Colour fill, edge;
    float stroke;
} Ink;

static void draw_crosshair(const WorldView *view, aoe_point at, Ink ink) {
    canvas_line(view->canvas, (aoe_point){at.x - 8, at.y}, (aoe_point){at.x + 8, at.y}, ink.stroke,
                ink.edge);
    canvas_line(view->canvas, (aoe_point){at.x, at.y - 8}, (aoe_point){at.x, at.y + 8}, ink.stroke,
                ink.edge);
}

static void draw_ring(const WorldView *view, const aoe_shape *shape, Ink ink) {
    const aoe_point centre = place_at(view, shape->x, shape->y);
    const float outer = (float)(shape->radius * view->viewport.transform.scale);
    const float inner = (float)(shape->inner * view->viewport.transform.scale);
    canvas_ring(view->canvas, centre, inner, outer, ink.fill);
    canvas_ring(view->canvas, centre, outer - ink.stroke / 2, outer + ink.stroke / 2, ink.edge);
    if (inner > 0)
        canvas_ring(view->canvas, centre, inner - ink.stroke / 2, inner + ink.stroke / 2, ink.edge);
}

static void draw_contour(const WorldView *view, const CastType *type, const aoe_shape *shape,
                         Ink ink) {
    Contour contour = {.scale = view->viewport.transform.scale};
    type->trace(&contour, shape);
    aoe_point points[AOE_MAX_CORNERS];
    for (uint32_t i = 0; i < contour.count; i++)
        points[i] = place_at(view, contour.points[i].x, contour.points[i].y);
    canvas_polygon(view->canvas, points, contour.count, ink.fill);
    for (uint32_t i = 0; i < contour.count; i++)
        canvas_line(view->canvas, points[i], points[(i + 1) % contour.count], ink.stroke, ink.edge);
}

static void draw_shape(const WorldView *view, const CastType *type, aoe_shape shape, Ink ink) {
    const aoe_point start = place_at(view, shape.x, shape.y);
    if (shape.has_range) /* faint, since draw_reach shows how far the hits lie */
        draw_ring(view, &shape, (Ink){ink.fill, faded(ink.edge, 0.5F), ink.stroke / 2});
    if (type->drawing == DRAWN_AS_RING)
        draw_ring(view, &shape, ink);
    else if (type->drawing == DRAWN_AS_CONTOUR)
        draw_contour(view, type, &shape, ink);
    else if (type->drawing == DRAWN_AS_POINT)
        draw_crosshair(view, start, ink);
    else /* draw_reach shows how far it gets */
        canvas_line(view->canvas, start, place_at(view, shape.end_x, shape.end_y), ink.stroke / 2,
                    faded(ink.edge, 0.5F));
}

static void draw_as_light(const WorldView *view, const Cast *cast, Colour colour) {
    const aoe_shape shape = cast_shape(cast);
    const Vector origin = vector_of(cast_origin(cast));
    const CastType *type = cast_type(cast->kind);
    Contour contour = {.scale = view->viewport.transform.scale};
    if (type->drawing == DRAWN_AS_RING)
        contour_add_arc(&contour, origin, shape.radius, 0, 360);
    if (shape.inner > 0)
        contour_add_arc(&contour, origin, shape.inner, 0, 360);
    if (type->drawing == DRAWN_AS_POINT)
        contour_add_arc(&contour, origin,
                        shape.has_range ? shape.radius : world_side(view->world) * 2, 0, 360);
    if (type->drawing == DRAWN_AS_CONTOUR)
        type->trace(&contour, &shape);
    if (contour.count > 0)
        draw_light(view, origin, &contour, colour);
}

/* Among walls the fill is light, and the edge, which is only the range, is drawn thinner. */
static void draw_cast(const WorldView *view, const Cast *cast, Ink ink) {
    if (view->world->walls && ink.fill)
        draw_as_light(view, cast, ink.fill);
    if (view->world->walls && cast_has_size(cast))
        ink = (Ink){0, faded(ink.edge, 0.7F), ink.stroke * 0.55F};
    draw_shape(view, cast_type(cast->kind), cast_shape(cast), ink);
}

/* How many copies of the cast are quick to draw, and can be told apart. */
static double most_outlined(const WorldView *view, const Cast *cast) {
    const CastType *type = cast_type(cast->kind);
    const aoe_shape shape = cast_shape(cast);
    Contour contour = {.scale = view->viewport.transform.scale};
    double length = length_of(minus(vector_of(cast_target(cast)), vector_of(cast_origin(cast))));
    if (type->drawing == DRAWN_AS_RING)
        length = 2 * PI * (shape.radius + shape.inner);
    if (type->drawing == DRAWN_AS_CONTOUR) {
        type->trace(&contour, &shape);
        length = 0;
    }
    for (uint32_t i = 0; i < contour.count; i++)
        length += length_of(minus(contour.points[i], contour.points[(i + 1) % contour.count]));
    return lesser(OUTLINED_WIDTHS * view->viewport.area.w / greater(length * contour.scale, 1),
                  OUTLINED_LINES / greater(contour.count, 1));
}

/* The casts that get no outline get a small ring at their origin. */
static void draw_barrage(const WorldView *view) {
    const QuerySpec query = query_of(view->frame->result->setup);
    const aoe_bounds bounds = view->world->bounds;
    const Colour colour = faded(view->theme->hit, 0.4F);
    const double outlined = query.volley.barrage > 0 ? most_outlined(view, &query.cast) : 0;
    aoe_point corners[AOE_MAX_CORNERS];
    for (uint32_t i = 0; i < query.volley.barrage; i++) {
        const aoe_point place = barrage_place(&query.volley, bounds, i);
        if (i + 1 <= outlined)
            draw_shape(view, cast_type(query.cast.kind),
                       barrage_shape(&query.volley, &query.cast, bounds, i, corners),
                       (Ink){0, colour, 1});
        else
            canvas_ring(view->canvas, place_at(view, place.x, place.y), 6, 7, colour);
    }
}

void draw_cast_area(const WorldView *view, bool is_tinted) {
    const Combat *combat = &view->settings->combat;
    for (const Zone *zone = combat->zones; zone < combat->zones + combat->zone_count; zone++) {
        const float strength =
            zone->until ? fminf(1, (float)(zone->until - view->world->tick) / 60) : 1;
        if (zone_is_live(zone, view->world->tick))
            draw_cast(view, &zone->cast,
                      (Ink){faded(view->theme->zone, 0.18F * strength),
                            faded(view->theme->zone, strength), 1.5F});
    }
    draw_barrage(view);
    /* The shadows would give a question's answer away. */
    const bool is_lit = view->world->walls && !view->frame->result->is_question;
    const float strength = is_lit && cast_has_size(&view->settings->cast) ? 0.27F : 0.12F;
    if ((view->world->walls ? is_lit : is_tinted) && !draws_polygon(view->window))
        draw_cast(view, &view->settings->cast, (Ink){faded(view->theme->hit, strength), 0, 0});
}

void draw_jumps(const WorldView *view) {
    const aoe_id *jumps = view->record->jumps.at;
    const uint32_t count = view->record->jumps.count;
    const double left = bursts_left(&view->window->bursts);
    const double struck =
        left > 0 ? (1 - left) * 1.3 * count : 0; /* how far a click's bolt has come */
    aoe_point from = place_at(view, view->settings->cast.shape.x, view->settings->cast.shape.y);
    double cost = 0;
    for (uint32_t i = 0; i < count && i < MAX_JUMPS && stride_for(cost) == 1; i++) {
        const aoe_point to = place_of(view, jumps[i]);
        canvas_line(view->canvas, from, to, i < struck ? 5 : 2.5F,
                    i < struck ? view->theme->text : view->theme->hit);
        if (i < struck && i + 1 >= struck)
            canvas_ring(view->canvas, to, 9, 13, view->theme->text);
        cost += cost_of_line(view, from, to);
        from = to;
    }
}

void draw_reach(const WorldView *view) {
    const aoe_shape *shape = &view->settings->cast.shape;
    const aoe_point start = place_at(view, shape->x, shape->y);
    const CastDrawing drawing = cast_type(view->settings->cast.kind)->drawing;
    const aoe_shape searched = aoe_circle(shape->x, shape->y, view->record->reach);
    if (drawing == DRAWN_AS_POINT && view->record->reach < INFINITY)
        draw_ring(view, &searched, (Ink){0, view->theme->hit, 2.6F});
    if (drawing != DRAWN_AS_SEGMENT)
        return;
    const Vector way = {(double)shape->end_x - shape->x, (double)shape->end_y - shape->y};
    const Cast *cast = &view->settings->cast;
    const double clear = first_wall(view->world->walls, cast_origin(cast), cast_target(cast)).share;
    const Vector end =
        plus((Vector){shape->x, shape->y},
             times(way, lesser(view->record->reach / greater(length_of(way), 1e-30), clear)));
    canvas_line(view->canvas, start, place_at(view, end.x, end.y), 3, view->theme->hit);
    if (view->record->reach < INFINITY)
        canvas_ring(view->canvas, place_at(view, end.x, end.y), 8, 10.5F, view->theme->hit);
}

static void draw_draft(const WorldView *view) {
    const Cast *draft = &view->tools->draft;
    const uint32_t count = draft->shape.count;
    aoe_point points[AOE_MAX_CORNERS + 1];
    for (uint32_t i = 0; i < count; i++)
        points[i] = place_at(view, draft->corners[i].x, draft->corners[i].y);
    points[count] = view->ui->pointer;
    canvas_polygon(view->canvas, points, count + 1, faded(view->theme->hit, 0.12F));
    for (uint32_t i = 0; i < count; i++) {
        canvas_line(view->canvas, points[i], points[i + 1], 2.2F, view->theme->hit);
        canvas_ring(view->canvas, points[i], i ? 0 : 7, i ? 4 : 10, view->theme->text);
    }
}

void draw_cast_edges(const WorldView *view) {
    const Theme *theme = view->theme;
    if (draws_polygon(view->window)) {
        draw_draft(view);
        return;
    }
    const Cast *cast = &view->settings->cast;
    draw_cast(view, cast, (Ink){0, theme->hit, cast_type(cast->kind)->jumps ? 1 : 2.6F});
    for (const Burst *burst = view->window->bursts.at; burst < view->window->bursts.at + MAX_BURSTS;
         burst++) {
        const float left = 1 - stage_progress(STAGE_HITS, burst->seconds_left);
        if (left > 0 && left < 1 && !cast_type(burst->cast.kind)->jumps)
            draw_cast(view, &burst->cast,
                      (Ink){faded(theme->hit, 0.4F * left), faded(theme->text, left),
                            3 + 8 * (1 - left)});
    }
    if (cast_has_caster(cast)) {
        const aoe_point caster = place_at(view, view->settings->caster.x, view->settings->caster.y);
        canvas_ring(view->canvas, caster, 0, 13, theme->background);
        canvas_ring(view->canvas, caster, 9, 12, theme->text);
        canvas_ring(view->canvas, caster, 0, 5, theme->text);
    } else if (view->world->walls) {
        const aoe_point eye = cast_origin(cast); /* where the lines of sight start */
        draw_crosshair(view, place_at(view, eye.x, eye.y), (Ink){0, theme->text, 3});
    }
}
