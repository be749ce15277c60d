#include "canvas/stamps.h"

#include "canvas/paint.h"

/* Sizes are rounded to so many steps for each doubling, so that zooming finds most stamps made. */
#define SIZES_AN_OCTAVE 18.0

static Box extent_of(const Canvas *shapes) {
    Box box = box_around(0, 0, 0);
    for (uint32_t i = 0; i < shapes->points.count; i++)
        box = box_with(box, vector_of(shapes->points.at[i]));
    for (uint32_t i = 0; i < shapes->draws.count; i++) {
        const Draw *draw = &shapes->draws.at[i];
        if (draw->kind == DRAW_RING)
            box = box_union(box,
                            box_around(draw->ring.centre.x, draw->ring.centre.y, draw->ring.outer));
        if (draw->kind == DRAW_LINE)
            box = box_union(
                box, box_grown(box_between(vector_of(draw->line.from), vector_of(draw->line.to)),
                               draw->line.width / 2));
    }
    return box;
}

/* The shapes on a ground, with each pixel the mean of `samples` by `samples`. The caller frees the
 * pixels. */
static Colour *painted_on(Colour ground, const Canvas *shapes, const SpriteStamp *stamp,
                          int32_t samples) {
    const int32_t width = stamp->width * samples;
    const int32_t height = stamp->height * samples;
    Image image = {.width = (uint32_t)width, .height = (uint32_t)height};
    Colour *pixels = LIST_RESERVE(image.pixels, image.width * image.height);
    const Painter painter = {&image, 0, 0, width, height};
    for (int32_t y = 0; y < height; y++)
        paint_span(&painter, y, 0, width, ground);
    for (uint32_t i = 0; i < shapes->draws.count; i++)
        paint_shape(&painter, shapes, &shapes->draws.at[i], samples);
    const uint32_t weight = 256 / (uint32_t)(samples * samples);
    for (int32_t y = 0; y < stamp->height; y++) {
        for (int32_t x = 0; x < stamp->width; x++) {
            uint32_t red_blue = 0;
            uint32_t green = 0;
            for (int32_t row = y * samples; row < (y + 1) * samples; row++) {
                for (int32_t column = x * samples; column < (x + 1) * samples; column++) {
                    red_blue += pixels[row * width + column] & 0xFF00FF;
                    green += pixels[row * width + column] & 0xFF00;
                }
            }
            pixels[y * stamp->width + x] =
                (red_blue * weight >> 8 & 0xFF00FF) | (green * weight >> 8 & 0xFF00);
        }
    }
    return pixels;
}

/* The rasteriser keeps no opacity, but it is what the ground's colour fails to change. */
static uint32_t with_opacity(Colour on_black, Colour on_white) {
    uint32_t opacity = 0;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const uint32_t in_channel = 255 - ((on_white >> shift & 0xFF) - (on_black >> shift & 0xFF));
        opacity = in_channel > opacity ? in_channel : opacity;
    }
    return opacity << 24 | on_black;
}

static int32_t whole_blocks(int32_t pixels) {
    return (pixels + STAMP_BLOCK - 1) / STAMP_BLOCK * STAMP_BLOCK;
}

static StampRow visible_part(const uint32_t *row, int32_t width) {
    int32_t from = 0;
    int32_t to = width;
    while (from < to && !row[from])
        from++;
    while (from < to && !row[to - 1])
        to--;
    const int32_t length = whole_blocks(to - from);
    from = from + length > width ? width - length : from;
    return (StampRow){from, from + length};
}

static SpriteStamp make_stamp(const Sprite *sprite) {
    Canvas shapes = shapes_of_sprite(sprite, 1, 1);
    const Box box = extent_of(&shapes);
    SpriteStamp stamp = {*sprite, .left = (int32_t)floor(box.min_x),
                         .top = (int32_t)floor(box.min_y)};
    stamp.width = whole_blocks((int32_t)box.max_x + 1 - stamp.left);
    stamp.height = (int32_t)box.max_y + 1 - stamp.top;
    canvas_transform(&shapes, 0, (Transform){1, -stamp.left, -stamp.top});
    /* Details that are thinner than a pixel need more than the rasteriser's own smoothing. */
    const int32_t samples = sprite->radius < 5 ? 4 : sprite->radius < 16 ? 2 : 1;
    Colour *on_black = painted_on(0xFF000000, &shapes, &stamp, samples);
    Colour *on_white = painted_on(0xFFFFFFFF, &shapes, &stamp, samples);
    const uint32_t weight = weight_of(faded(0xFF000000, 1 - sprite->fade));
    stamp.pixels = allocate((size_t)stamp.width * (size_t)stamp.height, sizeof *stamp.pixels);
    stamp.rows = allocate((size_t)stamp.height, sizeof *stamp.rows);
    for (int32_t i = 0; i < stamp.width * stamp.height; i++)
        stamp.pixels[i] = weighted(with_opacity(on_black[i], on_white[i]), weight);
    for (int32_t y = 0; y < stamp.height; y++)
        stamp.rows[y] = visible_part(stamp.pixels + (ptrdiff_t)y * stamp.width, stamp.width);
    free(on_black);
    free(on_white);
    canvas_free(&shapes);
    return stamp;
}

static bool is_same_sprite(const Sprite *a, const Sprite *b) {
    return a->art == b->art && a->pose.colour == b->pose.colour && a->pose.ink == b->pose.ink &&
           a->pose.variant == b->pose.variant && a->pose.phase == b->pose.phase &&
           a->radius == b->radius && a->turn == b->turn && a->fade == b->fade &&
           a->is_mirrored == b->is_mirrored;
}

static uint32_t bucket_of(const Sprite *sprite) {
    const float numbers = sprite->radius * 97 + sprite->pose.phase * 61 + sprite->fade * 43;
    return (sprite->pose.colour + sprite->pose.variant * 131 + (uint32_t)numbers) % STAMP_BUCKETS;
}

const SpriteStamp *stamp_of(StampCache *cache, Sprite sprite, double scale) {
    const double octaves = log2(greater(sprite.radius * scale, 0.25));
    sprite.radius = (float)exp2(round(octaves * SIZES_AN_OCTAVE) / SIZES_AN_OCTAVE);
    if (!cache->buckets)
        cache->buckets = (SpriteStamp **)allocate(STAMP_BUCKETS, sizeof(SpriteStamp *));
    SpriteStamp **link = &cache->buckets[bucket_of(&sprite)];
    while (*link && !is_same_sprite(&(*link)->sprite, &sprite))
        link = &(*link)->next;
    if (*link)
        return *link;
    SpriteStamp *stamp = *link = allocate(1, sizeof *stamp);
    *stamp = make_stamp(&sprite);
    cache->bytes +=
        sizeof *stamp + (size_t)stamp->height *
                            (sizeof *stamp->rows + (size_t)stamp->width * sizeof *stamp->pixels);
    return stamp;
}

void stamps_clear(StampCache *cache) {
    for (uint32_t i = 0; cache->buckets && i < STAMP_BUCKETS; i++) {
        while (cache->buckets[i]) {
            SpriteStamp *stamp = cache->buckets[i];
            cache->buckets[i] = stamp->next;
            free(stamp->pixels);
            free(stamp->rows);
            free(stamp);
        }
    }
    free((void *)cache->buckets);
    *cache = (StampCache){0};
}
