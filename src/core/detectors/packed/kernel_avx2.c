/* The kernel in AVX2, eight entities at a time. */
#include "core/detectors/packed/packed.h"

#ifdef HAS_AVX2_KERNEL
#include <immintrin.h>

typedef __m256 Floats;
enum { WIDTH = 8 };
#define INLINE __attribute__((target("avx2,popcnt"))) static ALWAYS_INLINE

INLINE Floats least(Floats a, Floats b) {
    return _mm256_min_ps(a, b);
}

INLINE Floats most(Floats a, Floats b) {
    return _mm256_max_ps(a, b);
}

INLINE float least_lane(Floats a) {
    const __m128 four = _mm_min_ps(_mm256_castps256_ps128(a), _mm256_extractf128_ps(a, 1));
    const __m128 two = _mm_min_ps(four, _mm_movehl_ps(four, four));
    return _mm_cvtss_f32(_mm_min_ss(two, _mm_movehdup_ps(two)));
}

INLINE Floats root(Floats a) {
    return _mm256_sqrt_ps(a);
}

INLINE Floats magnitude(Floats a) {
    return _mm256_andnot_ps(_mm256_set1_ps(-0.0F), a);
}

INLINE Floats choose_below(Floats a, Floats b, Floats if_below, Floats if_not) {
    return _mm256_blendv_ps(if_not, if_below, _mm256_cmp_ps(a, b, _CMP_LT_OQ));
}

INLINE Floats choose_in_teams(const uint32_t *teams, uint32_t wanted, Floats if_in, Floats if_not) {
    const __m256i shared = _mm256_and_si256(_mm256_loadu_si256((const __m256i *)teams),
                                            _mm256_set1_epi32((int32_t)wanted));
    const __m256i is_out = _mm256_cmpeq_epi32(shared, _mm256_setzero_si256());
    return _mm256_blendv_ps(if_in, if_not, _mm256_castsi256_ps(is_out));
}

INLINE Floats xor_signs(Floats a, Floats b) {
    return _mm256_xor_ps(a, b);
}

INLINE Floats and_signs(Floats a, Floats b) {
    return _mm256_and_ps(a, b);
}

INLINE uint32_t at_most(Floats a, Floats b) {
    return (uint32_t)_mm256_movemask_ps(_mm256_cmp_ps(a, b, _CMP_LE_OQ));
}

INLINE aoe_id *store_kept(aoe_id *out, const aoe_id *ids, uint32_t mask) {
    /* The kept ids move to the front, all eight are stored, and the rest are overwritten next. */
    const __m256i nibbles = _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
    const __m256i order =
        _mm256_srlv_epi32(_mm256_set1_epi32((int32_t)aoe_set_lanes[mask]), nibbles);
    const __m256i loaded = _mm256_loadu_si256((const __m256i *)ids);
    _mm256_storeu_si256((__m256i *)out, _mm256_permutevar8x32_epi32(loaded, order));
    return out + _mm_popcnt_u32(mask);
}

INLINE Floats load_two(const aoe_entity *entities, aoe_id low, aoe_id high) {
    return _mm256_loadu2_m128(floats_of(entities, high), floats_of(entities, low));
}

INLINE void gather(const aoe_entity *entities, const aoe_id *ids, Floats *x, Floats *y,
                   Floats *radius) {
    const Floats a = load_two(entities, ids[0], ids[4]);
    const Floats b = load_two(entities, ids[1], ids[5]);
    const Floats c = load_two(entities, ids[2], ids[6]);
    const Floats d = load_two(entities, ids[3], ids[7]);
    const Floats ab = _mm256_unpacklo_ps(a, b); /* x x y y, in each half */
    const Floats cd = _mm256_unpacklo_ps(c, d);
    *x = _mm256_shuffle_ps(ab, cd, _MM_SHUFFLE(1, 0, 1, 0));
    *y = _mm256_shuffle_ps(ab, cd, _MM_SHUFFLE(3, 2, 3, 2));
    *radius = _mm256_shuffle_ps(_mm256_unpackhi_ps(a, b), _mm256_unpackhi_ps(c, d),
                                _MM_SHUFFLE(1, 0, 1, 0));
}

#include "core/detectors/packed/packed_kernels.h"

const Kernels *aoe_best_kernels(void) {
    return __builtin_cpu_supports("avx2") ? &kernels : aoe_portable_kernels;
}

#endif
