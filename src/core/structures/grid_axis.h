/* One axis of a uniform grid, in 2D or in 3D. */
#pragma once

#include "core/vector.h"

typedef struct {
    double low, high; /* of the world */
    double size;      /* of a cell */
    uint32_t count;   /* of cells */
    double last;      /* count - 1, which is then converted only once */
} GridAxis;

/* A place outside the world belongs to the nearest cell. */
static inline uint32_t cell_along(const GridAxis *axis, double place) {
    return (uint32_t)clamped((place - axis->low) / axis->size, 0, axis->last);
}

static inline double start_of_cell(const GridAxis *axis, uint32_t cell) {
    return axis->low + cell * axis->size;
}

/* Divides axes whose ends are set. A tiny cell in a huge world would exhaust memory, so the size
 * doubles until the cells are few enough. */
static inline void divide_axes(GridAxis *axes, uint32_t count, double size, double max_cells) {
    double cells = 1;
    for (GridAxis *axis = axes; axis < axes + count; axis++) {
        const double along = clamped(ceil((axis->high - axis->low) / size), 1, max_cells + 1);
        axis->size = size;
        axis->count = (uint32_t)along;
        axis->last = along - 1;
        cells *= along;
    }
    if (cells > max_cells)
        divide_axes(axes, count, 2 * size, max_cells);
}
