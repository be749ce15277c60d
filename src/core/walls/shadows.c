#include "core/walls/shadows.h"

#include "core/query.h"
#include "core/wide.h"

/* A node with so few edges is not worth going into. */
enum { EDGES_A_RUN = 24 };

/* More than floats round by, as a share of the largest number in a sum. */
#define ROUNDING 1e-6F

static inline float least(float a, float b) {
    return a < b ? a : b;
}

static inline float most(float a, float b) {
    return a > b ? a : b;
}

static inline bool bounds_overlap(aoe_bounds a, aoe_bounds b) {
    return (a.min_x <= b.max_x) & (a.max_x >= b.min_x) & (a.min_y <= b.max_y) &
           (a.max_y >= b.min_y);
}

/* Adds the numbers of the run's edges that may lie in the box. Returns the new count. */
static ALWAYS_INLINE uint32_t pick_edges(const EdgeColumns *edges, uint32_t first, uint32_t count,
                                         aoe_bounds box, uint32_t *picked, uint32_t picked_count) {
    uint32_t is_near[EDGES_A_RUN + SPARE_EDGES];
    for (size_t start = 0; start < count; start += SPARE_EDGES) {
        for (size_t i = start; i < start + SPARE_EDGES; i++) {
            const size_t at = first + i;
            const aoe_bounds own = {least(edges->from_x[at], edges->to_x[at]),
                                    least(edges->from_y[at], edges->to_y[at]),
                                    most(edges->from_x[at], edges->to_x[at]),
                                    most(edges->from_y[at], edges->to_y[at])};
            is_near[i] = bounds_overlap(own, box);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        picked[picked_count] = first + i;
        picked_count += is_near[i];
    }
    return picked_count;
}

/* Leaves each edge's two ends, measured from the eye, in `first` and `second`. */
static ALWAYS_INLINE bool gather_edges(Shadows *shadows, const Eye *eye, aoe_bounds box) {
    const aoe_walls *walls = eye->walls;
    uint32_t picked[SHADOW_ROOM];
    uint32_t count = 0;
    for (uint32_t at = 0; at < walls->node_count && count <= MAX_SHADOWS;) {
        const WallNode *node = &walls->nodes[at];
        const bool is_near = bounds_overlap(node->box, box);
        const bool is_run = node->edge_count <= EDGES_A_RUN;
        if (is_near && is_run)
            count = pick_edges(&walls->edges, node->listed, node->edge_count, box, picked, count);
        at = is_near && !is_run ? at + 1 : node->after;
    }
    shadows->count = count;
    for (uint32_t i = 0; i < count; i++) {
        shadows->first.x[i] = (float)(walls->edges.from_x[picked[i]] - eye->at.x);
        shadows->first.y[i] = (float)(walls->edges.from_y[picked[i]] - eye->at.y);
        shadows->second.x[i] = (float)(walls->edges.to_x[picked[i]] - eye->at.x);
        shadows->second.y[i] = (float)(walls->edges.to_y[picked[i]] - eye->at.y);
        shadows->away.x[i] = walls->edges.to_x[picked[i]] - walls->edges.from_x[picked[i]];
        shadows->away.y[i] = walls->edges.to_y[picked[i]] - walls->edges.from_y[picked[i]];
    }
    return count <= MAX_SHADOWS;
}

/* Scaled so that a product with it rounds no more than its other factor is large. */
static inline aoe_point scaled_down(float x, float y) {
    const float scale = 1 / most(fabsf(x) + fabsf(y), 1e-30F);
    return (aoe_point){x * scale, y * scale};
}

/* Turns ends into normals. False if floats cannot tell which side of some edge the eye is on. */
static ALWAYS_INLINE bool make_normals(Shadows *shadows) {
    uint32_t is_unsure = 0;
    for (uint32_t i = 0; i < shadows->count; i++) {
        const aoe_point start = {shadows->first.x[i], shadows->first.y[i]};
        const aoe_point first = scaled_down(start.x, start.y);
        const aoe_point second = scaled_down(shadows->second.x[i], shadows->second.y[i]);
        const aoe_point along = scaled_down(shadows->away.x[i], shadows->away.y[i]);
        const float turn = first.x * second.y - first.y * second.x;
        const float side = turn < 0 ? -1.0F : 1.0F;
        const bool is_end_on = fabsf(turn) <= ROUNDING;
        is_unsure |= is_end_on & (first.x * second.x + first.y * second.y < 0.1F);

        /* Seen end on, a shadow is a line. Without its third side, all near that line is in doubt.
         */
        const aoe_point away = {is_end_on ? 0 : side * along.y, is_end_on ? 0 : -side * along.x};
        shadows->first.x[i] = -side * first.y;
        shadows->first.y[i] = side * first.x;
        shadows->second.x[i] = side * second.y;
        shadows->second.y[i] = -side * second.x;
        shadows->away.x[i] = away.x;
        shadows->away.y[i] = away.y;
        shadows->distance[i] = away.x * start.x + away.y * start.y;
    }
    return !is_unsure;
}

/* The ends of a long edge lie far outside the box, and make its shadow less sure. */
static ALWAYS_INLINE float farthest_end(const Shadows *shadows) {
    float farthest = 0;
    for (uint32_t i = 0; i < shadows->count; i++)
        farthest = most(farthest, fabsf(shadows->first.x[i]) + fabsf(shadows->first.y[i]));
    return farthest;
}

WIDE static bool cast_shadows(Shadows *shadows, const Eye *eye, Box box) {
    box = box_with(box, eye->at);
    const double rounding = ROUNDING * (fabs(eye->at.x) + fabs(eye->at.y) + box_longer_side(box));
    if (eye->footing.is_on_edge || eye->footing.solid != NO_WALL ||
        !gather_edges(shadows, eye, bounds_of(box_grown(box, rounding))))
        return false;
    shadows->eye = (aoe_point){(float)eye->at.x, (float)eye->at.y};
    const double eye_error = fabs(shadows->eye.x - eye->at.x) + fabs(shadows->eye.y - eye->at.y);
    shadows->doubt = (float)(2 * ROUNDING * (box_longer_side(box) + farthest_end(shadows)) +
                             2 * eye_error + 1e-20);
    return make_normals(shadows);
}

bool aoe_cast_shadows(Shadows *shadows, const Eye *eye, Box box) {
    return cast_shadows(shadows, eye, box);
}

typedef struct {
    float x[SHADOW_BATCH], y[SHADOW_BATCH];
    aoe_point middle, half; /* of the box round them */
} Batch;

/* A short batch repeats its last entity. */
static ALWAYS_INLINE void load_batch(Batch *batch, aoe_point eye, const aoe_entity *entities,
                                     const aoe_id *ids, uint32_t count) {
    for (uint32_t i = 0; i < SHADOW_BATCH; i++) {
        const aoe_entity *entity = &entities[ids[i < count ? i : count - 1]];
        batch->x[i] = entity->x - eye.x;
        batch->y[i] = entity->y - eye.y;
    }
    aoe_bounds box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (uint32_t i = 0; i < SHADOW_BATCH / 4; i++) {
        const float *x = batch->x + i;
        const float *y = batch->y + i;
        box.min_x = least(box.min_x, least(least(x[0], x[8]), least(x[16], x[24])));
        box.max_x = most(box.max_x, most(most(x[0], x[8]), most(x[16], x[24])));
        box.min_y = least(box.min_y, least(least(y[0], y[8]), least(y[16], y[24])));
        box.max_y = most(box.max_y, most(most(y[0], y[8]), most(y[16], y[24])));
    }
    batch->middle = (aoe_point){(box.min_x + box.max_x) / 2, (box.min_y + box.max_y) / 2};
    batch->half = (aoe_point){(box.max_x - box.min_x) / 2, (box.max_y - box.min_y) / 2};
}

static ALWAYS_INLINE float deepest_in(const Batch *batch, const Normals *normals, uint32_t i) {
    return batch->middle.x * normals->x[i] + batch->middle.y * normals->y[i] +
           batch->half.x * fabsf(normals->x[i]) + batch->half.y * fabsf(normals->y[i]);
}

/* Hits that come together mostly stand together, so most shadows miss the batch's whole box. */
static ALWAYS_INLINE uint32_t pick_shadows(const Shadows *shadows, const Batch *batch,
                                           uint32_t picked[SHADOW_ROOM]) {
    uint32_t may_reach[SHADOW_ROOM];
    for (uint32_t i = 0; i < shadows->count; i++) {
        const float within =
            least(deepest_in(batch, &shadows->first, i), deepest_in(batch, &shadows->second, i));
        may_reach[i] = least(within, deepest_in(batch, &shadows->away, i) - shadows->distance[i]) >=
                       -2 * shadows->doubt;
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < shadows->count; i++) {
        picked[count] = i;
        count += may_reach[i];
    }
    return count;
}

WIDE static Lighting light_batch(const Shadows *shadows, const aoe_entity *entities,
                                 const aoe_id *ids, uint32_t count) {
    Batch batch;
    uint32_t picked[SHADOW_ROOM];
    load_batch(&batch, shadows->eye, entities, ids, count);
    const uint32_t picked_count = pick_shadows(shadows, &batch, picked);

    float depths[SHADOW_BATCH];
    for (uint32_t i = 0; i < SHADOW_BATCH; i++)
        depths[i] = -INFINITY;
    for (uint32_t turn = 0; turn < picked_count; turn++) {
        const uint32_t at = picked[turn];
        for (uint32_t i = 0; i < SHADOW_BATCH; i++) {
            const float first =
                batch.x[i] * shadows->first.x[at] + batch.y[i] * shadows->first.y[at];
            const float second =
                batch.x[i] * shadows->second.x[at] + batch.y[i] * shadows->second.y[at];
            const float behind = batch.x[i] * shadows->away.x[at] +
                                 batch.y[i] * shadows->away.y[at] - shadows->distance[at];
            depths[i] = most(depths[i], least(least(first, second), behind));
        }
    }
    Lighting lighting = {0, 0};
    for (uint32_t i = 0; i < SHADOW_BATCH; i++) {
        lighting.lit |= (uint32_t)(depths[i] < -shadows->doubt) << i;
        lighting.doubtful |= (uint32_t)(fabsf(depths[i]) <= shadows->doubt) << i;
    }
    return lighting;
}

Lighting aoe_light_batch(const Shadows *shadows, const aoe_entity *entities, const aoe_id *ids,
                         uint32_t count) {
    return light_batch(shadows, entities, ids, count);
}
