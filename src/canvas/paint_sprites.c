/* Painting sprites, by copying their stamps. */
#include "canvas/paint.h"
#include "core/hints.h"

/* Unlike laid_over, this keeps an opaque pixel exactly opaque. */
static inline Colour covered(Colour pixel, uint32_t source) {
    return source + weighted(pixel, 256 - (source >> 24));
}

static inline void lay_block(Colour *restrict pixels, const uint32_t *restrict source) {
    for (size_t i = 0; i < STAMP_BLOCK; i++)
        pixels[i] = covered(pixels[i], source[i]);
}

WIDE static void lay_whole(Colour *pixels, size_t stride, const SpriteStamp *stamp) {
    const uint32_t *source = stamp->pixels;
    const ptrdiff_t width = stamp->width;
    for (const StampRow *row = stamp->rows, *end = row + stamp->height; row < end; row++) {
        for (ptrdiff_t x = row->from, to = row->to; x < to; x += STAMP_BLOCK)
            lay_block(pixels + x, source + x);
        pixels += stride;
        source += width;
    }
}

static void lay_clipped(const Painter *painter, int32_t left, int32_t top,
                        const SpriteStamp *stamp) {
    const int32_t bottom = clip_y(painter, top + stamp->height);
    for (int32_t y = clip_y(painter, top); y < bottom; y++) {
        Colour *pixels = pixel_row(painter, y);
        const uint32_t *source = stamp->pixels + (ptrdiff_t)(y - top) * stamp->width;
        const int32_t right = clip_x(painter, left + stamp->rows[y - top].to);
        for (int32_t x = clip_x(painter, left + stamp->rows[y - top].from); x < right; x++)
            pixels[x] = covered(pixels[x], source[x - left]);
    }
}

static void paint_stamp(const Painter *painter, const SpriteStamp *stamp, aoe_point at) {
    /* A cast rounds towards 0, so the numbers are made positive first. */
    enum { OFFSET = 4 * MAX_STAMP_RADIUS };
    const int32_t left = (int32_t)(at.x + (OFFSET + 0.5)) - OFFSET + stamp->left;
    const int32_t top = (int32_t)(at.y + (OFFSET + 0.5)) - OFFSET + stamp->top;
    if (left >= painter->left && left + stamp->width <= painter->right && top >= painter->top &&
        top + stamp->height <= painter->bottom)
        lay_whole(pixel_row(painter, top) + left, painter->image->width, stamp);
    else
        lay_clipped(painter, left, top, stamp);
}

/* Few that are too large for a stamp fit into view, so they are painted shape by shape. */
static void paint_large(const Painter *painter, const Sprite *sprite, aoe_point at, double scale) {
    Canvas shapes = shapes_of_sprite(sprite, scale, 1);
    canvas_transform(&shapes, 0, (Transform){1, at.x, at.y});
    for (uint32_t i = 0; i < shapes.draws.count; i++) {
        Draw *draw = &shapes.draws.at[i];
        draw->colour = faded(draw->colour, 1 - sprite->fade);
        paint_shape(painter, &shapes, draw, 1);
    }
    canvas_free(&shapes);
}

void paint_sprites(const Painter *painter, const SpriteBatch *batch, Transform t) {
    StampCache *cache = &painter->image->stamps;
    if (cache->bytes > MAX_STAMP_BYTES)
        stamps_clear(cache);
    const Rect clip = {(float)painter->left, (float)painter->top,
                       (float)(painter->right - painter->left),
                       (float)(painter->bottom - painter->top)};
    const SpriteStamp **stamps =
        (const SpriteStamp **)allocate(batch->sheet_size + 1, sizeof(SpriteStamp *));
    for (uint32_t i = 0; i < batch->count; i++) {
        const Placement placement = batch->placements[i];
        const Sprite *sprite = &batch->sheet[placement.sprite];
        const aoe_point at = transformed(t, placement.at.x, placement.at.y);
        if (!sprite_nears(clip, at, sprite->radius * t.scale))
            continue;
        if (sprite->radius * t.scale > MAX_STAMP_RADIUS) {
            paint_large(painter, sprite, at, t.scale);
            continue;
        }
        if (!stamps[placement.sprite])
            stamps[placement.sprite] = stamp_of(cache, *sprite, t.scale);
        paint_stamp(painter, stamps[placement.sprite], at);
    }
    free((void *)stamps);
}
