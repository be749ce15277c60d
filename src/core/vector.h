/* Plane geometry in double precision. */
#pragma once

#include "core/box.h"

#include <math.h>

typedef struct {
    double x, y;
} Vector;

static inline Vector vector_of(aoe_point p) {
    return (Vector){p.x, p.y};
}

static inline Vector centre_of(aoe_entity entity) {
    return (Vector){entity.x, entity.y};
}

static inline Vector plus(Vector a, Vector b) {
    return (Vector){a.x + b.x, a.y + b.y};
}

static inline Vector minus(Vector a, Vector b) {
    return (Vector){a.x - b.x, a.y - b.y};
}

static inline Vector times(Vector v, double factor) {
    return (Vector){v.x * factor, v.y * factor};
}

static inline double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y;
}

static inline double cross(Vector a, Vector b) {
    return a.x * b.y - a.y * b.x;
}

static inline double length_of(Vector v) {
    return sqrt(dot(v, v));
}

/* A quarter turn from +x towards +y. */
static inline Vector turned(Vector v) {
    return (Vector){-v.y, v.x};
}

/* The nearest point that libaoe accepts. */
static inline aoe_point point_of(Vector v) {
    return (aoe_point){(float)clamped(v.x, -AOE_MAX_COORDINATE, AOE_MAX_COORDINATE),
                       (float)clamped(v.y, -AOE_MAX_COORDINATE, AOE_MAX_COORDINATE)};
}

/* Exact along the axes and symmetric on the diagonals, so an entity on such an edge is hit. */
static inline Vector direction_of(double degrees) {
    const double quarters = floor(degrees / 90);
    const double rest = degrees - 90 * quarters;
    Vector v = rest == 45 ? (Vector){sqrt(0.5), sqrt(0.5)}
                          : (Vector){cos(rest * PI / 180), sin(rest * PI / 180)};
    for (int64_t turns = (int64_t)quarters & 3; turns > 0; turns--)
        v = turned(v);
    return v;
}

static inline Vector box_centre(Box b) {
    return (Vector){(b.min_x + b.max_x) / 2, (b.min_y + b.max_y) / 2};
}

static inline Box box_with(Box b, Vector v) {
    return box_union(b, box_around(v.x, v.y, 0));
}

static inline Box box_between(Vector a, Vector b) {
    return box_with(box_around(a.x, a.y, 0), b);
}

/* There is at least one corner. */
static inline Box box_of_corners(const aoe_point *corners, uint32_t count) {
    Box box = box_around(corners[0].x, corners[0].y, 0);
    for (uint32_t i = 1; i < count; i++)
        box = box_with(box, vector_of(corners[i]));
    return box;
}

static inline bool box_holds(Box box, Vector point) {
    return boxes_overlap(box, box_around(point.x, point.y, 0));
}

/* How far the box extends from its centre along an axis, in lengths of that axis. */
static inline double box_half_along(Box b, Vector axis) {
    return (fabs(axis.x) * (b.max_x - b.min_x) + fabs(axis.y) * (b.max_y - b.min_y)) / 2;
}

/* Whether the segment from the origin to `end` passes within `reach` of the point. It divides
 * nowhere, so round numbers give exact answers, and a length of 0 is no special case. */
static inline bool segment_reaches(Vector end, Vector point, double reach) {
    const double along = dot(point, end);
    if (along <= 0)
        return dot(point, point) <= reach * reach;
    if (along >= dot(end, end))
        return dot(minus(point, end), minus(point, end)) <= reach * reach;
    return cross(end, point) * cross(end, point) <= reach * reach * dot(end, end);
}

/* False only if the segment stays further than `reach` from the box. */
static inline bool segment_nears_box(Vector from, Vector to, Box box, double reach) {
    if (!boxes_overlap(box_grown(box_between(from, to), reach), box))
        return false;
    const Vector normal = turned(minus(to, from));
    return fabs(dot(minus(box_centre(box), from), normal)) <=
           box_half_along(box, normal) + reach * length_of(normal);
}

static inline double distance_to_segment(Vector point, Vector from, Vector to) {
    const Vector way = minus(to, from);
    const double share =
        clamped(dot(minus(point, from), way) / greater(dot(way, way), 1e-300), 0, 1);
    return length_of(minus(point, plus(from, times(way, share))));
}

static inline bool same_point(aoe_point a, aoe_point b) {
    return a.x == b.x && a.y == b.y;
}
