/* The inner loop of a circle's search, in plain C, AVX2, NEON and WebAssembly SIMD. */
#include "core/detectors/packed/packed.h"

/* A squared distance below the first is a sure hit, and one above the second a sure miss. */
static float sure_hit(float reach) {
    return reach * reach * (1 - FLOAT_ERROR) - FLOAT_UNDERFLOW;
}

static float sure_miss(float reach) {
    return reach * reach * (1 + FLOAT_ERROR) + FLOAT_UNDERFLOW;
}

aoe_id *aoe_portable_kernel(const Columns *columns, const Span *spans, uint32_t count,
                            const Circle *circle, aoe_id *out, bool *doubts) {
    float near = sure_hit(circle->radius);
    float far = sure_miss(circle->radius);
    bool is_doubtful = false;
    for (const Span *span = spans; span < spans + count; span++) {
        for (uint32_t at = span->from, to = span->to; at < to; at++) {
            if (circle->adds_radii) {
                near = sure_hit(circle->radius + from_upper_half(columns->radius[at]));
                far = sure_miss(circle->radius + from_upper_half(columns->radius[at] + 1U));
            }
            const float dx = columns->x[at] - circle->x;
            const float dy = columns->y[at] - circle->y;
            const float distance = dx * dx + dy * dy;
            *out = columns->id[at];
            out += distance <= far;
            is_doubtful |= (distance <= far) & (distance > near);
        }
    }
    *doubts |= is_doubtful;
    return out;
}

#if defined(__GNUC__) && (defined(__x86_64__) || defined(__aarch64__) || defined(__wasm_simd128__))
/* For each mask of 8 bits, the positions of its set bits, four bits each and lowest first. */
#define BIT(mask, i) ((mask) >> (i)&1U)
#define SHIFTED(mask, i, rest) ((rest) << 4 * BIT(mask, i) | (i)*BIT(mask, i))
#define LANES_OF(m)                                                                                \
    SHIFTED(                                                                                       \
        m, 0,                                                                                      \
        SHIFTED(m, 1,                                                                              \
                SHIFTED(m, 2,                                                                      \
                        SHIFTED(m, 3,                                                              \
                                SHIFTED(m, 4, SHIFTED(m, 5, SHIFTED(m, 6, SHIFTED(m, 7, 0U))))))))
#define FOUR(m) LANES_OF(m), LANES_OF((m) + 1), LANES_OF((m) + 2), LANES_OF((m) + 3)
#define SIXTEEN(m) FOUR(m), FOUR((m) + 4), FOUR((m) + 8), FOUR((m) + 12)
#define SIXTY_FOUR(m) SIXTEEN(m), SIXTEEN((m) + 16), SIXTEEN((m) + 32), SIXTEEN((m) + 48)
static const uint32_t set_lanes[256] = {SIXTY_FOUR(0U), SIXTY_FOUR(64U), SIXTY_FOUR(128U),
                                        SIXTY_FOUR(192U)};
#endif

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,popcnt")))

AVX2 static inline __m256 squared_reach(__m256 radius, __m256i halves, float factor, float floor) {
    const __m256 reach = radius + _mm256_castsi256_ps(_mm256_slli_epi32(halves, 16));
    return reach * reach * _mm256_set1_ps(factor) + _mm256_set1_ps(floor);
}

