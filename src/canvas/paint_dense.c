/* Painting a crowd too dense to tell apart, as a pixel for each entity. */
#include "canvas/paint.h"
#include "core/hints.h"

#include <string.h>

enum { DENSITY_BITS = 5, MAX_DENSITY = (1 << DENSITY_BITS) - 1, BLOCK = 512 };

/* From the world to a pixel of the clip, or of a border round it that catches all out of view. */
typedef struct {
    float left, top, scale, last_x, last_y;
} PixelMapping;

static inline int32_t whole_up_to(float value, float most) {
    const float positive = value > 0 ? value : 0;
    return (int32_t)(positive < most ? positive : most);
}

static inline int32_t column_of(PixelMapping p, aoe_entity entity) {
    return whole_up_to((entity.x - p.left) * p.scale, p.last_x);
}

static inline int32_t row_of(PixelMapping p, aoe_entity entity) {
    return whole_up_to((entity.y - p.top) * p.scale, p.last_y);
}

/* The entities to fetch from memory while those from `first` on are painted. */
static inline const aoe_entity *next_block(const Crowd *crowd, size_t first, size_t step) {
    const size_t length = BLOCK * step;
    return crowd->entities + (first + 2 * length <= crowd->count ? first + length : first);
}

/* A thin crowd goes straight into the picture. */
WIDE static void paint_directly(const Painter *painter, const Crowd *crowd, PixelMapping p) {
    const uint32_t width = (uint32_t)(painter->right - painter->left);
    const uint32_t height = (uint32_t)(painter->bottom - painter->top);
    const size_t stride = painter->image->width;
    Colour *corner = pixel_row(painter, painter->top) + painter->left;
    for (size_t first = 0; first < crowd->count; first += BLOCK) {
        const size_t count = crowd->count - first < BLOCK ? crowd->count - first : BLOCK;
        int32_t places[BLOCK]; /* negative when out of view */
        for (size_t i = 0; i < count; i++) {
            const uint32_t x = (uint32_t)column_of(p, crowd->entities[first + i]) - 1;
            const uint32_t y = (uint32_t)row_of(p, crowd->entities[first + i]) - 1;
            places[i] =
                (int32_t)(y * (uint32_t)stride + x) | -(int32_t)((x >= width) | (y >= height));
        }
        const aoe_entity *next = next_block(crowd, first, 1);
        for (size_t i = 0; i < count; i++) {
            PREFETCH(next + i);
            const Colour colour = crowd->markers[mark_in_crowd(crowd, first + i)].colour;
            if (places[i] >= 0 && colour >> 31)
                corner[places[i]] = colour | 0xFF000000;
        }
    }
}

/* With more entities in view than pixels, every nth stands for the rest: they would look the same.
 */
static uint32_t sampling_step(double in_view, uint32_t pixels) {
    enum { ALWAYS_DRAWN = 250000, CLUSTERS = 5 };
    const uint32_t step = (uint32_t)greater(in_view / greater(pixels, ALWAYS_DRAWN), 1);
    /* Generated entities are dealt to their clusters in turn, and each cluster must be seen. */
    return step % CLUSTERS == 0 ? step + 1 : step;
}

/* Each pixel's byte collects its highest mark and how many entities fell on it. These bytes fit the
 * cache where the picture does not, and the picture is then written in order. */
WIDE static void collect_density(const Crowd *crowd, PixelMapping p, uint32_t step, int32_t stride,
                                 uint8_t *bytes) {
    uint8_t after[CROWD_STYLES]
                 [256]; /* a byte once one more entity, by its mark, has fallen on it */
    for (uint32_t i = 0; i < sizeof after; i++) {
        const uint32_t density = i & MAX_DENSITY;
        const uint32_t mark = i >> 8 > i % 256 >> DENSITY_BITS ? i >> 8 : i % 256 >> DENSITY_BITS;
        after[i >> 8][i % 256] =
            (uint8_t)(mark << DENSITY_BITS | (density + (density < MAX_DENSITY)));
    }
    const Crowd own = *crowd; /* the compiler must else assume that each byte may change it */
    const size_t drawn = crowd->count / step;
    for (size_t first = 0; first < drawn; first += BLOCK) {
        const size_t count = drawn - first < BLOCK ? drawn - first : BLOCK;
        const aoe_entity *entities = crowd->entities + first * step;
        aoe_entity sample[BLOCK];
        if (step > 1) {
            for (size_t i = 0; i < count; i++)
                sample[i] = entities[i * step];
            entities = sample;
        }
        int32_t places[BLOCK];
        for (size_t i = 0; i < count; i++)
            places[i] = row_of(p, entities[i]) * stride + column_of(p, entities[i]);
        const aoe_entity *next = next_block(&own, first * step, step);
        for (size_t i = 0; i < count; i++) {
            PREFETCH(next + i * step);
            const uint8_t mark = mark_in_crowd(&own, (first + i) * step);
            bytes[places[i]] = after[mark][bytes[places[i]]];
        }
    }
}

/* A row first gets each pixel's colour, with its weight as the opacity. The mixing then needs no
 * table, so compilers vectorise it. */
WIDE static void paint_density(const Painter *painter, const Crowd *crowd, const uint8_t *bytes,
                               double each) {
    const size_t width = (size_t)(painter->right - painter->left);
    Colour colours[CROWD_STYLES << DENSITY_BITS];
    for (uint32_t density = 0; density <= MAX_DENSITY; density++) {
        const uint32_t weight = (uint32_t)lesser(256 * (1 - pow(1 - each, density)), 255);
        for (uint32_t mark = 0; mark < CROWD_STYLES; mark++)
            colours[mark << DENSITY_BITS | density] =
                weight << 24 | (crowd->markers[mark].colour & 0xFFFFFF);
    }
    for (int32_t y = painter->top; y < painter->bottom; y++) {
        Colour *row = pixel_row(painter, y) + painter->left;
        bytes += width + 2;
        for (size_t first = 0; first < width; first += BLOCK) {
            const size_t count = width - first < BLOCK ? width - first : BLOCK;
            Colour over[BLOCK];
#pragma GCC unroll 8
            for (size_t x = 0; x < count; x++)
                over[x] = colours[bytes[first + x + 1]];
            for (size_t x = 0; x < count; x++)
                row[first + x] = mixed(row[first + x], over[x], over[x] >> 24);
        }
    }
}

void paint_dense_crowd(const Painter *painter, const Crowd *crowd, Transform t, double in_view) {
    const int32_t width = painter->right - painter->left;
    const int32_t height = painter->bottom - painter->top;
    if (width == 0 || height == 0)
        return;
    const PixelMapping p = {(float)((painter->left - 1 - t.x) / t.scale),
                            (float)((painter->top - 1 - t.y) / t.scale), (float)t.scale,
                            (float)width + 1, (float)height + 1};
    const uint32_t size = (uint32_t)((width + 2) * (height + 2));
    if (in_view < size / 6.0) {
        paint_directly(painter, crowd, p);
        return;
    }
    uint8_t *bytes = memset(LIST_RESERVE(painter->image->scratch, size), 0, size);
    const uint32_t step = sampling_step(in_view, size);
    collect_density(crowd, p, step, width + 2, bytes);
    /* The more entities share a pixel on average, the less each one adds. */
    paint_density(painter, crowd, bytes, clamped(0.35 * size * step / (in_view + 1), 0.08, 0.9));
}
