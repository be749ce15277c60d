#include "core/walls/shadows.h"

#include "core/query.h"
#include "core/walls/orientation.h"

/* Scaled so that a product with it rounds no more than its other factor is large. */
static Vector scaled_down(Vector v) {
    const double size = fabs(v.x) + fabs(v.y);
    return size > 0 ? times(v, 1 / size) : v;
}

static aoe_point as_floats(Vector v) {
    return (aoe_point){(float)v.x, (float)v.y};
}

static Shadow shadow_of(const Edge *edge, Vector eye) {
    const int32_t side = orientation(eye, edge->from, edge->to);
    const Vector first = minus(side > 0 ? edge->from : edge->to, eye);
    const Vector second = minus(side > 0 ? edge->to : edge->from, eye);
    /* Seen end on, the shadow is a line, and no depth in it is above 0. */
    const Vector away = scaled_down(times(turned(minus(edge->to, edge->from)), -side));
    return (Shadow){
        {as_floats(scaled_down(turned(first))), as_floats(scaled_down(times(turned(second), -1)))},
        as_floats(away),
        (float)dot(away, first)};
}

bool aoe_cast_shadows(Shadows *shadows, const Eye *eye, Box box) {
    if (eye->footing.is_on_edge || eye->footing.solid != NO_WALL)
        return false;
    EdgeWalk walk = {.walls = eye->walls, .box = box_with(box, eye->at)};
    shadows->count = 0;
    shadows->eye = as_floats(eye->at);
    const double eye_error = fabs(shadows->eye.x - eye->at.x) + fabs(shadows->eye.y - eye->at.y);
    shadows->doubt = (float)(1e-6 * box_longer_side(walk.box) + 2 * eye_error + 1e-7);
    for (Edge edge; next_edge(&walk, &edge);) {
        if (!boxes_overlap(walk.box, box_with(box_around(edge.from.x, edge.from.y, 0), edge.to)))
            continue;
        if (shadows->count == MAX_SHADOWS)
            return false;
        shadows->at[shadows->count++] = shadow_of(&edge, eye->at);
    }
    return true;
}

static ALWAYS_INLINE void deepen(const Shadows *shadows, const float *restrict xs,
                                 const float *restrict ys, float *restrict depths) {
    for (uint32_t i = 0; i < SHADOW_BATCH; i++)
        depths[i] = -INFINITY;
    for (uint32_t which = 0; which < shadows->count; which++) {
        const Shadow shadow = shadows->at[which];
        for (uint32_t i = 0; i < SHADOW_BATCH; i++) {
            const float first = xs[i] * shadow.sides[0].x + ys[i] * shadow.sides[0].y;
            const float second = xs[i] * shadow.sides[1].x + ys[i] * shadow.sides[1].y;
            const float behind = xs[i] * shadow.away.x + ys[i] * shadow.away.y - shadow.distance;
            const float within = first < second ? first : second;
            const float depth = within < behind ? within : behind;
            depths[i] = depths[i] > depth ? depths[i] : depth;
        }
    }
}

#if defined(__x86_64__) && defined(__GNUC__)
#define HAS_WIDE_LOOP
__attribute__((target("avx2"))) static void deepen_wide(const Shadows *shadows,
                                                        const float *restrict xs,
                                                        const float *restrict ys,
                                                        float *restrict depths) {
    deepen(shadows, xs, ys, depths);
}
#endif

void aoe_shadow_depths(const Shadows *shadows, const aoe_entity *entities, const aoe_id *ids,
                       uint32_t count, float depths[SHADOW_BATCH]) {
    float xs[SHADOW_BATCH] = {0};
    float ys[SHADOW_BATCH] = {0};
    for (uint32_t i = 0; i < count; i++) {
        xs[i] = entities[ids[i]].x - shadows->eye.x;
        ys[i] = entities[ids[i]].y - shadows->eye.y;
    }
#ifdef HAS_WIDE_LOOP
    if (__builtin_cpu_supports("avx2")) {
        deepen_wide(shadows, xs, ys, depths);
        return;
    }
#endif
    deepen(shadows, xs, ys, depths);
}
