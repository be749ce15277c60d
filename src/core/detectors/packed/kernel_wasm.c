/* The kernel in WebAssembly SIMD, four entities at a time. */
#include "core/detectors/packed/packed.h"

#ifdef HAS_WASM_KERNEL
#include <wasm_simd128.h>

typedef float __attribute__((vector_size(16))) Floats;
enum { WIDTH = 4 };
#define INLINE static ALWAYS_INLINE

INLINE Floats least(Floats a, Floats b) {
    return (Floats)wasm_f32x4_pmin((v128_t)a, (v128_t)b);
}

INLINE Floats most(Floats a, Floats b) {
    return (Floats)wasm_f32x4_pmax((v128_t)a, (v128_t)b);
}

INLINE float least_lane(Floats a) {
    return lower(lower(a[0], a[1]), lower(a[2], a[3]));
}

INLINE Floats root(Floats a) {
    return (Floats)wasm_f32x4_sqrt((v128_t)a);
}

INLINE Floats magnitude(Floats a) {
    return (Floats)wasm_f32x4_abs((v128_t)a);
}

INLINE Floats choose_below(Floats a, Floats b, Floats if_below, Floats if_not) {
    return (Floats)wasm_v128_bitselect((v128_t)if_below, (v128_t)if_not, (v128_t)(a < b));
}

INLINE Floats choose_in_teams(const uint32_t *teams, uint32_t wanted, Floats if_in, Floats if_not) {
    const v128_t shared = wasm_v128_and(wasm_v128_load(teams), wasm_u32x4_splat(wanted));
    const v128_t is_out = wasm_i32x4_eq(shared, wasm_i32x4_splat(0));
    return (Floats)wasm_v128_bitselect((v128_t)if_not, (v128_t)if_in, is_out);
}

INLINE Floats xor_signs(Floats a, Floats b) {
    return (Floats)wasm_v128_xor((v128_t)a, (v128_t)b);
}

INLINE Floats and_signs(Floats a, Floats b) {
    return (Floats)wasm_v128_and((v128_t)a, (v128_t)b);
}

INLINE uint32_t at_most(Floats a, Floats b) {
    return (uint32_t)wasm_i32x4_bitmask((v128_t)(a <= b));
}

INLINE aoe_id *store_kept(aoe_id *out, const aoe_id *ids, uint32_t mask) {
    const v128_t bytes = wasm_v128_load(aoe_set_bytes[mask]);
    wasm_v128_store(out, wasm_i8x16_swizzle(wasm_v128_load(ids), bytes));
    return out + __builtin_popcount(mask);
}

INLINE void gather(const aoe_entity *entities, const aoe_id *ids, Floats *x, Floats *y,
                   Floats *radius) {
    const v128_t a = wasm_v128_load(floats_of(entities, ids[0]));
    const v128_t b = wasm_v128_load(floats_of(entities, ids[1]));
    const v128_t c = wasm_v128_load(floats_of(entities, ids[2]));
    const v128_t d = wasm_v128_load(floats_of(entities, ids[3]));
    const v128_t ab = wasm_i32x4_shuffle(a, b, 0, 4, 1, 5); /* x x y y */
    const v128_t cd = wasm_i32x4_shuffle(c, d, 0, 4, 1, 5);
    const v128_t ab_radii = wasm_i32x4_shuffle(a, b, 2, 6, 3, 7);
    const v128_t cd_radii = wasm_i32x4_shuffle(c, d, 2, 6, 3, 7);
    *x = (Floats)wasm_i64x2_shuffle(ab, cd, 0, 2);
    *y = (Floats)wasm_i64x2_shuffle(ab, cd, 1, 3);
    *radius = (Floats)wasm_i64x2_shuffle(ab_radii, cd_radii, 0, 2);
}

#include "core/detectors/packed/packed_kernels.h"

const Kernels *aoe_best_kernels(void) {
    return &kernels;
}

#endif
