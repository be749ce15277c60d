/* Which side of a line a point is on, without any rounding error. */
#pragma once

#include "core/vector.h"

int32_t aoe_exact_orientation(Vector a, Vector b, Vector c);

/* The sign of cross(b - a, c - a): 0 only if the three lie on one line. */
static inline int32_t orientation(Vector a, Vector b, Vector c) {
    const double left = (b.x - a.x) * (c.y - a.y);
    const double right = (b.y - a.y) * (c.x - a.x);
    const double doubt = 1e-15 * (fabs(left) + fabs(right)); /* more than rounding can add up to */
    if (fabs(left - right) > doubt || doubt == 0)
        return (left > right) - (left < right);
    return aoe_exact_orientation(a, b, c);
}
