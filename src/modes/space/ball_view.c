/* The balls. A far one is smaller and fainter than a near one. */
#include "app/parts/map/tokens.h"
#include "modes/space/space_view.h"

/* Up to FEW_BALLS are sorted and drawn one by one. Over DENSE_BALLS, each is a pixel. */
enum { FEW_BALLS = 4000, DENSE_BALLS = 30000 };

/* More balls would take too long a frame, and look no different. */
enum { MOST_BALLS_DRAWN = 1000000 };

typedef struct ProjectedBall {
    Seen seen;
    aoe_id id;
} ProjectedBall;

/* From 0 at the back of the box to 1 at its front. */
static float closeness(double nearness) {
    return (float)clamped(0.5 + nearness * 0.62, 0, 1);
}

static Marker marker_for(const WorldView *view, const Balls *balls, Mark mark, float close) {
    const Theme *theme = view->theme;
    const double room = clamped(fminf(view->viewport.area.w, view->viewport.area.h) / 640, 0.6, 1);
    const float size = (float)clamped(13 * room / sqrt(sqrt(view->world->count + 1.0)), 0.5, 3) *
                       (0.55F + 0.9F * close);
    if (mark == MARK_UNSEEN) {
        const float strength = (0.3F + 0.7F * close) * (balls->recedes ? 0.6F : 1);
        return (Marker){(balls->recedes ? 1 : 1.35F) * size,
                        blended(theme->world, theme->entity, strength), false, false};
    }
    const Colour colour = blended(theme->world, colour_of_mark(theme, mark), 0.55F + 0.45F * close);
    return (Marker){(balls->recedes ? 1.7F : 2.3F) * size, colour, mark == MARK_TESTED,
                    mark == MARK_ALLY};
}

static int far_first(const void *a, const void *b) {
    const ProjectedBall *first = a;
    const ProjectedBall *second = b;
    if (first->seen.nearness != second->seen.nearness)
        return first->seen.nearness < second->seen.nearness ? -1 : 1;
    return first->id < second->id ? -1 : 1;
}

static void draw_ball(const WorldView *view, const Balls *balls, const ProjectedBall *ball,
                      double *cost) {
    const Mark mark = mark_of(view, ball->id);
    const aoe_point at = place_at(view, ball->seen.at.x, ball->seen.at.y);
    const float close = closeness(ball->seen.nearness);
    const Marker marker = marker_for(view, balls, mark, close);
    const float own = (float)(view->world->entities[ball->id].radius * ball->seen.size *
                              view->viewport.transform.scale);
    if (own > marker.radius && stride_for(*cost) == 1) {
        *cost += cost_of_fill(view, rect_around(at, own));
        canvas_ring(view->canvas, at, 0, own, faded(marker.colour, marker.is_hollow ? 0 : 0.6F));
        canvas_ring(view->canvas, at, own - 1.5F, own, marker.colour);
    } else if (marker.is_square) {
        canvas_rect(view->canvas, rect_around(at, marker.radius * 0.8F), 0, marker.colour);
    } else {
        canvas_ring(view->canvas, at, marker.is_hollow ? marker.radius * (float)HOLLOW_SHARE : 0,
                    marker.radius, marker.colour);
    }
    if (shows_names(view->frame))
        (void)draw_token(view->ui, at, mark_radius(view) * (0.8F + 0.3F * close), mark,
                         entity_name(view->world, ball->id).text);
}

static const ProjectedBall *project_few(const WorldView *view) {
    const uint32_t count = view->world->count;
    ProjectedBall *balls = canvas_allocate(view->canvas, count + 1, sizeof *balls);
    for (aoe_id id = 0; id < count; id++)
        balls[id] =
            (ProjectedBall){project(&view->viewport.projection, spot_of(view->world, id)), id};
    qsort(balls, count, sizeof *balls, far_first);
    return balls;
}

/* A crowd has eight styles: each mark gets two or three depths. The layer behind fills the arrays
 * from their start, and the one in front from their end. */
