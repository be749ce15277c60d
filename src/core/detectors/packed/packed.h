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
 * A removed entity stays in the arrays as a gap, far away. A new one joins a short list for its
 * band of the world. Once there are many of either, the arrays are sorted afresh. When everyone
 * moves a little, the order is kept for some frames: see packed_refit.c.
 *
 *   +---+---+---+---+     x   | A D B | E C F G |
 *   | A |D  |   | B |     y   | A D B | E C F G |     A cast reads one span of each row
 *   +---+---+---+---+     id  | 0 3 1 | 4 2 5 6 |     that it touches.
 *   | E |   |C F| G |           row 0   row 1
 *   +---+---+---+---+
 */
#pragma once

#include "core/query/pairs.h"
#include "core/structures/slice.h"

#include <string.h>

enum {
    CROWDED = 256, /* entities in a cell, above which it gets a grid of its own */
    LANES = 8,     /* the arrays are readable this far past their end */
};

/* Finds a row or a column, in floats. Rounding shifts the borders, but never the order. */
typedef struct {
    float origin, per_unit, last;
} Axis;

typedef struct {
    Box box; /* of its entities' centres, when they were sorted */
    Axis across, down;
    double column_width, row_height;
    double reach_of_one; /* the radius of a circle that holds one entity, on average */
    double drift;        /* along either axis, nobody has moved further since the sort */
    double slack;        /* more than an entity can lie outside its cell: the drift, and rounding */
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
    float *radius;   /* unused if all are equal */
    uint32_t *teams; /* only a query that has teams may read them */
} Columns;

/* A run of the entity arrays. */
typedef struct {
    uint32_t from, to;
} Span;

/* An edge of a polygon, from its upper end to its lower, measured from the cast's x and y. */
typedef struct {
    float x, top, bottom;
    float way_x, way_y;
    float per_x, per_y; /* the way, divided by its squared length */
    float slope;        /* x for each unit of y */
} KernelEdge;

/* A cast as a kernel sees it, in floats. */
typedef struct {
    KernelKind kind;
    float x, y;
    float radius; /* outer, or of the corners */
    float inner;
    float axis_x, axis_y;
    float edge_x, edge_y; /* of a cone, if its axis were x */
    float shift;          /* from x and y along the axis, to a rectangle's middle */
    float half_width, half_height;
    const KernelEdge *const *edges; /* those of a polygon that come near the spans */
    uint32_t edge_count;
    float slack;            /* more than a distance to the edge of any but a circle can be off */
    uint32_t teams;         /* as in Query */
    bool has_radii;         /* the entities' are in the columns... */
    float own_radius;       /* ...or else all are this */
    const aoe_index *index; /* these three are for the exact test */
    const Shape *shape;
    aoe_id self; /* when searching for pairs; otherwise 0 */
} KernelCast;

/* Stores at `out` the id of each entity in the spans that the cast hits, writing up to LANES ids
 * further, and returns the new end. What is too close to call in floats gets the exact test. */
typedef aoe_id *Kernel(const Columns *columns, const Span *spans, uint32_t count,
                       const KernelCast *cast, aoe_id *out);

/* Of the lanes that `doubts` has a bit for, those that are hit. */
SELDOM_CALLED uint32_t aoe_packed_test_exactly(const KernelCast *cast, const aoe_id *ids,
                                               uint32_t doubts);

/* A squared distance in floats is off by less than these, relative and absolute. */
#define FLOAT_ERROR 1e-6F
#define FLOAT_UNDERFLOW 1e-30F

/* Where a removed entity's gap lies. Its id is NO_ID. */
#define FAR_AWAY 1e18F

#define NO_PLACE UINT32_MAX

/* For each mask of 8 bits, the positions of its set bits, four bits each and lowest first. */
extern const uint32_t aoe_set_lanes[256];

/* The same for a mask of 4 bits, with each position as the numbers of its lane's four bytes. */
extern const uint32_t aoe_set_bytes[16][4];

/* A search for the one nearest, as a kernel sees it. */
typedef struct {
    float x, y;
    float limit;    /* of the squared distance */
    uint32_t teams; /* as in Query */
} KernelSeek;

typedef struct {
    uint32_t at;   /* NO_PLACE if nobody is within the limit */
    bool is_close; /* another is too nearly as near to call in floats */
} Closest;