AVX2 __attribute__((always_inline)) static inline aoe_id *
avx2_loop(Columns columns, const Span *spans, uint32_t count, const Circle *circle, aoe_id *out,
          bool *doubts, bool adds_radii) {
    const __m256 x = _mm256_set1_ps(circle->x);
    const __m256 y = _mm256_set1_ps(circle->y);
    const __m256 radius = _mm256_set1_ps(circle->radius);
    const __m256i nibbles = _mm256_setr_epi32(0, 4, 8, 12, 16, 20, 24, 28);
    __m256 near = _mm256_set1_ps(sure_hit(circle->radius));
    __m256 far = _mm256_set1_ps(sure_miss(circle->radius));
    __m256 doubtful = _mm256_setzero_ps();
    for (const Span *span = spans; span < spans + count; span++) {
        for (size_t at = span->from, to = span->to; at < to; at += LANES) {
            if (adds_radii) {
                const __m256i halves =
                    _mm256_cvtepu16_epi32(_mm_loadu_si128((const __m128i *)(columns.radius + at)));
                near = squared_reach(radius, halves, 1 - FLOAT_ERROR, -FLOAT_UNDERFLOW);
                far = squared_reach(radius, _mm256_add_epi32(halves, _mm256_set1_epi32(1)),
                                    1 + FLOAT_ERROR, FLOAT_UNDERFLOW);
            }
            const __m256 dx = _mm256_loadu_ps(columns.x + at) - x;
            const __m256 dy = _mm256_loadu_ps(columns.y + at) - y;
            const __m256 distance = dx * dx + dy * dy;
            const __m256 kept = _mm256_cmp_ps(distance, far, _CMP_LE_OQ);
            doubtful = _mm256_or_ps(doubtful,
                                    _mm256_and_ps(kept, _mm256_cmp_ps(distance, near, _CMP_GT_OQ)));
            const uint32_t mask = (uint32_t)_mm256_movemask_ps(kept) &
                                  ((1U << (to - at < LANES ? to - at : LANES)) - 1);
            /* The kept ids move to the front, all eight are stored, and the rest are overwritten
             * next. */
            const __m256i order =
                _mm256_srlv_epi32(_mm256_set1_epi32((int32_t)set_lanes[mask]), nibbles);
            _mm256_storeu_si256((__m256i *)out,
                                _mm256_permutevar8x32_epi32(
                                    _mm256_loadu_si256((const __m256i *)(columns.id + at)), order));
            out += _mm_popcnt_u32(mask);
        }
    }
    *doubts |= _mm256_movemask_ps(doubtful) != 0;
    return out;
}

AVX2 static aoe_id *avx2_kernel(const Columns *columns, const Span *spans, uint32_t count,
                                const Circle *circle, aoe_id *out, bool *doubts) {
    return circle->adds_radii ? avx2_loop(*columns, spans, count, circle, out, doubts, true)
                              : avx2_loop(*columns, spans, count, circle, out, doubts, false);
}

Kernel *aoe_best_kernel(void) {
    return __builtin_cpu_supports("avx2") ? avx2_kernel : aoe_portable_kernel;
}

#elif defined(__GNUC__) && defined(__aarch64__) && !defined(__AARCH64EB__)
#include <arm_neon.h>

static inline float32x4_t squared_reach(float radius, uint32x4_t halves, float factor,
                                        float floor) {
    const float32x4_t reach = vdupq_n_f32(radius) + vreinterpretq_f32_u32(vshlq_n_u32(halves, 16));
    return reach * reach * vdupq_n_f32(factor) + vdupq_n_f32(floor);
}

static aoe_id *neon_kernel(const Columns *columns, const Span *spans, uint32_t count,
                           const Circle *circle, aoe_id *out, bool *doubts) {
    const uint32x4_t bits = {1, 2, 4, 8};
    const int32x4_t nibbles = {0, -4, -8, -12};
    float32x4_t near = vdupq_n_f32(sure_hit(circle->radius));
    float32x4_t far = vdupq_n_f32(sure_miss(circle->radius));
    uint32x4_t doubtful = vdupq_n_u32(0);
    for (const Span *span = spans; span < spans + count; span++) {
        for (uint32_t at = span->from, to = span->to; at < to; at += 4) {
            if (circle->adds_radii) {
                const uint32x4_t halves = vmovl_u16(vld1_u16(columns->radius + at));
                near = squared_reach(circle->radius, halves, 1 - FLOAT_ERROR, -FLOAT_UNDERFLOW);
                far = squared_reach(circle->radius, halves + 1, 1 + FLOAT_ERROR, FLOAT_UNDERFLOW);
            }
            const float32x4_t dx = vld1q_f32(columns->x + at) - vdupq_n_f32(circle->x);
            const float32x4_t dy = vld1q_f32(columns->y + at) - vdupq_n_f32(circle->y);
            const float32x4_t distance = dx * dx + dy * dy;
            const uint32x4_t kept = vcleq_f32(distance, far);
            doubtful |= kept & vcgtq_f32(distance, near);
            const uint32_t mask =
                vaddvq_u32(kept & bits) & ((1U << (to - at < 4 ? to - at : 4)) - 1);
            const uint32x4_t order = vshlq_u32(vdupq_n_u32(set_lanes[mask]), nibbles) & 3;
            const uint8x16_t bytes = vreinterpretq_u8_u32(order * 0x04040404 + 0x03020100);
            vst1q_u32(out, vreinterpretq_u32_u8(vqtbl1q_u8(
                               vreinterpretq_u8_u32(vld1q_u32(columns->id + at)), bytes)));
            out += __builtin_popcount(mask);
        }
    }
    *doubts |= vmaxvq_u32(doubtful) != 0;
    return out;
}

