/* The nearest, and a ray: outwards through the rows, and in each row through runs of cells, or for
 * a ray cell by cell. */
#include "core/detectors/packed/packed_nearest.h"

enum { SHORT_RUN = 64 }; /* entities */

typedef struct {
    const aoe_index *index;
    const Grid *grid;
    const Block *block; /* of its cells, those that have been searched already */
    uint32_t row;       /* while its cells are searched */
} Place;

static const Block no_block;

static void seek_in_grid(const aoe_index *index, Query *query, const Grid *grid,
                         const Block *block);

/* Whether the entities can be taken many at a time, in any order. */
static inline bool is_plain_nearest(const Query *query) {
    const Seek *seek = query->seek;
    return !seek->is_ray && !query->tracer && !seek->filter->walls && seek->best.floor.key < 0;
}

/* With `radii` NULL, all have the one radius. */
static inline void test_span(Query *query, const Columns *columns, Span span, const float *radii,
                             float radius) {
    if (is_plain_nearest(query)) {
        aoe_packed_offer(columns, span, query->seek);
        query->comparisons += span.to - span.from;
        return;
    }
    for (uint32_t at = span.from; at < span.to; at++) {
        if (columns->id[at] == NO_ID)
            query->comparisons++;
        else
            seek_test(query,
                      (aoe_entity){columns->x[at], columns->y[at], radii ? radii[at] : radius},
                      columns->id[at]);
    }
}

static inline Box box_of_columns(const void *context, int64_t from, int64_t to) {
    const Place *place = context;
    return box_grown(box_of_cells(place->grid, place->row, (uint32_t)from, (uint32_t)to),
                     place->grid->slack);
}

/* Tests the cells from column `from` up to `to`. If one of them is crowded, it is the only one. */
static inline void test_cells(const Place *place, Query *query, uint32_t from, uint32_t to) {
    const Packed *packed = place->index->state;
    const Grid *grid = place->grid;
    const Span span = span_of_cells(packed, grid, place->row, from, to);
    const Grid *inner = grid_in_cell(packed, grid, place->row * grid->columns + from);
    if (inner) {
        seek_in_grid(place->index, query, inner, &no_block);
        return;
    }
    query->visited++;
    if (query->tracer)
        aoe_packed_trace(place->index, EVENT_ENTER, box_of_cells(grid, place->row, from, to), span,
                         false);
    test_span(query, &packed->columns, span,
              grid->min_radius != grid->max_radius ? packed->columns.radius : NULL,
              grid->max_radius);
}

static inline void seek_in_cell(const void *context, Query *query, int64_t column) {
    test_cells(context, query, (uint32_t)column, (uint32_t)column + 1);
}

/* Trims a run of cells to where someone nearer could be. A short one is then tested whole. A long
 * one is halved, and the nearer half comes first. `aside` is the squared distance to the row. */
static void seek_in_run(const Place *place, Query *query, double aside, uint32_t from,
                        uint32_t to) {
    const Grid *grid = place->grid;
    const Seek *seek = query->seek;
    if (!seek_wants(seek, aside))
        return;
    const double half =
        sqrt(lesser(seek->best.ceiling.key - aside, FAR_AWAY)) + grid->drift + ROUNDING_SLACK;
    const uint32_t first = column_of(grid, seek->from.x - half);
    const uint32_t end = column_of(grid, seek->from.x + half) + 1;
    from = first > from ? first : from;
    to = end < to ? end : to;
    if (from >= to)
        return;
    const Span span = span_of_cells(place->index->state, grid, place->row, from, to);
    if (span.from == span.to || !query_goes_on(query))
        return;
    if (span.to - span.from <= SHORT_RUN || to - from == 1) {
        test_cells(place, query, from, to);
        return;
    }
    const uint32_t middle = (from + to) / 2;
    const bool starts_left = column_of(grid, seek->from.x) < middle;
    seek_in_run(place, query, aside, starts_left ? from : middle, starts_left ? middle : to);
    seek_in_run(place, query, aside, starts_left ? middle : from, starts_left ? to : middle);
}

static inline Box box_of_rows(const void *context, int64_t from, int64_t to) {
    const Grid *grid = ((const Place *)context)->grid;
    Box box = grid->box;
    box.max_y = box.min_y + (double)to * grid->row_height;
    box.min_y = box.min_y + (double)from * grid->row_height;
    return box_grown(box, grid->slack);
}

