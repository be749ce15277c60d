/* The kernel in NEON, four entities at a time. */
#include "core/detectors/packed/packed.h"

#ifdef HAS_NEON_KERNEL
#include <arm_neon.h>

typedef float32x4_t Floats;
enum { WIDTH = 4 };
#define INLINE static ALWAYS_INLINE

INLINE Floats least(Floats a, Floats b) {
    return vminq_f32(a, b);
}

INLINE Floats most(Floats a, Floats b) {
    return vmaxq_f32(a, b);
}

INLINE float least_lane(Floats a) {
    return vminvq_f32(a);
}

INLINE Floats root(Floats a) {
    return vsqrtq_f32(a);
}

INLINE Floats magnitude(Floats a) {
    return vabsq_f32(a);
}

INLINE Floats choose_below(Floats a, Floats b, Floats if_below, Floats if_not) {
    return vbslq_f32(vcltq_f32(a, b), if_below, if_not);
}

INLINE Floats choose_in_teams(const uint32_t *teams, uint32_t wanted, Floats if_in, Floats if_not) {
    return vbslq_f32(vtstq_u32(vld1q_u32(teams), vdupq_n_u32(wanted)), if_in, if_not);
}

INLINE Floats xor_signs(Floats a, Floats b) {
    return vreinterpretq_f32_u32(vreinterpretq_u32_f32(a) ^ vreinterpretq_u32_f32(b));
}

INLINE Floats and_signs(Floats a, Floats b) {
    return vreinterpretq_f32_u32(vreinterpretq_u32_f32(a) & vreinterpretq_u32_f32(b));
}

INLINE uint32_t at_most(Floats a, Floats b) {
    const uint32x4_t bits = {1, 2, 4, 8};
    return vaddvq_u32(vcleq_f32(a, b) & bits);
}

INLINE aoe_id *store_kept(aoe_id *out, const aoe_id *ids, uint32_t mask) {
    const uint8x16_t bytes = vreinterpretq_u8_u32(vld1q_u32(aoe_set_bytes[mask]));
    vst1q_u32(out, vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(vld1q_u32(ids)), bytes)));
    return out + __builtin_popcount(mask);
}

INLINE void gather(const aoe_entity *entities, const aoe_id *ids, Floats *x, Floats *y,
                   Floats *radius) {
    const Floats a = vld1q_f32(floats_of(entities, ids[0]));
    const Floats b = vld1q_f32(floats_of(entities, ids[1]));
    const Floats c = vld1q_f32(floats_of(entities, ids[2]));
    const Floats d = vld1q_f32(floats_of(entities, ids[3]));
    const Floats ac = vzip1q_f32(a, c); /* x x y y */
    const Floats bd = vzip1q_f32(b, d);
    *x = vzip1q_f32(ac, bd);
    *y = vzip2q_f32(ac, bd);
    *radius = vzip1q_f32(vzip2q_f32(a, c), vzip2q_f32(b, d));
}

#include "core/detectors/packed/packed_kernels.h"

const Kernels *aoe_best_kernels(void) {
    return &kernels;
}

#endif