Kernel *aoe_best_kernel(void) {
    return neon_kernel;
}

#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

static inline v128_t squared_reach(float radius, v128_t halves, float factor, float floor) {
    const v128_t reach = wasm_f32x4_add(wasm_f32x4_splat(radius), wasm_i32x4_shl(halves, 16));
    const v128_t square = wasm_f32x4_mul(reach, reach);
    return wasm_f32x4_add(wasm_f32x4_mul(square, wasm_f32x4_splat(factor)),
                          wasm_f32x4_splat(floor));
}

/* Moves the lanes that a mask of four bits names to the front. */
static inline v128_t kept_first(v128_t ids, uint32_t mask) {
    const uint32_t lanes = set_lanes[mask];
    const v128_t order =
        wasm_u32x4_make(lanes & 3, lanes >> 4 & 3, lanes >> 8 & 3, lanes >> 12 & 3);
    const v128_t first_bytes = wasm_i32x4_mul(order, wasm_i32x4_splat(0x04040404));
    return wasm_i8x16_swizzle(ids, wasm_i32x4_add(first_bytes, wasm_i32x4_splat(0x03020100)));
}

static aoe_id *wasm_kernel(const Columns *columns, const Span *spans, uint32_t count,
                           const Circle *circle, aoe_id *out, bool *doubts) {
    v128_t near = wasm_f32x4_splat(sure_hit(circle->radius));
    v128_t far = wasm_f32x4_splat(sure_miss(circle->radius));
    v128_t doubtful = wasm_i32x4_splat(0);
    for (const Span *span = spans; span < spans + count; span++) {
        for (uint32_t at = span->from, to = span->to; at < to; at += 4) {
            if (circle->adds_radii) {
                const v128_t halves = wasm_u32x4_load16x4(columns->radius + at);
                near = squared_reach(circle->radius, halves, 1 - FLOAT_ERROR, -FLOAT_UNDERFLOW);
                far = squared_reach(circle->radius, wasm_i32x4_add(halves, wasm_i32x4_splat(1)),
                                    1 + FLOAT_ERROR, FLOAT_UNDERFLOW);
            }
            const v128_t dx =
                wasm_f32x4_sub(wasm_v128_load(columns->x + at), wasm_f32x4_splat(circle->x));
            const v128_t dy =
                wasm_f32x4_sub(wasm_v128_load(columns->y + at), wasm_f32x4_splat(circle->y));
            const v128_t distance = wasm_f32x4_add(wasm_f32x4_mul(dx, dx), wasm_f32x4_mul(dy, dy));
            const v128_t kept = wasm_f32x4_le(distance, far);
            doubtful |= kept & wasm_f32x4_gt(distance, near);
            const uint32_t mask =
                (uint32_t)wasm_i32x4_bitmask(kept) & ((1U << (to - at < 4 ? to - at : 4)) - 1);
            wasm_v128_store(out, kept_first(wasm_v128_load(columns->id + at), mask));
            out += __builtin_popcount(mask);
        }
    }
    *doubts |= wasm_v128_any_true(doubtful);
    return out;
}

Kernel *aoe_best_kernel(void) {
    return wasm_kernel;
}

#else
Kernel *aoe_best_kernel(void) {
    return aoe_portable_kernel;
}
#endif
