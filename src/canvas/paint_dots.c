/* Painting a crowd as opaque squares of a few pixels. */
#include "canvas/paint.h"

enum { LARGEST_SIDE = 16 };

void paint_dots(const Painter *painter, const Crowd *crowd, Transform t, double scale) {
    int32_t sides[CROWD_STYLES];
    for (uint32_t mark = 0; mark < CROWD_STYLES; mark++)
        sides[mark] =
            (int32_t)clamped(round(2 * crowd->markers[mark].radius * scale), 1, LARGEST_SIDE);
    /* A copy, since the compiler must else assume that each pixel may change it. */
    const Painter clip = *painter;
    const ptrdiff_t stride = (ptrdiff_t)painter->image->width;
    Colour *pixels = painter->image->pixels.at;
    for (size_t i = 0, count = crowd->count; i < count; i++) {
        const uint8_t mark = mark_in_crowd(crowd, i);
        const int32_t side = sides[mark];
        const Colour colour = crowd->markers[mark].colour | 0xFF000000;
        const double left = crowd->entities[i].x * t.scale + t.x - (side - 1) * 0.5;
        const double top = crowd->entities[i].y * t.scale + t.y - (side - 1) * 0.5;
        if (!(left >= clip.left && left < clip.right - side + 1 && top >= clip.top &&
              top < clip.bottom - side + 1))
            continue;
        Colour *row = pixels + (ptrdiff_t)top * stride + (ptrdiff_t)left;
        /* These four are the whole of the usual dots, whose sides are 1 and 2. */
        const ptrdiff_t last = side - 1;
        row[0] = row[last] = row[last * stride] = row[last * stride + last] = colour;
        for (int32_t y = 0; side > 2 && y < side; y++, row += stride)
            for (int32_t x = 0; x < side; x++)
                row[x] = colour;
    }
}
