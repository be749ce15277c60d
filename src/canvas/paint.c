/* Curved edges get their coverage from the distance to the edge; interiors are filled by spans. */
#include "canvas/paint.h"

#include "core/hints.h"

#include <string.h>

WIDE static void fill_long(Colour *pixels, ptrdiff_t count, Colour colour) {
#if defined(__GNUC__) && defined(__x86_64__)
    /* The string instruction writes whole cache lines without reading them first. */
    enum { WORTH_STARTING = 256 };
    if (count >= WORTH_STARTING) {
        __asm__ volatile("rep stosl" : "+D"(pixels), "+c"(count) : "a"(colour) : "memory");
        return;
    }
#endif
    for (ptrdiff_t i = 0; i < count; i++)
        pixels[i] = colour;
}

static void fill(Colour *pixels, ptrdiff_t count, Colour colour) {
    if (count >= 32)
        fill_long(pixels, count, colour);
    for (ptrdiff_t i = 0; count < 32 && i < count; i++)
        pixels[i] = colour;
}

void paint_span(const Painter *painter, int32_t y, int32_t from, int32_t to, Colour colour) {
    Colour *row = pixel_row(painter, y);
    const uint16_t weight = (uint16_t)weight_of(colour);
    if (weight == 256) {
        fill(row + from, to - from, colour);
        return;
    }
    /* Four pixels at a time as sixteen bytes, which compilers turn into vector instructions. */
    uint8_t channels[4];
    memcpy(channels, &(Colour){colour | 0xFF000000}, sizeof channels);
    uint16_t added[16];
    for (uint32_t i = 0; i < 16; i++)
        added[i] = (uint16_t)(channels[i % 4] * weight);
    const uint16_t kept = (uint16_t)(256 - weight);
    for (; from + 4 <= to; from += 4) {
        uint8_t *bytes = (uint8_t *)(row + from);
#pragma GCC unroll 1
        for (uint32_t i = 0; i < 16; i++)
            bytes[i] = (uint8_t)((uint16_t)(bytes[i] * kept + added[i]) >> 8);
    }
    for (; from < to; from++)
        row[from] = mixed(row[from], colour, weight);
}

WIDE static void mix_through_mask(Colour *restrict pixels, size_t stride,
                                  const Coverage *restrict mask, size_t mask_stride, size_t width,
                                  size_t height, Colour colour) {
    const uint32_t weight = weight_of(colour) * 257;
    for (size_t row = 0; row < height; row++, pixels += stride, mask += mask_stride)
        for (size_t x = 0; x < width; x++)
            pixels[x] = mixed(pixels[x], colour, (mask[x] * weight + 256) >> 16);
}

void paint_mask(const Painter *painter, int32_t x, int32_t y, const Coverage *mask, int32_t width,
                int32_t height, Colour colour) {
    const int32_t left = clip_x(painter, x);
    const int32_t right = clip_x(painter, x + width);
    const int32_t top = clip_y(painter, y);
    const int32_t bottom = clip_y(painter, y + height);
    if (left < right && top < bottom)
        mix_through_mask(pixel_row(painter, top) + left, painter->image->width,
                         mask + (top - y) * width + (left - x), (size_t)width,
                         (size_t)(right - left), (size_t)(bottom - top), colour);
}

static double half_chord(double radius, double dy) {
    return radius > fabs(dy) ? sqrt(radius * radius - dy * dy) : 0;
}

static double rect_coverage(Box core, double corner, double stroke, double x, double y) {
    const double dx = greater(core.min_x - x, x - core.max_x);
    const double dy = greater(core.min_y - y, y - core.max_y);
    const double depth = corner - (dx > 0 && dy > 0 ? sqrt(dx * dx + dy * dy) : greater(dx, dy));
    return clamped(depth + 0.5, 0, 1) - (stroke > 0 ? clamped(depth - stroke + 0.5, 0, 1) : 0);
}

/* The pixels from (left, top) up to (right, bottom), which must be inside the clip. */
static void paint_pixels(const Painter *painter, int32_t left, int32_t top, int32_t right,
                         int32_t bottom, Colour colour) {
    const uint32_t weight = weight_of(colour);
    const size_t stride = painter->image->width;
    if (weight == 0)
        return;
    if (right - left > 4) {
        for (int32_t y = top; y < bottom; y++)
            paint_span(painter, y, left, right, colour);
        return;
    }
    Colour *row = pixel_row(painter, top);
    for (int32_t y = top; y < bottom; y++, row += stride)
        for (int32_t x = left; x < right; x++)
            row[x] = weight == 256 ? colour : mixed(row[x], colour, weight);
}

/* How far from a rectangle's side the coverage still changes, in a row `dy` into its corners. */
static double end_of_curve(double corner, double stroke, double dy) {
    return greater(corner - half_chord(corner - stroke - 0.5, dy), stroke) + 1;
}

