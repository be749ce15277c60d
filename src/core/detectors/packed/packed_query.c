/* A search first lists the spans to test, and then hands them to the kernel together, so that the
 * memory of all rows is fetched at once. */
#include "core/detectors/packed/packed.h"

#include <string.h>

enum {
    MAX_SPANS = 32,
    WORTH_ACCEPTING = 192, /* a shorter run is tested faster than it is taken apart */
    WORTH_HALVING = 12,    /* the same for shapes other than circles, whose test is slower */
};

typedef struct {
    const aoe_index *index;
    const Packed *packed;
    Query *query;
    uint32_t least; /* earlier places in the arrays are passed over */
    Circle circle;
    Span spans[MAX_SPANS];
    uint32_t span_count;
    aoe_id self; /* when searching for pairs; otherwise 0 */
} Search;

/* One row's cells from column `from` up to `to`. */
typedef struct {
    const Grid *grid;
    uint32_t row, from, to;
} Run;

static void search_grid(Search *search, const Grid *grid);

static inline Span span_of(const Search *search, Run run) {
    const uint32_t *starts =
        search->packed->starts + run.grid->starts + run.row * run.grid->columns;
    const uint32_t to = starts[run.to] > search->least ? starts[run.to] : search->least;
    return (Span){starts[run.from] > search->least ? starts[run.from] : search->least, to};
}

static void trace_run(const Search *search, EventKind kind, Run run, Span span, bool is_covered) {
    const uint32_t count = span.to - span.from;
    trace_cell(search->query->tracer, kind, NO_ID,
               (Cell){.bounds = bounds_of(box_of_cells(run.grid, run.row, run.from, run.to)),
                      .number = aoe_packed_row_at(search->index, span.from),
                      .first = span.from,
                      .own = count,
                      .total = count,
                      .is_leaf = true,
                      .is_covered = is_covered});
}

/* In a pair, the lower id is the cast. */
static bool touches_exactly(const Search *search, aoe_id id) {
    const aoe_entity entity = search->index->entities[id];
    if (id >= search->self)
        return circle_touches_disc(&search->query->shape, entity);
    Shape other;
    shape_set_circle(&other, entity.x, entity.y, entity.radius);
    return circle_touches_disc(&other, search->index->entities[search->self]);
}

/* Goes through the spans again, and puts those that floats could not decide to the exact test. */
static aoe_id *settle_doubts(const Search *search, aoe_id *out) {
    for (uint32_t i = 0; i < search->span_count; i++) {
        bool doubts = false;
        aoe_id *end = search->packed->kernel(&search->packed->columns, &search->spans[i], 1,
                                             &search->circle, out, &doubts);
        if (!doubts)
            out = end;
        for (const aoe_id *candidate = out; candidate < end; candidate++) {
            *out = *candidate;
            out += touches_exactly(search, *out);
        }
    }
    return out;
}

static void flush(Search *search) {
    Query *query = search->query;
    bool doubts = false;
    const aoe_id *end =
        search->packed->kernel(&search->packed->columns, search->spans, search->span_count,
                               &search->circle, query->hits + query->count, &doubts);
    if (doubts)
        end = settle_doubts(search, query->hits + query->count);
    query->count = (uint32_t)(end - query->hits);
    search->span_count = 0;
}

static void test_one_by_one(Search *search, Run run, Span span) {
    const Columns *columns = &search->packed->columns;
    if (search->query->tracer)
        trace_run(search, EVENT_ENTER, run, span, false);
    for (uint32_t at = span.from; at < span.to && !search->query->is_stopped; at++) {
        const aoe_id id = columns->id[at];
        const float radius = run.grid->min_radius == run.grid->max_radius
                                 ? run.grid->max_radius
                                 : search->index->entities[id].radius;
        const Item item = {{columns->x[at], columns->y[at], radius}, id};
        if (search->least > 0)
            aoe_test_pair(search->query, item_of(search->index, search->self), item);
        else
            aoe_test_items(search->query, &item, 1);
    }
}

static inline void test_span(Search *search, Run run, Span span) {
    Query *query = search->query;
    query->visited++;
    if (query->shape.kind != AOE_CIRCLE || query->tracer) {
        test_one_by_one(search, run, span);
        return;
    }
    query->comparisons += span.to - span.from;
    search->spans[search->span_count++] = span;
    prefetch(&search->packed->columns, span.from);
    prefetch(&search->packed->columns, (span.from + span.to) / 2);
    prefetch(&search->packed->columns, span.to);
    if (search->span_count == MAX_SPANS)
        flush(search);
}

/* Tests the run, except for its crowded cells, which are searched through their own grids. */
static void test_run(Search *search, Run run) {
    const Span whole = span_of(search, run);
    const uint32_t row_start = run.row * run.grid->columns;
    const Grid *inner = search->packed->grids + run.grid->first_inner;
    const Grid *end = inner + (whole.to - whole.from > CROWDED ? run.grid->inner_count : 0);
    for (const Grid *high = end; inner < high;) {
        const Grid *middle = inner + (high - inner) / 2;
        if (middle->cell < row_start + run.from)
            inner = middle + 1;
        else
            high = middle;
    }
    for (; inner < end && inner->cell < row_start + run.to; inner++) {
        const Run before = {run.grid, run.row, run.from, inner->cell - row_start};
        if (before.from < before.to)
            test_span(search, before, span_of(search, before));
        search_grid(search, inner);
        run.from = before.to + 1;
    }
    if (run.from < run.to)
        test_span(search, run, span_of(search, run));
}

