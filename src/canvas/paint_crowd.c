/* Painting many entities, with a stamp for each. */
#include "canvas/paint.h"

enum { PHASES = 4 };

/* Large discs may cover the picture this many times over; later ones shrink to their markers. */
enum { MAX_OVERDRAW = 4 };

/* With more than this in view, a crowd is dense after all. */
enum { MAX_STAMPS = 60000 };

/* The entities in view. */
typedef struct {
    uint32_t ids[MAX_STAMPS];
    uint32_t count;
    uint32_t marks; /* a bit for each that occurs */
} Visible;

typedef struct {
    int32_t width, height;
    Coverage *masks; /* one for each position within a pixel */
} Stamp;

static Stamp make_stamp(double radius, const Marker *marker) {
    const int32_t side = (int32_t)(2 * radius) + 3;
    Stamp stamp = {mask_width(side), side, NULL};
    Coverage *next = stamp.masks =
        allocate((size_t)stamp.width * (size_t)stamp.height, PHASES * PHASES * sizeof(Coverage));
    for (int32_t phase = 0; phase < PHASES * PHASES; phase++) {
        const div_t shift = div(phase, PHASES);
        for (int32_t y = 0; y < stamp.height; y++) {
            for (int32_t x = 0; x < stamp.width; x++) {
                const double dx = x - radius - (shift.rem + 0.5) / PHASES;
                const double dy = y - radius - (shift.quot + 0.5) / PHASES;
                const double distance =
                    marker->is_square ? greater(fabs(dx), fabs(dy)) : sqrt(dx * dx + dy * dy);
                const double hole =
                    marker->is_hollow ? clamped(radius * HOLLOW_SHARE - distance + 0.5, 0, 1) : 0;
                *next++ = (Coverage)(255 * (clamped(radius - distance + 0.5, 0, 1) - hole));
            }
        }
    }
    return stamp;
}

/* Returns about how many pixels the disc covered. */
static double paint_large(const Painter *painter, const Marker *marker, double x, double y,
                          double radius, double scale) {
    const double stroke = lesser(radius * (1 - HOLLOW_SHARE), LARGE_STROKE * scale);
    paint_ring(painter, x, y, 0, radius,
               faded(marker->colour, marker->is_hollow ? 0 : LARGE_OPACITY));
    paint_ring(painter, x, y, radius - stroke, radius, marker->colour);
    return (double)(clip_x(painter, x + radius + 8) - clip_x(painter, x - radius)) *
           (clip_y(painter, y + radius + 8) - clip_y(painter, y - radius));
}

static Box world_in_view(const Painter *painter, const Crowd *crowd, Transform t, double scale) {
    double margin = 0;
    for (uint32_t mark = 0; mark < CROWD_STYLES; mark++)
        margin = greater(margin, crowd->markers[mark].radius * scale + 1);
    return (Box){(painter->left - margin - t.x) / t.scale, (painter->top - margin - t.y) / t.scale,
                 (painter->right + margin - t.x) / t.scale,
                 (painter->bottom + margin - t.y) / t.scale};
}

static double estimate_visible(const Crowd *crowd, Box view) {
    enum { PROBES = 1024 };
    uint32_t inside = 0;
    for (uint64_t i = 0; i < PROBES && crowd->count > 0; i++) {
        const aoe_entity entity = crowd->entities[i * crowd->count / PROBES];
        inside += boxes_overlap(view, box_around(entity.x, entity.y, 0));
    }
    return (double)crowd->count * inside / PROBES;
}

static bool find_visible(const Crowd *crowd, Box view, Visible *visible) {
    for (uint32_t i = 0; i < crowd->count; i++) {
        const aoe_entity entity = crowd->entities[i];
        if (!boxes_overlap(view, box_around(entity.x, entity.y, entity.radius)))
            continue;
        if (visible->count == MAX_STAMPS)
            return false;
        visible->ids[visible->count++] = i;
        visible->marks |= 1U << mark_in_crowd(crowd, i);
    }
    return true;
}

static void paint_marked(const Painter *painter, const Crowd *crowd, const Visible *visible,
                         Transform t, double scale, uint8_t mark, double pixel_budget) {
    const Marker *marker = &crowd->markers[mark];
    const double least = marker->radius * scale;
    const Box clip = {painter->left, painter->top, painter->right, painter->bottom};
    Stamp stamp = {0};
    for (uint32_t at = 0; at < visible->count; at++) {
        const uint32_t i = visible->ids[at];
        if (mark_in_crowd(crowd, i) != mark)
            continue;
        const double x = crowd->entities[i].x * t.scale + t.x;
        const double y = crowd->entities[i].y * t.scale + t.y;
        const double radius = pixel_budget > 0 ? crowd->entities[i].radius * t.scale : 0;
        if (!boxes_overlap(clip, box_around(x, y, greater(radius, least) + 1)))
            continue;
        if (radius > least) {
            pixel_budget -= paint_large(painter, marker, x, y, radius, scale);
            continue;
        }
        if (!stamp.masks)
            stamp = make_stamp(least, marker);
        const double left = floor(x - least - 0.5);
        const double top = floor(y - least - 0.5);
        const int32_t phase = (int32_t)((y - least - 0.5 - top) * PHASES) % PHASES * PHASES +
                              (int32_t)((x - least - 0.5 - left) * PHASES) % PHASES;
        paint_mask(painter, (int32_t)left, (int32_t)top,
                   stamp.masks + phase * stamp.width * stamp.height, stamp.width, stamp.height,
                   marker->colour);
    }
    free(stamp.masks);
}

void paint_crowd(const Painter *painter, const Crowd *crowd, double scale) {
    const Transform t = transform_after(crowd->transform, (Transform){scale, 0, 0});
    if (crowd->is_dotted) {
        paint_dots(painter, crowd, t, scale);
        return;
    }
    const Box view = world_in_view(painter, crowd, t, scale);
    const double in_view = estimate_visible(crowd, view);
    Visible *visible =
        crowd->is_dense || in_view > MAX_STAMPS ? NULL : allocate(1, sizeof *visible);
    if (visible && find_visible(crowd, view, visible)) {
        const double area =
            (double)(painter->right - painter->left) * (painter->bottom - painter->top);
        for (uint32_t mark = 0; mark < CROWD_STYLES; mark++)
            if (visible->marks >> mark & 1)
                paint_marked(painter, crowd, visible, t, scale, (uint8_t)mark, MAX_OVERDRAW * area);
    } else {
        paint_dense_crowd(painter, crowd, t, in_view);
    }
    free(visible);
}
