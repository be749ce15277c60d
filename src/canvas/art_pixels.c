#include "canvas/art_pixels.h"

#include "canvas/paint.h"

static uint32_t tinted(uint32_t pixel, uint32_t tint) {
    uint32_t result = pixel & 0xFF000000;
    for (uint32_t shift = 0; shift < 24; shift += 8)
        result |= (pixel >> shift & 0xFF) * (tint >> shift & 0xFF) / 255 << shift;
    return weighted(result, weight_of(tint));
}

/* The first pixel whose middle lies at or after the place. */
static int32_t first_pixel(double place, uint32_t length) {
    const double start = clamped(place - 0.5, 0, length);
    const int32_t whole = (int32_t)start;
    return whole + (whole < start);
}

/* What the sprites of one pose have in common, at one scale. */
typedef struct {
    uint32_t pose;
    const Bitmap *bitmap; /* the tile at about the size that it is drawn with */
    Affine to_tile;       /* from pixels relative to the sprite, to those of the bitmap */
    uint32_t tint;
} Brush;

static Brush brush_for(const TileArt *art, uint32_t number, double scale) {
    const TilePose *pose = &art->poses.at[number];
    const Affine in_pixels = affine_then(pose->place, affine_scaling(scale, scale));
    const Bitmap *bitmap = art->tiles.at[pose->tile].bitmap;
    while (bitmap->half && bitmap->width * bitmap->height > 2 * affine_area(in_pixels))
        bitmap = bitmap->half;
    const Affine to_tile =
        affine_then(affine_inverse(in_pixels), affine_scaling(bitmap->width, bitmap->height));
    return (Brush){number, bitmap, to_tile, pose->tint};
}

/* `place` is where the first pixel lies in the brush's bitmap. */
static void draw_row(uint32_t *pixels, int32_t count, const Brush *brush, Vector place) {
    const Bitmap *bitmap = brush->bitmap;
    const Vector size = {bitmap->width, bitmap->height};
    const Vector step = brush->to_tile.across;
    const uint32_t tint = brush->tint;
    /* A pixel's middle may lie exactly on the tile's edge, and must then count as inside. */
    const double slack = 1e-6;
    for (int32_t i = 0; i < count; i++, place = plus(place, step)) {
        if (place.x < -slack || place.y < -slack || place.x > size.x + slack ||
            place.y > size.y + slack)
            continue;
        const uint32_t column = (uint32_t)(int32_t)lesser(place.x, size.x - 1);
        const uint32_t row = (uint32_t)(int32_t)lesser(place.y, size.y - 1);
        uint32_t pixel = bitmap->pixels[(size_t)row * bitmap->width + column];
        if (tint != UINT32_MAX)
            pixel = tinted(pixel, tint);
        pixels[i] = pixel >> 24 == 0xFF ? pixel : laid_over(pixel, pixels[i]);
    }
}

enum { KEPT_BRUSHES = 64 };

typedef struct {
    Bitmap *target;
    const TileArt *art;
    Vector corner;
    double scale;
    Brush brushes[KEPT_BRUSHES]; /* the last for each remainder of a pose's number */
} Drawing;

static void draw_sprite(Drawing *drawing, TileSprite sprite) {
    Bitmap *target = drawing->target;
    const double scale = drawing->scale;
    const Vector at = times(minus((Vector){sprite.x, sprite.y}, drawing->corner), scale);
    const Box box = drawing->art->pose_boxes[sprite.pose];
    const int32_t left = first_pixel(at.x + box.min_x * scale, target->width);
    const int32_t right = first_pixel(at.x + box.max_x * scale, target->width);
    const int32_t top = first_pixel(at.y + box.min_y * scale, target->height);
    const int32_t bottom = first_pixel(at.y + box.max_y * scale, target->height);
    if (left == right || top == bottom)
        return;
    Brush *brush = &drawing->brushes[sprite.pose % KEPT_BRUSHES];
    if (!brush->bitmap || brush->pose != sprite.pose)
        *brush = brush_for(drawing->art, sprite.pose, scale);
    for (int32_t y = top; y < bottom; y++) {
        const Vector first = minus((Vector){left + 0.5, y + 0.5}, at);
        draw_row(target->pixels + (size_t)y * target->width + left, right - left, brush,
                 affine_point(brush->to_tile, first));
    }
}

void draw_art_into(Bitmap *target, const TileArt *art, Vector corner, double pixels_a_unit) {
    Drawing drawing = {.target = target, .art = art, .corner = corner, .scale = pixels_a_unit};
    const Box region = {corner.x, corner.y, corner.x + target->width / pixels_a_unit,
                        corner.y + target->height / pixels_a_unit};
    for (uint32_t first = 0; first < art->sprites.count; first += SPRITES_IN_A_RUN) {
        if (!boxes_overlap(art->run_boxes[first / SPRITES_IN_A_RUN], region))
            continue;
        for (uint32_t i = first; i < first + SPRITES_IN_A_RUN && i < art->sprites.count; i++)
            draw_sprite(&drawing, art->sprites.at[i]);
    }
}

Draw art_as_bitmap(const Canvas *canvas, const Draw *draw, Rect clip, Bitmap **bitmap) {
    const TileArt *art = &draw->image.stored->art;
    const Rect whole = draw->image.area;
    const Rect shown = rect_overlap(whole, rect_overlap(clip, canvas_area(canvas)));
    const uint32_t width = (uint32_t)lroundf(shown.w * canvas->scale);
    const uint32_t height = (uint32_t)lroundf(shown.h * canvas->scale);
    *bitmap = NULL;
    if (width == 0 || height == 0)
        return *draw;
    const double scale = whole.w / (art->area.max_x - art->area.min_x);
    const Vector corner = {art->area.min_x + (shown.x - whole.x) / scale,
                           art->area.min_y + (shown.y - whole.y) / scale};
    Bitmap target = {width, height, allocate((size_t)width * height, sizeof(uint32_t)), NULL};
    draw_art_into(&target, art, corner, scale * canvas->scale);
    *bitmap = bitmap_make(target.pixels, width, height);
    return (Draw){DRAW_IMAGE, draw->colour, .image = {shown, *bitmap, NULL}};
}