void paint_rect(const Painter *painter, Box box, double corner, double stroke, Colour colour) {
    corner = lesser(corner, lesser(box.max_x - box.min_x, box.max_y - box.min_y) / 2);
    const Box core = box_grown(box, -corner);
    const int32_t right = clip_x(painter, box.max_x + 1);
    const int32_t bottom = clip_y(painter, box.max_y + 1);
    /* Away from the top and the bottom all rows are alike, and are painted together. */
    const double border = greater(corner, stroke) + 1;
    const int32_t end_of_alike = clip_y(painter, box.max_y - border);
    for (int32_t y = clip_y(painter, box.min_y), next = 0; y < bottom; y = next) {
        const bool are_alike = y >= box.min_y + border && y < end_of_alike;
        next = are_alike ? end_of_alike : y + 1;
        /* Between the two ends of a row, coverage does not change. */
        const double dy = greater(greater(core.min_y - y - 0.5, y + 0.5 - core.max_y), 0);
        const double end =
            y < core.min_y || y + 1 > core.max_y ? end_of_curve(corner, stroke, dy) : stroke + 1;
        const double outside = corner - half_chord(corner + 0.5, dy) - 0.5;
        const int32_t from = clip_x(painter, lesser(box.min_x + end, right));
        const int32_t to = clip_x(painter, greater(box.max_x - end + 1, from));
        const int32_t last = clip_x(painter, greater(box.max_x - greater(outside, 0) + 1, to));
        const int32_t first = clip_x(painter, lesser(box.min_x + greater(outside, 0), from));
        for (int32_t x = first, after = 0; x < last; x = after) {
            after = x == from && to > from ? to : x + 1;
            const double coverage = rect_coverage(core, corner, stroke, x + 0.5, y + 0.5);
            if (after == x + 1 && !are_alike)
                paint_pixel(&pixel_row(painter, y)[x], colour, coverage);
            else
                paint_pixels(painter, x, y, after, next, faded(colour, (float)coverage));
        }
    }
}

static void paint_block(const Painter *painter, Box box, Colour colour) {
    paint_pixels(painter, clip_x(painter, box.min_x), clip_y(painter, box.min_y),
                 clip_x(painter, box.max_x), clip_y(painter, box.max_y), colour);
}

void paint_frame(const Painter *painter, Box box, double stroke, Colour colour) {
    const double width = greater(1, round(stroke));
    const double shift = 0.5 - width / 2;
    const Box b = {floor(box.min_x + shift), floor(box.min_y + shift), floor(box.max_x + shift),
                   floor(box.max_y + shift)};
    paint_block(painter, (Box){b.min_x, b.min_y, b.max_x + width, b.min_y + width}, colour);
    paint_block(painter, (Box){b.min_x, b.max_y, b.max_x + width, b.max_y + width}, colour);
    paint_block(painter, (Box){b.min_x, b.min_y + width, b.min_x + width, b.max_y}, colour);
    paint_block(painter, (Box){b.max_x, b.min_y + width, b.max_x + width, b.max_y}, colour);
}

void paint_ring(const Painter *painter, double x, double y, double inner, double outer,
                Colour colour) {
    const int32_t bottom = clip_y(painter, y + outer + 1.5);
    for (int32_t row = clip_y(painter, y - outer - 0.5); row < bottom; row++) {
        const double dy = row + 0.5 - y;
        const double edge = half_chord(outer + 0.5, dy);
        const double solid_end = half_chord(outer - 0.5, dy);
        const double solid_start = inner > 0 ? lesser(half_chord(inner + 0.5, dy), solid_end) : 0;
        const double hole = lesser(half_chord(inner - 0.5, dy), solid_start);
        /* From left to right: edge, solid, edge, hole, edge, solid, edge. */
        const double stops[8] = {-edge, -solid_end,  -solid_start, -hole,
                                 hole,  solid_start, solid_end,    edge};
        for (uint32_t part = 0; part < 7; part++) {
            const int32_t from = clip_x(painter, x + stops[part] + 0.5);
            const int32_t to = clip_x(painter, x + stops[part + 1] + 0.5);
            if (part % 4 == 1 && from < to)
                paint_span(painter, row, from, to, colour);
            for (int32_t column = from; part % 2 == 0 && column < to; column++) {
                const double dx = column + 0.5 - x;
                const double distance = sqrt(dx * dx + dy * dy);
                const double in_hole = inner > 0 ? clamped(inner - distance + 0.5, 0, 1) : 0;
                paint_pixel(&pixel_row(painter, row)[column], colour,
                            clamped(outer - distance + 0.5, 0, 1) - in_hole);
            }
        }
    }
}

void paint_line(const Painter *painter, aoe_point from, aoe_point to, double width, Colour colour) {
    const double reach = width / 2 + 0.5;
    const double vx = (double)to.x - from.x;
    const double vy = (double)to.y - from.y;
    const double per_length = 1 / greater(vx * vx + vy * vy, 1e-12);
    const int32_t bottom = clip_y(painter, greater(from.y, to.y) + reach + 1);
    for (int32_t y = clip_y(painter, lesser(from.y, to.y) - reach); y < bottom; y++) {
        const double dy = y + 0.5 - from.y;
        const double first = vy != 0 ? vx * clamped((dy - reach) / vy, 0, 1) : 0;
        const double last = vy != 0 ? vx * clamped((dy + reach) / vy, 0, 1) : vx;
        const int32_t right = clip_x(painter, from.x + greater(first, last) + reach + 1);
        for (int32_t x = clip_x(painter, from.x + lesser(first, last) - reach); x < right; x++) {
            const double dx = x + 0.5 - from.x;
            const double t = clamped((dx * vx + dy * vy) * per_length, 0, 1);
            const double distance =
                sqrt((dx - t * vx) * (dx - t * vx) + (dy - t * vy) * (dy - t * vy));
            paint_pixel(&pixel_row(painter, y)[x], colour, lesser(reach - distance, width));
        }
    }
}
