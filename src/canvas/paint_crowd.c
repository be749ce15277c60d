/* Painting many entities: a stamp for each, or a pixel for each when they are dense. */
#include "canvas/paint.h"

#include <string.h>

enum { PHASES = 4, DENSITY_BITS = 5, MAX_DENSITY = (1 << DENSITY_BITS) - 1 };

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

/* Each pixel's byte collects its highest mark and how many entities fell on it. These bytes fit the
 * cache where the picture does not, and the picture is then written in order. */
static void collect_density(const Painter *painter, const Crowd *crowd, Transform t,
                            uint8_t *bytes) {
    const double width = painter->right - painter->left;
    const double height = painter->bottom - painter->top;
    const int32_t stride = painter->right - painter->left;
    const double left = t.x - painter->left;
    const double top = t.y - painter->top;
    const aoe_entity *entities = crowd->entities;
    const uint8_t *marks = crowd->marks;
    for (uint32_t i = 0, count = crowd->count; i < count; i++) {
        const double x = entities[i].x * t.scale + left;
        const double y = entities[i].y * t.scale + top;
        if (!((x >= 0) & (x < width) & (y >= 0) & (y < height)))
            continue;
        uint8_t *byte = &bytes[(int32_t)y * stride + (int32_t)x];
        const uint32_t old = *byte;
        const uint32_t marked =
            (marks ? (uint32_t)marks[i] << DENSITY_BITS : 0) | (old & MAX_DENSITY);
        *byte = (uint8_t)((marked > old ? marked : old) + ((old & MAX_DENSITY) < MAX_DENSITY));
    }
}

static void paint_dense(const Painter *painter, const Crowd *crowd, Transform t) {
    const uint32_t width = (uint32_t)(painter->right - painter->left);
    const uint32_t area = width * (uint32_t)(painter->bottom - painter->top);
    uint8_t *bytes = LIST_RESERVE(painter->image->scratch, area + 8);
    memset(bytes, 0, area + 8);
    collect_density(painter, crowd, t, bytes);

    /* The more entities share a pixel on average, the less each one adds. */
    const double each = clamped(0.35 * area / (crowd->count + 1), 0.08, 0.9);
    uint32_t weights[MAX_DENSITY + 1];
    for (uint32_t density = 0; density <= MAX_DENSITY; density++)
        weights[density] = (uint32_t)(256 * (1 - pow(1 - each, density)));
    for (int32_t y = painter->top; y < painter->bottom; y++, bytes += width) {
        Colour *row = pixel_row(painter, y) + painter->left;
        for (uint32_t x = 0; x < width; x++)
            row[x] = mixed(row[x], crowd->markers[bytes[x] >> DENSITY_BITS].colour,
                           weights[bytes[x] & MAX_DENSITY]);
    }
}

void paint_crowd(const Painter *painter, const Crowd *crowd, double scale) {
    const Transform t = {crowd->transform.scale * scale, crowd->transform.x * scale,
                         crowd->transform.y * scale};
    if (crowd->is_dense) {
        paint_dense(painter, crowd, t);
        return;
    }
    for (uint32_t mark = 0; mark < CROWD_STYLES; mark++)
        if (mark == 0 || (crowd->marks && memchr(crowd->marks, (int)mark, crowd->count)))
            paint_marked(painter, crowd, t, scale, (uint8_t)mark);
}