/* One pass that copies the entities' new positions into the columns. */
typedef struct {
    const aoe_entity *entities;   /* by id, and readable one past their end */
    float step_limit;             /* along either axis. A longer step is a jump... */
    float min_radius, max_radius; /* ...and so is a change to a radius outside these */
    aoe_id *jumpers;              /* they leave gaps, and are listed here */
    uint32_t jumper_count;
    float longest_step; /* of all others */
} Refresh;

/* The loops that are written for each kind of processor. */
typedef struct {
    Kernel *test;
    /* As `test`, for a span that lies inside the cast: it leaves out only gaps and other teams. */
    aoe_id *(*accept)(const Columns *columns, Span span, uint32_t teams, aoe_id *out);
    Closest (*closest)(const Columns *columns, const Span *spans, uint32_t count,
                       const KernelSeek *seek);
    /* Only the portable one takes a span whose length is no multiple of LANES. */
    void (*refresh)(const Columns *columns, Span span, Refresh *refresh);
} Kernels;

extern const Kernels *const aoe_portable_kernels;

#if defined(__GNUC__) && defined(__x86_64__)
#define HAS_AVX2_KERNEL
#elif defined(__GNUC__) && defined(__aarch64__) && !defined(__AARCH64EB__)
#define HAS_NEON_KERNEL
#elif defined(__wasm_simd128__)
#define HAS_WASM_KERNEL
#endif

/* The fastest that this processor can run. */
const Kernels *aoe_best_kernels(void);

/* The entities that have come or jumped since the sort, by bands of y. */
typedef struct {
    Columns columns;
    uint32_t used; /* of the columns */
    Slice *bands;
    uint32_t band_count; /* 0 until the first has come */
    Axis down;
    float max_radius;
} Newcomers;

typedef struct {
    Columns columns;
    Grid *grids; /* first one for each class of size, then the inner ones */
    uint32_t class_count, grid_count;
    uint32_t *starts; /* where each cell begins in the entity arrays, row by row and grid by grid */
    uint32_t start_count;
    uint32_t gap_count;
    Newcomers newcomers;
    double waste; /* the time lost to drift since the sort, as packed_refit.c estimates it */
    const Kernels *kernels;
} Packed;

/* Gaps and newcomers slow every cast a little, so there may be only so many. */
enum { FREE_CHANGES = 256, ENTITIES_A_GAP = 12 };

static inline bool has_room_for_gaps(const aoe_index *index, uint32_t gap_count) {
    return gap_count < FREE_CHANGES + index->count / ENTITIES_A_GAP;
}

/* Of the sorted arrays, with their gaps. */
static inline uint32_t sorted_length(const Packed *packed) {
    if (packed->class_count == 0)
        return 0;
    const Grid *last = &packed->grids[packed->class_count - 1];
    return last->first + last->count;
}

static inline bool fits(const Grid *grid, float radius) {
    return radius >= grid->min_radius && radius <= grid->max_radius;
}

static inline uint32_t place_on(Axis axis, float position) {
    return (uint32_t)(int32_t)lower(higher((position - axis.origin) * axis.per_unit, 0), axis.last);
}

static inline uint32_t column_of(const Grid *grid, double x) {
    return place_on(grid->across, (float)x);
}

static inline uint32_t row_of(const Grid *grid, double y) {
    return place_on(grid->down, (float)y);
}

static inline uint32_t cell_of(const Grid *grid, aoe_entity entity) {
    return row_of(grid, entity.y) * grid->columns + column_of(grid, entity.x);
}

static inline Span span_of_cell(const Packed *packed, const Grid *grid, uint32_t cell) {
    return (Span){packed->starts[grid->starts + cell], packed->starts[grid->starts + cell + 1]};
}

/* Of one row's cells from column `from` up to `to`. */
static inline Span span_of_cells(const Packed *packed, const Grid *grid, uint32_t row,
                                 uint32_t from, uint32_t to) {
    const uint32_t *starts = packed->starts + grid->starts + row * grid->columns;
    return (Span){starts[from], starts[to]};
}

static inline void store(Columns to, uint32_t at, aoe_entity entity, aoe_id id) {
    to.x[at] = entity.x;
    to.y[at] = entity.y;
    to.id[at] = id;
    if (to.radius)
        to.radius[at] = entity.radius;
}

static inline void make_gap(Columns columns, uint32_t at) {
    columns.x[at] = FAR_AWAY;
    columns.id[at] = NO_ID;
}

