#include "core/walls/shadows.h"

#include "core/hints.h"

/* A node with so few edges is not worth going into. */
enum { EDGES_A_RUN = 48 };

/* A box, and all within `reach` of it. */
typedef struct {
    aoe_bounds box;
    float reach;
    aoe_bounds around; /* all of it */
} Region;

static inline bool bounds_overlap(aoe_bounds a, aoe_bounds b) {
    return (a.min_x <= b.max_x) & (a.max_x >= b.min_x) & (a.min_y <= b.max_y) &
           (a.max_y >= b.min_y);
}

static inline bool reaches(Region region, aoe_bounds box) {
    const float gap_x =
        higher(higher(box.min_x - region.box.max_x, region.box.min_x - box.max_x), 0);
    const float gap_y =
        higher(higher(box.min_y - region.box.max_y, region.box.min_y - box.max_y), 0);
    return gap_x * gap_x + gap_y * gap_y <= region.reach * region.reach;
}

/* The numbers of the edges that cast shadows. */
typedef struct {
    uint32_t edges[MAX_SHADOWS + EDGES_A_RUN];
    uint32_t count;
} Picked;

static ALWAYS_INLINE void pick_from_run(Picked *picked, const EdgeColumns *edges,
                                        const WallNode *run, Region region) {
    const size_t first = run->listed;
    const size_t length = run->edge_count;
    uint32_t is_near[EDGES_A_RUN + SPARE_EDGES];
    for (size_t start = 0; start < length; start += SPARE_EDGES) {
        for (size_t i = start; i < start + SPARE_EDGES; i++) {
            const size_t at = first + i;
            const aoe_bounds own = {lower(edges->from_x[at], edges->to_x[at]),
                                    lower(edges->from_y[at], edges->to_y[at]),
                                    higher(edges->from_x[at], edges->to_x[at]),
                                    higher(edges->from_y[at], edges->to_y[at])};
            is_near[i] = reaches(region, own);
        }
    }
    size_t count = picked->count;
    for (size_t i = 0; i < length; i++) {
        picked->edges[count] = (uint32_t)(first + i);
        count += is_near[i];
    }
    picked->count = (uint32_t)count;
}

/* False if too many edges are near. */
static ALWAYS_INLINE bool pick_edges(Picked *picked, const aoe_walls *walls, Region region) {
    picked->count = 0;
    for (uint32_t at = 0; at < walls->node_count && picked->count <= MAX_SHADOWS;) {
        const WallNode *node = &walls->nodes[at];
        const bool is_near = bounds_overlap(node->box, region.around);
        const bool is_run = node->edge_count <= EDGES_A_RUN;
        if (is_near && is_run)
            pick_from_run(picked, &walls->edges, node, region);
        at = is_near && !is_run ? at + 1 : node->after;
    }
    return picked->count <= MAX_SHADOWS;
}

/* Leaves each edge's two ends in `first` and `second`. */
static ALWAYS_INLINE void copy_ends(Shadows *shadows, const EdgeColumns *edges,
                                    const Picked *picked) {
    shadows->count = picked->count;
    for (size_t i = 0; i < in_whole_lanes(picked->count); i++) {
        const uint32_t edge = picked->edges[i < picked->count ? i : 0];
        shadows->first.x[i] = edges->from_x[edge];
        shadows->first.y[i] = edges->from_y[edge];
        shadows->second.x[i] = edges->to_x[edge];
        shadows->second.y[i] = edges->to_y[edge];
    }
}

/* The ends of a long edge lie far away, and make its shadow less sure. This is rounded up, since
 * the greatest of whole numbers can be found in vector code. */
static ALWAYS_INLINE int32_t farthest_end(const Shadows *shadows) {
    int32_t farthest = 0;
    for (size_t i = 0; i < in_whole_lanes(shadows->count); i++) {
        const aoe_point end =
            from_eye(shadows, (aoe_point){shadows->first.x[i], shadows->first.y[i]});
        const int32_t length = (int32_t)(fabsf(end.x) + fabsf(end.y)) + 1;
        farthest = length > farthest ? length : farthest;
    }
    return farthest;
}

