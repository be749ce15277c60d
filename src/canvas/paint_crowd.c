/* Painting many entities, with a stamp for each. */
#include "canvas/paint.h"

#include <string.h>

enum { PHASES = 4 };

/* Large discs may cover the picture this many times over; later ones shrink to their markers. */
enum { MAX_OVERDRAW = 6 };

typedef struct {
    int32_t side;
    uint8_t *masks; /* one for each position within a pixel */
} Stamp;

static Stamp make_stamp(double radius, bool is_hollow) {
    Stamp stamp = {.side = (int32_t)(2 * radius) + 3};
    uint8_t *next = stamp.masks =
        allocate((size_t)stamp.side * (size_t)stamp.side, PHASES * PHASES);
    for (int32_t phase = 0; phase < PHASES * PHASES; phase++) {
        const div_t shift = div(phase, PHASES);
        for (int32_t y = 0; y < stamp.side; y++) {
            for (int32_t x = 0; x < stamp.side; x++) {
                const double dx = x - radius - (shift.rem + 0.5) / PHASES;
                const double dy = y - radius - (shift.quot + 0.5) / PHASES;
                const double distance = sqrt(dx * dx + dy * dy);
                const double hole =
                    is_hollow ? clamped(radius * HOLLOW_SHARE - distance + 0.5, 0, 1) : 0;
                *next++ = (uint8_t)(255 * (clamped(radius - distance + 0.5, 0, 1) - hole));
            }
        }
    }
    return stamp;
}

/* Returns the pixels that it covered. */
static double paint_large(const Painter *painter, const Marker *marker, double x, double y,
                          double radius, double scale) {
    const double stroke = lesser(radius * (1 - HOLLOW_SHARE), LARGE_STROKE * scale);
    paint_ring(painter, x, y, 0, radius,
               faded(marker->colour, marker->is_hollow ? 0 : LARGE_OPACITY));
    paint_ring(painter, x, y, radius - stroke, radius, marker->colour);
    return (double)(clip_x(painter, x + radius + 8) - clip_x(painter, x - radius)) *
           (clip_y(painter, y + radius + 8) - clip_y(painter, y - radius));
}

static void paint_marked(const Painter *painter, const Crowd *crowd, Transform t, double scale,
                         uint8_t mark) {
    const Marker *marker = &crowd->markers[mark];
    const double least = marker->radius * scale;
    const Box clip = {painter->left, painter->top, painter->right, painter->bottom};
    double allowance = MAX_OVERDRAW * (clip.max_x - clip.min_x) * (clip.max_y - clip.min_y);
    Stamp stamp = {0};
    for (uint32_t i = 0; i < crowd->count; i++) {
        if ((crowd->marks ? crowd->marks[i] : 0) != mark)
            continue;
        const double x = crowd->entities[i].x * t.scale + t.x;
        const double y = crowd->entities[i].y * t.scale + t.y;
        const double radius = allowance > 0 ? crowd->entities[i].radius * t.scale : 0;
        if (!boxes_overlap(clip, box_around(x, y, greater(radius, least) + 1)))
            continue;
        if (radius > least) {
            allowance -= paint_large(painter, marker, x, y, radius, scale);
            continue;
        }
        if (!stamp.masks)
            stamp = make_stamp(least, marker->is_hollow);
        const double left = floor(x - least - 0.5);
        const double top = floor(y - least - 0.5);
        const int32_t phase = (int32_t)((y - least - 0.5 - top) * PHASES) % PHASES * PHASES +
                              (int32_t)((x - least - 0.5 - left) * PHASES) % PHASES;
        paint_mask(painter, (int32_t)left, (int32_t)top,
                   stamp.masks + phase * stamp.side * stamp.side, stamp.side, stamp.side,
                   marker->colour);
    }
    free(stamp.masks);
}

void paint_crowd(const Painter *painter, const Crowd *crowd, double scale) {
    const Transform t = {crowd->transform.scale * scale, crowd->transform.x * scale,
                         crowd->transform.y * scale};
    if (crowd->is_dense) {
        paint_dense_crowd(painter, crowd, t);
        return;
    }
    for (uint32_t mark = 0; mark < CROWD_STYLES; mark++)
        if (mark == 0 || (crowd->marks && memchr(crowd->marks, (int)mark, crowd->count)))
            paint_marked(painter, crowd, t, scale, (uint8_t)mark);
}