/* For a gap it is the first entity, so that a kernel can read without a branch. */
static inline const float *floats_of(const aoe_entity *entities, aoe_id id) {
    return &entities[id == NO_ID ? 0 : id].x;
}

/* All but the teams. False when memory runs out. */
static inline bool reserve_columns(Memory *memory, Columns *columns, uint32_t length,
                                   bool has_radii) {
    return RESERVE(memory, columns->x, length) && RESERVE(memory, columns->y, length) &&
           RESERVE(memory, columns->id, length) &&
           (!has_radii || RESERVE(memory, columns->radius, length));
}

static inline void fill_with_gaps(Columns columns, uint32_t first, uint32_t end) {
    for (uint32_t at = first; at < end; at++)
        store(columns, at, (aoe_entity){FAR_AWAY, FAR_AWAY, 0}, NO_ID);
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

/* The box of one row's cells from column `from` up to `to`. */
static inline Box box_of_cells(const Grid *grid, uint32_t row, uint32_t from, uint32_t to) {
    const double top = grid->box.min_y + row * grid->row_height;
    return (Box){grid->box.min_x + from * grid->column_width, top,
                 grid->box.min_x + to * grid->column_width, top + grid->row_height};
}

static inline uint32_t band_of(const Newcomers *newcomers, double y) {
    return place_on(newcomers->down, (float)y);
}

static inline Span span_of_band(const Newcomers *newcomers, uint32_t band) {
    return (Span){newcomers->bands[band].start,
                  newcomers->bands[band].start + newcomers->bands[band].count};
}

/* The grids in the crowded cells of a grid, from cell number `cell` on. */
static inline const Grid *inner_from(const Packed *packed, const Grid *grid, uint32_t cell) {
    const Grid *inner = packed->grids + grid->first_inner;
    for (const Grid *high = inner + grid->inner_count; inner < high;) {
        const Grid *middle = inner + (high - inner) / 2;
        if (middle->cell < cell)
            inner = middle + 1;
        else
            high = middle;
    }
    return inner;
}

/* NULL unless the cell has a grid of its own. */
static inline const Grid *grid_in_cell(const Packed *packed, const Grid *grid, uint32_t cell) {
    const Span span = span_of_cell(packed, grid, cell);
    if (span.to - span.from <= CROWDED)
        return NULL;
    const Grid *inner = inner_from(packed, grid, cell);
    return inner < packed->grids + grid->first_inner + grid->inner_count && inner->cell == cell
               ? inner
               : NULL;
}

/* Tells the tracer of a span of the arrays that lies in this box. */
void aoe_packed_trace(const aoe_index *index, EventKind kind, Box box, Span span, bool is_covered);

/* The same for a band of newcomers. There need not be a tracer. */
void aoe_packed_trace_band(const aoe_index *index, EventKind kind, aoe_id id, uint32_t band);

/* Sorts the grid's part of the arrays, where its ids already are unless `has_all_ids`. */
void aoe_packed_sort(aoe_index *index, const Grid *grid, bool has_all_ids);

/* Where in the sorted arrays an entity is, or NO_PLACE for a newcomer. Adds to `work` how many ids
 * it has read. */
uint32_t aoe_packed_find(const aoe_index *index, aoe_id id, uint64_t *work);

/* The same in the newcomers' columns. The entity must be one of them. */
uint32_t aoe_packed_find_newcomer(const aoe_index *index, aoe_id id, uint64_t *work);

bool aoe_packed_build(aoe_index *index);
bool aoe_packed_follow_teams(aoe_index *index);
bool aoe_packed_refit(aoe_index *index);
void aoe_packed_query(const aoe_index *index, Query *query);
void aoe_packed_seek(const aoe_index *index, Query *query);
bool aoe_packed_insert(aoe_index *index, aoe_id id);
bool aoe_packed_remove(aoe_index *index, aoe_id id);
void aoe_packed_pairs(aoe_index *index, PairSearch *pairs);
uint32_t aoe_packed_cell_count(const aoe_index *index);
Cell aoe_packed_describe(const aoe_index *index, uint32_t row);
aoe_id aoe_packed_member(const aoe_index *index, uint32_t row, uint32_t position);
uint32_t aoe_packed_locate(const aoe_index *index, aoe_id id, aoe_point point);
void aoe_packed_survey(const aoe_index *index, const Survey *survey);
