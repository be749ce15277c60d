/* Fills a polygon by scan lines. Only the sides that a line crosses are looked at, and they stay
 * sorted from one line to the next, so a level's outline of any length is cheap. */
#include "canvas/paint.h"

#include <string.h>

enum { SUBROWS = 4 };

/* In pixels. */
typedef struct {
    double top, bottom;
    double top_x, slope;
    double x; /* on the current line */
} Side;

typedef struct {
    Side *sides; /* from the top. The first `active` cross the line, from the left */
    uint32_t count, active, next;
    float *changes; /* steps in coverage from pixel to pixel, from `left` on */
    int32_t left, right;
    int32_t first_change, last_change; /* on the current row */
} Scan;

static int by_top(const void *a, const void *b) {
    const Side *first = a;
    const Side *second = b;
    if (first->top != second->top)
        return first->top < second->top ? -1 : 1;
    return (first->top_x > second->top_x) - (first->top_x < second->top_x);
}

/* Returns the box round all corners. */
static Box list_sides(Scan *scan, const Painter *painter, const aoe_point *corners, uint32_t count,
                      double scale) {
    Box box = box_around(corners[0].x * scale, corners[0].y * scale, 0);
    for (uint32_t i = 0; i < count; i++) {
        const aoe_point a = corners[i];
        const aoe_point b = corners[i + 1 < count ? i + 1 : 0];
        const aoe_point high = a.y < b.y ? a : b;
        const aoe_point low = a.y < b.y ? b : a;
        box = box_union(box, box_around(a.x * scale, a.y * scale, 0));
        if (a.y != b.y && low.y * scale >= painter->top && high.y * scale <= painter->bottom)
            scan->sides[scan->count++] =
                (Side){high.y * scale, low.y * scale, high.x * scale,
                       ((double)low.x - high.x) / ((double)low.y - high.y), 0};
    }
    qsort(scan->sides, scan->count, sizeof *scan->sides, by_top);
    return box;
}

static void move_to_line(Scan *scan, double y) {
    while (scan->next < scan->count && scan->sides[scan->next].top <= y)
        scan->sides[scan->active++] = scan->sides[scan->next++];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < scan->active; i++) {
        Side side = scan->sides[i];
        if (side.bottom <= y)
            continue;
        side.x = clamped(side.top_x + (y - side.top) * side.slope, scan->left, scan->right);
        uint32_t at = kept++;
        for (; at > 0 && scan->sides[at - 1].x > side.x; at--)
            scan->sides[at] = scan->sides[at - 1];
        scan->sides[at] = side;
    }
    scan->active = kept;
}

static void add_coverage(Scan *scan) {
    for (uint32_t i = 0; i < scan->active; i++) {
        const double x = scan->sides[i].x - scan->left;
        const double step = (i % 2 ? -1.0 : 1.0) / SUBROWS;
        const int32_t column = (int32_t)x;
        scan->changes[column] += (float)(step * (1 - (x - column)));
        scan->changes[column + 1] += (float)(step * (x - column));
        scan->first_change = column < scan->first_change ? column : scan->first_change;
        scan->last_change = column >= scan->last_change ? column + 1 : scan->last_change;
    }
}

/* The first column from `x` on where the coverage changes, or `end`. */
static int32_t next_change(const Scan *scan, int32_t x, int32_t end) {
    static const float none[8];
    while (x + 8 <= end &&
           memcmp((const void *)(scan->changes + x), (const void *)none, sizeof none) == 0)
        x += 8;
    while (x < end && scan->changes[x] == 0)
        x++;
    return x;
}

static void paint_row(const Painter *painter, const Scan *scan, int32_t y, Colour colour) {
    const int32_t width = scan->right - scan->left;
    const int32_t end = scan->last_change < width ? scan->last_change : width;
    Colour *row = pixel_row(painter, y) + scan->left;
    float coverage = 0;
    for (int32_t x = scan->first_change, next = 0; x < end; x = next) {
        next = next_change(scan, x + 1, end);
        coverage += scan->changes[x];
        if (coverage <= 0.002F)
            continue;
        const Colour covering = faded(colour, coverage + 0.002F);
        if (next == x + 1)
            row[x] = mixed(row[x], covering, weight_of(covering));
        else
            paint_span(painter, y, scan->left + x, scan->left + next, covering);
    }
    for (int32_t x = scan->first_change; x <= scan->last_change; x++)
        scan->changes[x] = 0;
}

void paint_polygon(const Painter *painter, const aoe_point *corners, uint32_t count, double scale,
                   Colour colour) {
    Scan scan = {.sides = reallocate(NULL, count, sizeof(Side))};
    const Box box = list_sides(&scan, painter, corners, count, scale);
    scan.left = clip_x(painter, box.min_x - 1);
    scan.right = clip_x(painter, box.max_x + 2);
    scan.changes = allocate((size_t)(scan.right - scan.left) + 2, sizeof *scan.changes);
    for (int32_t y = clip_y(painter, box.min_y); y < clip_y(painter, box.max_y + 1); y++) {
        scan.first_change = scan.right - scan.left;
        scan.last_change = 0;
        for (uint32_t i = 0; i < SUBROWS; i++) {
            move_to_line(&scan, y + (i + 0.5) / SUBROWS);
            add_coverage(&scan);
        }
        paint_row(painter, &scan, y, colour);
    }
    free(scan.sides);
    free(scan.changes);
}
