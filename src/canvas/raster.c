#include "canvas/raster.h"

#include "base/text.h"
#include "canvas/paint.h"

#include <string.h>

static Box in_pixels(Rect area, double scale) {
    return (Box){area.x * scale, area.y * scale, ((double)area.x + area.w) * scale,
                 ((double)area.y + area.h) * scale};
}

static Painter clipped_to(Image *image, Box box) {
    const Painter whole = {image, 0, 0, (int32_t)image->width, (int32_t)image->height};
    return (Painter){image, clip_x(&whole, box.min_x), clip_y(&whole, box.min_y),
                     clip_x(&whole, greater(box.min_x, box.max_x + 0.99)),
                     clip_y(&whole, greater(box.min_y, box.max_y + 0.99))};
}

static void paint_text(const Painter *painter, const Canvas *canvas, const Draw *draw) {
    const char *text = canvas->letters.at + draw->text.first;
    const float size = draw->text.size * canvas->scale;
    const double baseline = round((double)draw->text.y * canvas->scale);
    if (baseline < (double)painter->top - size || baseline > painter->bottom + 2.0 * size)
        return;
    double pen = (double)draw->text.x * canvas->scale;
    if (draw->text.align != ALIGN_LEFT)
        pen -=
            text_width(canvas->fonts, draw->text.face, size, text) * align_share(draw->text.align);
    while (*text && pen < painter->right) {
        const uint32_t character = next_character(&text);
        if (character > ' ' && pen > painter->left - 2.0 * size) {
            const uint32_t phase = (uint32_t)((pen - floor(pen)) * GLYPH_PHASES);
            const Glyph *glyph =
                glyph_picture(canvas->fonts, draw->text.face, size, character, phase);
            if (glyph->coverage)
                paint_mask(painter, (int32_t)floor(pen) + glyph->left,
                           (int32_t)baseline + glyph->top, glyph->coverage, glyph->width,
                           glyph->height, draw->colour);
        }
        pen += size * glyph_advance(canvas->fonts, draw->text.face, character);
    }
}

static void paint(Painter *painter, const Canvas *canvas, const Draw *draw) {
    const double scale = canvas->scale;

    switch (draw->kind) {
    case DRAW_CLIP:
        *painter = clipped_to(painter->image, in_pixels(draw->rect.area, scale));
        break;
    case DRAW_RECT:
        paint_rect(painter, in_pixels(draw->rect.area, scale), draw->rect.corner * scale,
                   draw->rect.stroke * scale, draw->colour);
        break;
    case DRAW_FRAME:
        paint_frame(painter, in_pixels(draw->rect.area, scale), draw->rect.stroke * scale,
                    draw->colour);
        break;
    case DRAW_RING:
    case DRAW_LINE:
    case DRAW_POLYGON:
        paint_shape(painter, canvas, draw, scale);
        break;
    case DRAW_TEXT:
        paint_text(painter, canvas, draw);
        break;
    case DRAW_IMAGE:
        if (shows_art(draw))
            paint_art(painter, in_pixels(draw->image.area, scale), &draw->image.stored->art,
                      weight_of(draw->colour));
        else
            paint_image(painter, in_pixels(draw->image.area, scale), draw->image.bitmap,
                        weight_of(draw->colour));
        break;
    case DRAW_SPRITES:
        paint_sprites(painter, draw->sprites.batch,
                      transform_after(draw->sprites.transform, (Transform){scale, 0, 0}));
        break;
    case DRAW_LINK:
        break;
    case DRAW_CROWD:
        paint_crowd(painter, &canvas->crowds.at[draw->crowd], scale);
        break;
    }
}

/* The whole pixels of the largest rectangle that will be painted over in an opaque colour. */
static Painter largest_cover(const Canvas *canvas, Image *image) {
    Painter largest = {image, 0, 0, 0, 0};
    Box clip = {0, 0, image->width, image->height};
    for (const Draw *draw = canvas->draws.at; draw < canvas->draws.at + canvas->draws.count;
         draw++) {
        if (draw->kind == DRAW_CLIP)
            clip = in_pixels(draw->rect.area, canvas->scale);
        if (draw->kind != DRAW_RECT || draw->colour >> 24 != 0xFF || draw->rect.corner > 0 ||
            draw->rect.stroke > 0)
            continue;
        const Box box = in_pixels(draw->rect.area, canvas->scale);
        const Box shown = {greater(box.min_x, clip.min_x), greater(box.min_y, clip.min_y),
                           lesser(box.max_x, clip.max_x), lesser(box.max_y, clip.max_y)};
        if (shown.max_x - shown.min_x < 64 || shown.max_y - shown.min_y < 64)
            continue;
        const Painter cover = clipped_to(image, box_grown(shown, -2));
        if ((cover.right - cover.left) * (cover.bottom - cover.top) >
            (largest.right - largest.left) * (largest.bottom - largest.top))
            largest = cover;
    }
    return largest;
}

/* Filling is most of a frame's time, so it leaves out what the map will cover. */
static void paint_background(const Painter *painter, const Canvas *canvas) {
    const Painter cover = largest_cover(canvas, painter->image);
    for (int32_t y = 0; y < painter->bottom; y++) {
        const bool is_covered = y >= cover.top && y < cover.bottom;
        paint_span(painter, y, 0, is_covered ? cover.left : painter->right, canvas->background);
        if (is_covered)
            paint_span(painter, y, cover.right, painter->right, canvas->background);
    }
}

void rasterise(const Canvas *canvas, Image *image) {
    image->width = canvas->width;
    image->height = canvas->height;
    LIST_RESERVE(image->pixels, image->width * image->height);
    Painter painter = clipped_to(image, (Box){0, 0, image->width, image->height});
    paint_background(&painter, canvas);
    for (uint32_t i = 0; i < canvas->draws.count; i++)
        paint(&painter, canvas, &canvas->draws.at[i]);
}

void image_free(Image *image) {
    free(image->pixels.at);
    free(image->scratch.at);
    for (uint32_t i = 0; i < image->art_pages.count; i++)
        free(image->art_pages.at[i].pixels);
    free(image->art_pages.at);
    stamps_clear(&image->stamps);
    *image = (Image){0};
}

Draw so_far_as_bitmap(const Canvas *canvas, const Draw *draw, Rect clip, Bitmap **bitmap) {
    Canvas so_far = *canvas;
    so_far.draws.count = (uint32_t)(draw - canvas->draws.at) + 1;
    Image image = {0};
    rasterise(&so_far, &image);
    const Painter part = clipped_to(&image, in_pixels(clip, canvas->scale));
    const uint32_t width = (uint32_t)(part.right - part.left);
    const uint32_t height = (uint32_t)(part.bottom - part.top);
    uint32_t *pixels =
        width > 0 && height > 0 ? allocate((size_t)width * height, sizeof *pixels) : NULL;
    for (uint32_t y = 0; pixels && y < height; y++)
        memcpy(pixels + (size_t)y * width, pixel_row(&part, part.top + (int32_t)y) + part.left,
               width * sizeof *pixels);
    *bitmap = pixels ? bitmap_make(pixels, width, height) : NULL;
    image_free(&image);
    const Rect area =
        rect_transformed((Transform){1.0 / canvas->scale, 0, 0},
                         (Rect){(float)part.left, (float)part.top, (float)width, (float)height});
    return (Draw){DRAW_IMAGE, 0xFF000000, .image = {area, *bitmap, NULL}};
}