static void accept_run(Search *search, Run run) {
    Query *query = search->query;
    const Span span = span_of(search, run);
    const aoe_id *ids = search->packed->columns.id;
    memcpy(query->hits + query->count, ids + span.from, (span.to - span.from) * sizeof *ids);
    query->count += span.to - span.from;
    query->visited++;
    if (query->tracer)
        trace_run(search, EVENT_ENTER, run, span, true);
    for (uint32_t at = span.from; query->tracer && query->tracer->wants_detail && at < span.to;
         at++)
        trace_cell(query->tracer, EVENT_ACCEPT, ids[at], (Cell){0});
}

/* The cells well inside the circle are accepted, and only the two ends are tested. */
static void take_long_run(Search *search, Run run, double far) {
    const Shape *circle = &search->query->shape;
    const double reach = greater(circle->radius + run.grid->min_radius - ROUNDING_SLACK, 0);
    const double half = sqrt(greater(reach * reach - far * far, 0));
    const Run inside = {run.grid, run.row, column_of(run.grid, circle->x - half) + 1,
                        column_of(run.grid, circle->x + half)};
    if (inside.from >= inside.to ||
        span_of(search, inside).to - span_of(search, inside).from < WORTH_ACCEPTING / 2) {
        test_run(search, run);
        return;
    }
    test_run(search, (Run){run.grid, run.row, run.from, inside.from});
    accept_run(search, inside);
    test_run(search, (Run){run.grid, run.row, inside.to, run.to});
}

/* A circle's chord in each row is known outright. */
static inline void search_circle(Search *search, const Grid *grid, uint32_t first_row,
                                 uint32_t last_row) {
    const double x = search->query->shape.x;
    const double reach = search->query->shape.radius + grid->max_radius + ROUNDING_SLACK;
    const double half_height = grid->row_height / 2 + grid->slack;
    const double top = grid->box.min_y + grid->row_height / 2 - search->query->shape.y;
    for (uint32_t row = first_row; row <= last_row; row++) {
        const double to_middle = fabs(top + row * grid->row_height);
        const double near = greater(to_middle, half_height) - half_height;
        const double half = sqrt(fabs(reach * reach - near * near));
        const Run run = {grid, row, column_of(grid, x - half), column_of(grid, x + half) + 1};
        const Span span = span_of(search, run);
        if (span.to - span.from < WORTH_ACCEPTING)
            test_span(search, run, span);
        else
            take_long_run(search, run, to_middle + half_height);
    }
}

/* Any other shape is trimmed by halving the run. */
static void search_run(Search *search, Run run) {
    Query *query = search->query;
    const Span span = span_of(search, run);
    if (span.from == span.to || !query_goes_on(query))
        return;
    const Box box = box_grown(box_of_cells(run.grid, run.row, run.from, run.to), run.grid->slack);
    if (!shape_touches_box(&query->shape, box, run.grid->max_radius)) {
        query->visited++;
        if (query->tracer)
            trace_run(search, EVENT_SKIP, run, span, false);
    } else if (aoe_shape_kinds[query->shape.kind]->covers_box(&query->shape, box)) {
        accept_run(search, run);
    } else if (span.to - span.from < WORTH_HALVING || run.to - run.from == 1) {
        test_run(search, run);
    } else {
        search_run(search, (Run){run.grid, run.row, run.from, (run.from + run.to) / 2});
        search_run(search, (Run){run.grid, run.row, (run.from + run.to) / 2, run.to});
    }
}

static void search_grid(Search *search, const Grid *grid) {
    const Box area = box_grown(search->query->shape.bounds, grid->max_radius + ROUNDING_SLACK);
    if (!boxes_overlap(area, grid->box) || grid->first + grid->count <= search->least)
        return;
    const uint32_t first_row = row_of(grid, area.min_y);
    const uint32_t last_row = row_of(grid, area.max_y);
    if (search->query->shape.kind == AOE_CIRCLE) {
        search_circle(search, grid, first_row, last_row);
        return;
    }
    for (uint32_t row = first_row; row <= last_row; row++)
        search_run(search,
                   (Run){grid, row, column_of(grid, area.min_x), column_of(grid, area.max_x) + 1});
}

static void search_all(const aoe_index *index, Query *query, uint32_t least, aoe_id self) {
    Search search; /* `spans` is left uncleared */
    search.index = index;
    search.packed = index->state;
    search.query = query;
    search.least = least;
    search.span_count = 0;
    search.self = self;
    for (uint32_t size = 0; size < search.packed->class_count; size++) {
        const Grid *grid = &search.packed->grids[size];
        const bool adds_radii = grid->min_radius != grid->max_radius;
        search.circle =
            (Circle){(float)query->shape.x, (float)query->shape.y,
                     (float)query->shape.radius + (adds_radii ? 0 : grid->max_radius), adds_radii};
        search_grid(&search, grid);
        if (search.span_count > 0)
            flush(&search);
    }
}

void aoe_packed_query(aoe_index *index, Query *query) {
    search_all(index, query, 0, 0);
}

/* Each entity looks only at those stored after it. Neighbours are near in memory too. */
void aoe_packed_pairs(aoe_index *index, PairSearch *search) {
    const Packed *packed = index->state;
    const Columns *columns = &packed->columns;
    for (const Grid *grid = packed->grids;
         grid != NULL && grid < packed->grids + packed->class_count; grid++) {
        for (uint32_t at = grid->first; at < grid->first + grid->count; at++) {
            const aoe_id id = columns->id[at];
            const float radius = grid->min_radius == grid->max_radius ? grid->max_radius
                                                                      : index->entities[id].radius;
            pairs_begin_entity(search, (aoe_entity){columns->x[at], columns->y[at], radius}, id);
            search_all(index, &search->query, at + 1, id);
            if (!aoe_pairs_end_entity(search))
                return;
        }
    }
}