static void seek_nearest_in_row(const void *context, Query *query, int64_t row) {
    Place place = *(const Place *)context;
    place.row = (uint32_t)row;
    const Block *block = place.block;
    const Box box = box_of_rows(context, row, row + 1);
    const double aside = box_distance_squared(box, box.min_x, query->seek->from.y);
    if (place.row - block->first_row >= block->rows) {
        seek_in_run(&place, query, aside, 0, place.grid->columns);
        return;
    }
    seek_in_run(&place, query, aside, 0, block->first_column);
    seek_in_run(&place, query, aside, block->first_column + block->columns, place.grid->columns);
}

static void follow_ray_in_row(const void *context, Query *query, int64_t row) {
    Place place = *(const Place *)context;
    const Grid *grid = place.grid;
    place.row = (uint32_t)row;
    const Seek *seek = query->seek;
    const double bound = seek_bound(seek, box_of_rows(context, row, row + 1), grid->max_radius);
    if (!seek_wants(seek, bound))
        return;
    const uint32_t home = column_of(grid, seek_entry(seek, bound).x);
    seek_outwards(query, (Strips){&place, 0, grid->columns, home, grid->max_radius, box_of_columns,
                                  seek_in_cell});
}

static inline void seek_in_row(const void *context, Query *query, int64_t row) {
    if (query->seek->is_ray)
        follow_ray_in_row(context, query, row);
    else
        seek_nearest_in_row(context, query, row);
}

static void seek_in_grid(const aoe_index *index, Query *query, const Grid *grid,
                         const Block *block) {
    const double bound =
        seek_bound(query->seek, box_grown(grid->box, grid->drift), grid->max_radius);
    if (!seek_wants(query->seek, bound))
        return;
    const Place place = {index, grid, block, 0};
    const uint32_t home = row_of(grid, seek_entry(query->seek, bound).y);
    seek_outwards(
        query, (Strips){&place, 0, grid->rows, home, grid->max_radius, box_of_rows, seek_in_row});
}

static void seek_in_block(const aoe_index *index, Query *query, const Grid *grid,
                          const Block *block) {
    const Columns *columns = &((const Packed *)index->state)->columns;
    query->visited += block->rows;
    if (is_plain_nearest(query)) {
        aoe_packed_offer_block(columns, block, query->seek);
        query->comparisons += block->count;
        return;
    }
    for (uint32_t row = 0; row < block->rows; row++) {
        if (query->tracer)
            aoe_packed_trace(index, EVENT_ENTER,
                             box_of_cells(grid, block->first_row + row, block->first_column,
                                          block->first_column + block->columns),
                             block->spans[row], false);
        test_span(query, columns, block->spans[row], NULL, 0);
    }
}

/* Of the smallest class, which is the first to be searched. */
static void seek_in_first_grid(const aoe_index *index, Query *query, const Grid *grid) {
    const Seek *seek = query->seek;
    Block block;
    if (seek->is_ray || !find_block(index->state, grid, seek, &block)) {
        seek_in_grid(index, query, grid, &no_block);
        return;
    }
    seek_in_block(index, query, grid, &block);
    if (seek->best.ceiling.key > block.sure_key)
        seek_in_grid(index, query, grid, &block);
}

/* The newcomers come last, when the best so far have narrowed the search to a band or two. */
static void seek_among_newcomers(const aoe_index *index, Query *query, const Newcomers *newcomers) {
    const Seek *seek = query->seek;
    const double key = seek->best.ceiling.key;
    const double margin =
        ROUNDING_SLACK +
        (seek->is_ray ? newcomers->max_radius : lesser(sqrt(key), 4 * AOE_MAX_COORDINATE));
    const double end = seek_entry(seek, key).y;
    const uint32_t last = band_of(newcomers, greater(seek->from.y, end) + margin);
    for (uint32_t band = band_of(newcomers, lesser(seek->from.y, end) - margin);
         band <= last && query_visit(query); band++) {
        aoe_packed_trace_band(index, EVENT_SCAN, NO_ID, band);
        test_span(query, &newcomers->columns, span_of_band(newcomers, band),
                  newcomers->columns.radius, 0);
    }
}

void aoe_packed_seek(const aoe_index *index, Query *query) {
    const Packed *packed = index->state;
    if (packed->class_count > 0)
        seek_in_first_grid(index, query, packed->grids);
    for (uint32_t size = 1; size < packed->class_count; size++)
        seek_in_grid(index, query, &packed->grids[size], &no_block);
    if (packed->newcomers.band_count > 0)
        seek_among_newcomers(index, query, &packed->newcomers);
}
