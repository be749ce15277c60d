/* The list of detectors. Each NAME is an aoe_NAME_detector in the library, and a NAME_lesson in the
 * program. Menus, keys, the command line, tests and benchmarks all follow this order. */
#pragma once

/* clang-format off */
#define DETECTORS(X) \
    X(brute)         \
    X(grid)          \
    X(quadtree)      \
    X(hash)          \
    X(compressed)    \
    X(bvh)           \
    X(packed)        \
    X(pr_quadtree)   \
    X(kdtree)        \
    X(sweep)         \
    X(rtree)         \
    X(zorder)
/* clang-format on */

/* These work in 3D only. */
#define SPACE_ONLY_DETECTORS(X) X(octree)

/* These do in 3D what the detector of the same name does in 2D, and share its lesson. */
#define SPACE_VARIANTS(X) X(space_brute) X(space_grid)
