/* The cast among walls, as light with shadows. Rays go out from the eye: evenly, and just either
 * side of each corner. Along each, the light covers the stretches that are inside the outline and
 * before the first wall. */
#include "app/parts/map/world_parts.h"

enum { EVEN_RAYS = 240, MAX_RAYS = 2400, LAYERS = 3 };

#define BESIDE_A_CORNER 1e-5 /* radians */

typedef struct {
    double angles[MAX_RAYS];
    uint32_t count;
} Fan;

/* Where one ray goes into the light and out of it, in turn. */
typedef struct {
    Vector way;
    double distances[2 * LAYERS];
} Beam;

static void aim_at_corner(Fan *fan, Vector offset) {
    for (int32_t side = -1; side <= 1 && fan->count < MAX_RAYS; side += 2)
        fan->angles[fan->count++] = atan2(offset.y, offset.x) + side * BESIDE_A_CORNER;
}

static int by_value(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

/* Far walls may be very many, and most rays end early. So the way is tried in growing lengths. */
static double distance_to_wall(const Eye *eye, Vector way, double most) {
    for (int32_t halvings = 6; halvings >= 0; halvings -= 3) {
        const double length = ldexp(most, -halvings);
        const Contact contact = aoe_first_contact(eye, plus(eye->at, times(way, length)));
        if (contact.edge.wall != NO_WALL)
            return contact.share * length;
    }
    return most;
}

static Beam beam_at(const Eye *eye, double angle, const Contour *outline) {
    Beam beam = {.way = {cos(angle), sin(angle)}};
    double crossings[AOE_MAX_CORNERS + 1];
    uint32_t crossed = 0;
    for (uint32_t i = 0; i < outline->count; i++) {
        const Vector a = minus(outline->points[i], eye->at);
        const Vector b = minus(outline->points[(i + 1) % outline->count], eye->at);
        if ((cross(beam.way, a) > 0) == (cross(beam.way, b) > 0))
            continue;
        const double distance = cross(a, b) / cross(beam.way, minus(b, a));
        if (distance > 0)
            crossings[crossed++] = distance;
    }
    if (crossed % 2)
        crossings[crossed++] = 0; /* the eye is inside */
    if (crossed == 0)
        return beam;
    qsort(crossings, crossed, sizeof *crossings, by_value);
    const double wall = distance_to_wall(eye, beam.way, crossings[crossed - 1]);
    for (uint32_t i = 0; i < 2 * LAYERS; i++)
        beam.distances[i] = lesser(crossings[i < crossed ? i : crossed - 1], wall);
    return beam;
}

/* Corners that lie far beyond where any of a few rays gets are hidden, and may be very many. */
static Box within_sight(const Eye *eye, Box box) {
    enum { RAYS = 48 };
    const double most = 2 * box_longer_side(box);
    double furthest = 0;
    for (uint32_t i = 0; i < RAYS && furthest < most; i++)
        furthest = greater(furthest, distance_to_wall(eye, direction_of(360.0 * i / RAYS), most));
    const Box near = box_around(eye->at.x, eye->at.y, 3 * furthest);
    return (Box){greater(box.min_x, near.min_x), greater(box.min_y, near.min_y),
                 lesser(box.max_x, near.max_x), lesser(box.max_y, near.max_y)};
}

static void spread_fan(Fan *fan, const Eye *eye, const Contour *outline) {
    EdgeWalk walk = {.walls = eye->walls, .box = box_around(eye->at.x, eye->at.y, 0)};
    for (; fan->count < EVEN_RAYS; fan->count++)
        fan->angles[fan->count] = PI * (2.0 * fan->count / EVEN_RAYS - 1);
    for (uint32_t i = 0; i < outline->count; i++) {
        aim_at_corner(fan, minus(outline->points[i], eye->at));
        walk.box = box_with(walk.box, outline->points[i]);
    }
    walk.box = within_sight(eye, walk.box);
    Eye looking = *eye;
    for (Edge edge;
         fan->count < MAX_RAYS && walk.work + looking.work < 200000 && next_edge(&walk, &edge);) {
        if (aoe_sees(&looking, edge.from))
            aim_at_corner(fan, minus(edge.from, eye->at));
        if (!is_solid(eye->walls, edge.wall) && aoe_sees(&looking, edge.to))
            aim_at_corner(fan, minus(edge.to, eye->at));
    }
    qsort(fan->angles, fan->count, sizeof *fan->angles, by_value);
}

void draw_light(const WorldView *view, Vector eye, const Contour *outline, Colour colour) {
    const Eye source = eye_at(view->world->walls->index, eye);
    Fan fan = {0};
    spread_fan(&fan, &source, outline);
    Beam *beams = allocate(fan.count, sizeof *beams);
    for (uint32_t i = 0; i < fan.count; i++)
        beams[i] = beam_at(&source, fan.angles[i], outline);

    /* Each layer is a ring: once round where the light begins, and once where it ends. */
    const size_t lap = fan.count + 1;
    aoe_point *ring = allocate(2 * lap, sizeof *ring);
    for (size_t layer = 0; layer < LAYERS; layer++) {
        bool is_lit = false;
        for (size_t i = 0; i < 2 * lap; i++) {
            const Beam *beam = &beams[i % lap == fan.count ? 0 : i % lap];
            const Vector point = plus(eye, times(beam->way, beam->distances[2 * layer + i / lap]));
            ring[i] = place_at(view, point.x, point.y);
            is_lit |= beam->distances[2 * layer + 1] > beam->distances[2 * layer];
        }
        if (is_lit)
            canvas_polygon(view->canvas, ring, (uint32_t)(2 * lap), colour);
    }
    free(ring);
    free(beams);
}