static void project_many(const WorldView *view, Balls *balls) {
    static const Mark marks[] = {MARK_UNSEEN, MARK_TESTED, MARK_HIT};
    static const uint32_t firsts[] = {0, 3, 5, CROWD_STYLES};
    const World *world = view->world;
    const uint32_t step = stride_among_clusters(world->count, MOST_BALLS_DRAWN);
    const uint32_t count = world->count / step;
    aoe_entity *discs = canvas_allocate(view->canvas, count, sizeof *discs);
    uint8_t *styles = canvas_allocate(view->canvas, count, 1);
    Crowd crowd = {.entities = discs,
                   .marks = styles,
                   .transform = view->viewport.transform,
                   .is_dense = world->count > DENSE_BALLS};
    for (uint32_t kind = 0; kind < COUNT_OF(marks); kind++)
        for (uint32_t style = firsts[kind]; style < firsts[kind + 1]; style++)
            crowd.markers[style] = marker_for(view, balls, marks[kind],
                                              ((float)(style - firsts[kind]) + 0.5F) /
                                                  (float)(firsts[kind + 1] - firsts[kind]));

    const Projection projection = view->viewport.projection;
    const QueryRecord *record = view->record;
    const Mark tested = hides_figures(view->ui, view->settings) ? MARK_ABSENT : MARK_TESTED;
    uint32_t behind = 0;
    for (uint32_t i = 0; i < count; i++) {
        const aoe_id id = i * step;
        const Seen seen = project(&projection, spot_of(world, id));
        const Mark mark = record ? record->marks.at[id] : MARK_UNSEEN;
        const uint32_t kind = 2U * (mark == MARK_HIT) + (mark == tested);
        const uint32_t in_front = i - behind;
        const uint32_t at = kind == 0 ? behind++ : count - 1 - in_front;
        discs[at] = (aoe_entity){(float)seen.at.x, (float)seen.at.y,
                                 (float)(world->entities[id].radius * seen.size)};
        styles[at] = (uint8_t)(firsts[kind] + (uint32_t)(0.99F * closeness(seen.nearness) *
                                                         (float)(firsts[kind + 1] - firsts[kind])));
    }
    crowd.count = behind;
    balls->many[BALLS_BEHIND] = crowd;
    crowd.entities += behind;
    crowd.marks += behind;
    crowd.count = count - behind;
    balls->many[BALLS_IN_FRONT] = crowd;
}

Balls project_balls(const WorldView *view, bool recedes) {
    Balls balls = {.recedes = recedes};
    if (view->world->count <= FEW_BALLS)
        balls.few = project_few(view);
    else
        project_many(view, &balls);
    return balls;
}

void draw_balls(const WorldView *view, const Balls *balls, BallLayer layer) {
    if (!balls->few) {
        canvas_crowd(view->canvas, &balls->many[layer]);
        return;
    }
    double cost = 0;
    for (const ProjectedBall *ball = balls->few; ball < balls->few + view->world->count; ball++) {
        const bool is_behind =
            balls->recedes && !shows_names(view->frame) && mark_of(view, ball->id) == MARK_UNSEEN;
        if (layer == (is_behind ? BALLS_BEHIND : BALLS_IN_FRONT))
            draw_ball(view, balls, ball, &cost);
    }
}

/* Among very few, each ball has a line to the floor. In a crowd only a sample casts shadows. */
void draw_ball_shadows(const WorldView *view) {
    const Theme *theme = view->theme;
    const uint32_t step = stride_among_clusters(view->world->count, FEW_BALLS);
    const float size = shows_names(view->frame) ? 7 : 2.4F;
    for (aoe_id id = 0; id < view->world->count; id += step) {
        Spot foot = spot_of(view->world, id);
        foot.z = view->viewport.projection.low;
        const aoe_point at = viewport_place(&view->viewport, foot);
        const bool is_hit = mark_of(view, id) == MARK_HIT;
        canvas_rect(view->canvas, (Rect){at.x - size, at.y - size / 2, 2 * size, size}, size / 2,
                    is_hit ? faded(theme->hit, 0.45F)
                           : faded(theme->shadow, shows_names(view->frame) ? 0.5F : 0.25F));
        if (shows_names(view->frame))
            canvas_line(view->canvas, at, place_of(view, id), 1, theme->line);
    }
}

aoe_id ball_at(const Viewport *viewport, const World *world, aoe_point point, double reach) {
    aoe_id nearest = NO_ID;
    double least = reach * reach;
    const uint32_t step = stride_among_clusters(world->count, MOST_BALLS_DRAWN);
    for (aoe_id id = 0; world->heights && id < world->count; id += step) {
        const Vector gap =
            minus(vector_of(viewport_place(viewport, spot_of(world, id))), vector_of(point));
        nearest = dot(gap, gap) < least ? id : nearest;
        least = lesser(least, dot(gap, gap));
    }
    return nearest;
}
