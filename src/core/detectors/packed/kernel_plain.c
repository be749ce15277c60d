/* The kernel in plain C, an entity at a time, and what all kernels share. */
#include "core/detectors/packed/packed.h"

#define BIT(mask, i) ((mask) >> (i)&1U)
#define SHIFTED(mask, i, rest) ((rest) << 4 * BIT(mask, i) | (i)*BIT(mask, i))
#define UPPER_LANES(m) SHIFTED(m, 4, SHIFTED(m, 5, SHIFTED(m, 6, SHIFTED(m, 7, 0U))))
#define LANES_OF(m) SHIFTED(m, 0, SHIFTED(m, 1, SHIFTED(m, 2, SHIFTED(m, 3, UPPER_LANES(m)))))
#define FOUR(m) LANES_OF(m), LANES_OF((m) + 1), LANES_OF((m) + 2), LANES_OF((m) + 3)
#define SIXTEEN(m) FOUR(m), FOUR((m) + 4), FOUR((m) + 8), FOUR((m) + 12)
#define SIXTY_FOUR(m) SIXTEEN(m), SIXTEEN((m) + 16), SIXTEEN((m) + 32), SIXTEEN((m) + 48)
const uint32_t aoe_set_lanes[256] = {SIXTY_FOUR(0U), SIXTY_FOUR(64U), SIXTY_FOUR(128U),
                                     SIXTY_FOUR(192U)};

#if defined(HAS_NEON_KERNEL) || defined(HAS_WASM_KERNEL)
#define BYTES(m, place) ((LANES_OF(m) >> 4 * (place)&3) * 0x04040404U + 0x03020100U)
#define ROW(m)                                                                                     \
    { BYTES(m, 0), BYTES(m, 1), BYTES(m, 2), BYTES(m, 3) }
#define FOUR_ROWS(m) ROW(m), ROW((m) + 1), ROW((m) + 2), ROW((m) + 3)
const uint32_t aoe_set_bytes[16][4] = {FOUR_ROWS(0U), FOUR_ROWS(4U), FOUR_ROWS(8U), FOUR_ROWS(12U)};
#endif

/* In a pair, the lower id is the cast. */
static bool touches_exactly(const KernelCast *cast, aoe_id id) {
    const aoe_entity entity = cast->index->entities[id];
    if (id >= cast->self)
        return shape_touches_disc(cast->shape, entity);
    Shape other;
    shape_set_circle(&other, entity.x, entity.y, entity.radius);
    return circle_touches_disc(&other, cast->index->entities[cast->self]);
}

uint32_t aoe_packed_test_exactly(const KernelCast *cast, const aoe_id *ids, uint32_t doubts) {
    uint32_t hits = 0;
    for (uint32_t lane = 0; doubts >> lane; lane++)
        if (doubts >> lane & 1 && touches_exactly(cast, ids[lane]))
            hits |= 1U << lane;
    return hits;
}

typedef float Floats;
enum { WIDTH = 1 };
#define INLINE static ALWAYS_INLINE

INLINE Floats least(Floats a, Floats b) {
    return lower(a, b);
}

INLINE Floats most(Floats a, Floats b) {
    return higher(a, b);
}

INLINE float least_lane(Floats a) {
    return a;
}

INLINE Floats root(Floats a) {
    return sqrtf(a);
}

INLINE Floats magnitude(Floats a) {
    return fabsf(a);
}

INLINE Floats choose_below(Floats a, Floats b, Floats if_below, Floats if_not) {
    return a < b ? if_below : if_not;
}

INLINE Floats choose_in_teams(const uint32_t *teams, uint32_t wanted, Floats if_in, Floats if_not) {
    return *teams & wanted ? if_in : if_not;
}

INLINE Floats xor_signs(Floats a, Floats b) {
    return signbit(b) ? -a : a;
}

INLINE Floats and_signs(Floats a, Floats b) {
    return signbit(b) ? a : 0;
}

INLINE uint32_t at_most(Floats a, Floats b) {
    return a <= b;
}

INLINE aoe_id *store_kept(aoe_id *out, const aoe_id *ids, uint32_t mask) {
    *out = *ids;
    return out + mask;
}

INLINE void gather(const aoe_entity *entities, const aoe_id *ids, Floats *x, Floats *y,
                   Floats *radius) {
    const aoe_entity entity = entities[*ids == NO_ID ? 0 : *ids];
    *x = entity.x;
    *y = entity.y;
    *radius = entity.radius;
}

#include "core/detectors/packed/packed_kernels.h"

const Kernels *const aoe_portable_kernels = &kernels;

#if !defined(HAS_AVX2_KERNEL) && !defined(HAS_NEON_KERNEL) && !defined(HAS_WASM_KERNEL)
const Kernels *aoe_best_kernels(void) {
    return aoe_portable_kernels;
}
#endif
