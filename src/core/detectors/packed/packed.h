/* The packed grid: the grid again, laid out for the processor.
 *
 * Entities are sorted by cell into separate arrays of x, y and id. Rows are tall and cells narrow,
 * so a cast is a few long runs of memory, each trimmed closely to the shape, and a run is tested
 * eight entities at a time. Cells wholly inside the cast are accepted untested.
 *
 * It tunes itself. A grid fits its entities, not the world. A crowded cell gets a grid of its own,
 * which also deals with far outliers. Large entities go to separate grids, so that they widen only
 * the search among their own kind.
 *
 *   +---+---+---+---+     x   | A D B | E C F G |
 *   | A |D  |   | B |     y   | A D B | E C F G |     A cast reads one span of each row
 *   +---+---+---+---+     id  | 0 3 1 | 4 2 5 6 |     that it touches.
 *   | E |   |C F| G |           row 0   row 1
 *   +---+---+---+---+
 */
#pragma once

#include "core/extent.h"

#include <string.h>

#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define PREFETCH __builtin_prefetch
#else
#define ALWAYS_INLINE inline
#define PREFETCH (void)
#endif

enum {
    CROWDED = 256, /* entities in a cell, above which it gets a grid of its own */
    LANES = 8,     /* the arrays are readable this far past their end */
};

/* Finds a row or a column, in floats. Rounding shifts the borders, but never the order. */
typedef struct {
    float origin, per_unit, last;
} Axis;

typedef struct {
    Box box; /* of its entities' centres */
    Axis across, down;
    double column_width, row_height;
    double slack; /* more than an entity can lie outside its cell */
    uint32_t columns, rows;
    uint32_t first, count;             /* in the entity arrays */
    uint32_t starts;                   /* where its cells begin in Packed.starts */
    uint32_t first_inner, inner_count; /* the grids in its crowded cells, in cell order */
    uint32_t cell, depth;              /* in its outer grid */
    float min_radius, max_radius;
} Grid;

typedef struct {
    float *x, *y;
    aoe_id *id;
    uint16_t *radius; /* the upper half of each float, so rounded down; unused if all are equal */
} Columns;

/* A run of the entity arrays. */
typedef struct {
    uint32_t from, to;
} Span;

typedef struct {
    float x, y;
    float radius; /* of the cast; plus the entities' own, if `adds_radii` is not set */
    bool adds_radii;
} Circle;

/* Stores at `out` the id of each entity in the spans that may touch the circle, writing up to LANES
 * ids further, and returns the new end. It works in floats: where that is too close to call, it
 * keeps the entity and sets `*doubts`. */
typedef aoe_id *Kernel(const Columns *columns, const Span *spans, uint32_t count,
                       const Circle *circle, aoe_id *out, bool *doubts);

/* A squared distance in floats is off by less than these, relative and absolute. */
#define FLOAT_ERROR 1e-6F
#define FLOAT_UNDERFLOW 1e-30F

Kernel aoe_portable_kernel;

/* The fastest that this processor can run. */
Kernel *aoe_best_kernel(void);

typedef struct {
    Columns columns;
    Grid *grids; /* first one for each class of size, then the inner ones */
    uint32_t class_count, grid_count;
    uint32_t *starts; /* where each cell begins in the entity arrays, row by row and grid by grid */
    uint32_t start_count;

    Kernel *kernel;
} Packed;

static inline uint32_t place_on(Axis axis, float position) {
    return (uint32_t)(int32_t)lower(higher((position - axis.origin) * axis.per_unit, 0), axis.last);
}

static inline uint32_t column_of(const Grid *grid, double x) {
    return place_on(grid->across, (float)x);
}

static inline uint32_t row_of(const Grid *grid, double y) {
    return place_on(grid->down, (float)y);
}

static inline uint16_t upper_half(float radius) {
    uint32_t bits;
    memcpy(&bits, &radius, sizeof bits);
    return (uint16_t)(bits >> 16 & 0x7FFF);
}

static inline float from_upper_half(uint32_t half) {
    const uint32_t bits = half << 16;
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline void prefetch(const Columns *columns, uint32_t at) {
    PREFETCH(columns->x + at);
    PREFETCH(columns->y + at);
    PREFETCH(columns->id + at);
}

/* Replaces each count with the position at which its run begins. */
static inline void counts_to_starts(uint32_t *counts, uint32_t length, uint32_t position) {
    for (uint32_t i = 0; i < length; i++) {
        const uint32_t count = counts[i];
        counts[i] = position;
        position += count;
    }
}

/* Of one row's cells from column `from` up to `to`. */
static inline Box box_of_cells(const Grid *grid, uint32_t row, uint32_t from, uint32_t to) {
    const double top = grid->box.min_y + row * grid->row_height;
    return (Box){grid->box.min_x + from * grid->column_width, top,
                 grid->box.min_x + to * grid->column_width, top + grid->row_height};
}

/* Sorts the grid's part of the arrays, where its ids already are unless `has_all_ids`. */
void aoe_packed_sort(aoe_index *index, const Grid *grid, bool has_all_ids);

/* The number of the row, as pictures know them, that holds a place in the arrays. */
uint32_t aoe_packed_row_at(const aoe_index *index, uint32_t position);
bool aoe_packed_build(aoe_index *index);
void aoe_packed_query(aoe_index *index, Query *query);
void aoe_packed_pairs(aoe_index *index, PairSearch *search);
