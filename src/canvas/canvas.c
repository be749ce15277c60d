#include "canvas/canvas.h"

#include <string.h>

static void free_allocations(Canvas *canvas) {
    while (canvas->allocations.count > 0)
        free(canvas->allocations.at[--canvas->allocations.count]);
}

void *canvas_allocate(Canvas *canvas, size_t count, size_t size) {
    return LIST_PUSH(canvas->allocations, reallocate(NULL, count + 1, size));
}

void canvas_begin(Canvas *canvas, uint32_t width, uint32_t height, float scale, Colour background) {
    if (!canvas->fonts)
        canvas->fonts = fonts_open();
    free_allocations(canvas);
    canvas->width = width;
    canvas->height = height;
    canvas->scale = scale;
    canvas->background = background;
    canvas->draws.count = canvas->points.count = canvas->letters.count = canvas->crowds.count = 0;
}

void canvas_free(Canvas *canvas) {
    fonts_close(canvas->fonts);
    free(canvas->draws.at);
    free(canvas->points.at);
    free(canvas->letters.at);
    free(canvas->crowds.at);
    free_allocations(canvas);
    free((void *)canvas->allocations.at);
    *canvas = (Canvas){0};
}

Rect canvas_area(const Canvas *canvas) {
    return (Rect){0, 0, (float)canvas->width / canvas->scale,
                  (float)canvas->height / canvas->scale};
}

static void add(Canvas *canvas, Draw draw) {
    if (draw.colour >> 24)
        LIST_PUSH(canvas->draws, draw);
}

void canvas_clip(Canvas *canvas, Rect area) {
    LIST_PUSH(canvas->draws, (Draw){DRAW_CLIP, .rect = {area, 0, 0}});
}

void canvas_rect(Canvas *canvas, Rect area, float corner, Colour colour) {
    canvas_outline(canvas, area, corner, 0, colour);
}

void canvas_outline(Canvas *canvas, Rect area, float corner, float stroke, Colour colour) {
    if (area.w > 0 && area.h > 0)
        add(canvas, (Draw){DRAW_RECT, colour, .rect = {area, corner, stroke}});
}

void canvas_frame(Canvas *canvas, Rect area, float stroke, Colour colour) {
    add(canvas, (Draw){DRAW_FRAME, colour, .rect = {area, 0, stroke}});
}

void canvas_ring(Canvas *canvas, aoe_point centre, float inner, float outer, Colour colour) {
    if (outer > 0 && outer > inner)
        add(canvas, (Draw){DRAW_RING, colour, .ring = {centre, inner > 0 ? inner : 0, outer}});
}

void canvas_line(Canvas *canvas, aoe_point from, aoe_point to, float width, Colour colour) {
    add(canvas, (Draw){DRAW_LINE, colour, .line = {from, to, width}});
}

void canvas_polygon(Canvas *canvas, const aoe_point *corners, uint32_t count, Colour colour) {
    if (count < 3)
        return;
    add(canvas, (Draw){DRAW_POLYGON, colour, .polygon = {canvas->points.count, count}});
    for (uint32_t i = 0; i < count; i++)
        LIST_PUSH(canvas->points, corners[i]);
}

/* Returns where the text starts among the letters. */
static uint32_t keep_text(Canvas *canvas, const char *text) {
    const uint32_t first = canvas->letters.count;
    const uint32_t size = (uint32_t)strlen(text) + 1;
    LIST_RESERVE(canvas->letters, first + size);
    memcpy(canvas->letters.at + first, text, size);
    canvas->letters.count += size;
    return first;
}

float canvas_text(Canvas *canvas, float x, float y, TextStyle style, const char *text) {
    if (!text[0])
        return 0;
    const uint32_t first = keep_text(canvas, text);
    add(canvas, (Draw){DRAW_TEXT, style.colour,
                       .text = {x, y + style.size * CAPITAL_HEIGHT / 2, style.size, first,
                                style.face, style.align}});
    return text_width(canvas->fonts, style.face, style.size, text);
}

void canvas_crowd(Canvas *canvas, const Crowd *crowd) {
    LIST_PUSH(canvas->draws, (Draw){DRAW_CROWD, .crowd = canvas->crowds.count});
    LIST_PUSH(canvas->crowds, *crowd);
}

void canvas_bitmap(Canvas *canvas, Rect area, const Bitmap *bitmap) {
    if (area.w > 0 && area.h > 0)
        add(canvas, (Draw){DRAW_IMAGE, 0xFF000000, .image = {area, bitmap, NULL}});
}

void canvas_image(Canvas *canvas, Rect area, const StoredImage *image, float opacity) {
    if (area.w > 0 && area.h > 0)
        add(canvas, (Draw){DRAW_IMAGE, faded(0xFF000000, opacity),
                           .image = {area, bitmap_of_image(image), image}});
}

void canvas_link(Canvas *canvas, Rect area, const char *address) {
    const uint32_t first = keep_text(canvas, address);
    LIST_PUSH(canvas->draws, (Draw){DRAW_LINK, .link = {area, first}});
}

Rect rect_transformed(Transform transform, Rect area) {
    const aoe_point corner = transformed(transform, area.x, area.y);
    return (Rect){corner.x, corner.y, area.w * (float)transform.scale,
                  area.h * (float)transform.scale};
}

Transform transform_after(Transform first, Transform second) {
    return (Transform){first.scale * second.scale, first.x * second.scale + second.x,
                       first.y * second.scale + second.y};
}

static void move_point(Transform t, float *x, float *y) {
    const aoe_point moved = transformed(t, *x, *y);
    *x = moved.x;
    *y = moved.y;
}

static void transform_draw(Canvas *canvas, Draw *draw, Transform t) {
    const float scale = (float)t.scale;
    switch (draw->kind) {
    case DRAW_RING:
        move_point(t, &draw->ring.centre.x, &draw->ring.centre.y);
        draw->ring.inner *= scale;
        draw->ring.outer *= scale;
        break;
    case DRAW_LINE:
        move_point(t, &draw->line.from.x, &draw->line.from.y);
        move_point(t, &draw->line.to.x, &draw->line.to.y);
        draw->line.width *= scale;
        break;
    case DRAW_POLYGON:
        for (uint32_t i = draw->polygon.first; i < draw->polygon.first + draw->polygon.count; i++)
            move_point(t, &canvas->points.at[i].x, &canvas->points.at[i].y);
        break;
    case DRAW_TEXT:
        move_point(t, &draw->text.x, &draw->text.y);
        draw->text.size *= scale;
        break;
    case DRAW_CROWD:
        canvas->crowds.at[draw->crowd].transform =
            transform_after(canvas->crowds.at[draw->crowd].transform, t);
        for (uint32_t i = 0; i < CROWD_STYLES; i++)
            canvas->crowds.at[draw->crowd].markers[i].radius *= scale;
        break;
    case DRAW_SPRITES:
        draw->sprites.transform = transform_after(draw->sprites.transform, t);
        break;
    case DRAW_IMAGE:
        draw->image.area = rect_transformed(t, draw->image.area);
        break;
    case DRAW_LINK:
        draw->link.area = rect_transformed(t, draw->link.area);
        break;
    default:
        draw->rect.area = rect_transformed(t, draw->rect.area);
        draw->rect.corner *= scale;
        draw->rect.stroke *= scale;
    }
}

void canvas_transform(Canvas *canvas, uint32_t first, Transform transform) {
    for (uint32_t i = first; i < canvas->draws.count; i++)
        transform_draw(canvas, &canvas->draws.at[i], transform);
}