/* Turns ends into normals. False if floats cannot tell which side of some edge the eye is on. */
static ALWAYS_INLINE bool make_normals(Shadows *shadows) {
    uint32_t is_unsure = 0;
    for (size_t i = 0; i < in_whole_lanes(shadows->count); i++) {
        const aoe_point from = {shadows->first.x[i], shadows->first.y[i]};
        const aoe_point to = {shadows->second.x[i], shadows->second.y[i]};
        const aoe_point start = from_eye(shadows, from);
        const aoe_point end = from_eye(shadows, to);
        const aoe_point one = scaled_down(start);
        const aoe_point other = scaled_down(end);
        const aoe_point along = scaled_down((aoe_point){to.x - from.x, to.y - from.y});
        const float turn = one.x * other.y - one.y * other.x;
        const float side = turn < 0 ? -1.0F : 1.0F;
        const bool is_end_on = fabsf(turn) <= ROUNDING;
        is_unsure |= is_end_on & (one.x * other.x + one.y * other.y < 0.1F);
        is_unsure |= higher(nearness_of(start), nearness_of(end)) > 1e20F;

        /* Seen end on, a shadow is a line. Without its third side, all near that line is in doubt.
         */
        const aoe_point away = {is_end_on ? 0 : side * along.y, is_end_on ? 0 : -side * along.x};
        shadows->first.x[i] = turn < 0 ? -other.y : -one.y;
        shadows->first.y[i] = turn < 0 ? other.x : one.x;
        shadows->second.x[i] = turn < 0 ? one.y : other.y;
        shadows->second.y[i] = turn < 0 ? -one.x : -other.x;
        shadows->away.x[i] = away.x;
        shadows->away.y[i] = away.y;
        shadows->distance[i] = away.x * start.x + away.y * start.y;
    }
    return !is_unsure;
}

WIDE static bool cast_shadows(Shadows *shadows, const Eye *eye, Box box, double reach) {
    box = box_with(box, eye->at);
    const double size = box_longer_side(box) + 2 * reach;
    const double rounding = ROUNDING * (fabs(eye->at.x) + fabs(eye->at.y) + size);
    const Region region = {bounds_of(box), (float)(reach + rounding),
                           bounds_of(box_grown(box, reach + rounding))};
    Picked picked;
    if (eye->containment.is_on_edge || eye->containment.solid != NO_WALL ||
        !pick_edges(&picked, eye->walls, region))
        return false;
    shadows->eye = point_of(eye->at);
    shadows->eye_rest = point_of(minus(eye->at, vector_of(shadows->eye)));
    copy_ends(shadows, &eye->walls->edges, &picked);
    shadows->doubt = (float)(2 * ROUNDING * (size + farthest_end(shadows)));
    return make_normals(shadows);
}

bool aoe_cast_shadows(Shadows *shadows, const Eye *eye, Box box, double reach) {
    return cast_shadows(shadows, eye, box, reach);
}

static inline float along_normal(aoe_point point, const Normals *normals, size_t i) {
    return point.x * normals->x[i] + point.y * normals->y[i];
}

WIDE static Light light_at(const Shadows *shadows, aoe_point centre) {
    static const Light lights[] = {IN_LIGHT, IN_DOUBT, IN_SHADOW};
    const aoe_point point = from_eye(shadows, centre);
    int32_t darkest = 0;
    for (size_t i = 0; i < in_whole_lanes(shadows->count); i++) {
        const float within = lower(along_normal(point, &shadows->first, i),
                                   along_normal(point, &shadows->second, i));
        const float behind = along_normal(point, &shadows->away, i) - shadows->distance[i];
        const float depth = lower(within, behind);
        const int32_t darkness = (depth >= -shadows->doubt) + (depth > shadows->doubt);
        darkest = darkness > darkest ? darkness : darkest;
    }
    return lights[darkest];
}

Light aoe_light_at(const Shadows *shadows, aoe_point centre) {
    return light_at(shadows, centre);
}
