#include "core/detectors/packed/packed_trim.h"

/* A side that is nearly level says little about x, and the shape's bounds stand for it. */
#define LEAST_SLANT 0.01

static void put_up_fences(const Shape *shape, Fences *fences) {
    const ShapeKind *kind = aoe_shape_kinds[shape->kind];
    HalfPlane planes[MAX_HALF_PLANES];
    const uint32_t count = kind->half_planes ? kind->half_planes(shape, planes) : 0;
    fences->left_count = 0;
    fences->right_count = 0;
    for (const HalfPlane *plane = planes; plane < planes + count; plane++) {
        if (fabs(plane->outward.x) < LEAST_SLANT)
            continue;
        const double per_x = 1 / plane->outward.x;
        Fence *fence = per_x < 0 ? &fences->lefts[fences->left_count++]
                                 : &fences->rights[fences->right_count++];
        *fence = (Fence){plane->distance * per_x, -plane->outward.y * per_x, per_x};
    }
}

void aoe_packed_prepare(const Shape *shape, float max_radius, Probe *probe, Fences *fences) {
    put_up_fences(shape, fences);
    probe->slack = 4 * FLOAT_ERROR * ((float)(2 * box_longer_side(shape->bounds)) + max_radius) +
                   (float)ROUNDING_SLACK;
    if (shape->kind == AOE_DONUT) {
        probe->inner = (float)shape->inner;
    } else if (shape->kind != AOE_POLYGON) {
        probe->axis_x = (float)shape->axis.x;
        probe->axis_y = (float)shape->axis.y;
    }
    if (shape->kind == AOE_CONE) {
        probe->edge_x = (float)dot(shape->axis, shape->edges[1]);
        probe->edge_y = (float)fabs(cross(shape->axis, shape->edges[1]));
    }
    if (shape->kind == AOE_LINE || shape->kind == AOE_RECT) {
        const bool is_line = shape->kind == AOE_LINE;
        probe->kind = AOE_RECT;
        probe->half_width = (float)shape->half_width;
        probe->half_height = is_line ? 0 : (float)shape->half_height;
        probe->shift = is_line ? probe->half_width : 0;
        probe->radius = is_line ? probe->radius : 0;
    }
}
