/* A search first lists the spans to test, and then hands them to the kernel together, so that the
 * memory of all rows is fetched at once. */
#include "core/detectors/packed/packed_trim.h"

enum {
    MAX_SPANS = 32,
    WORTH_ACCEPTING = 192, /* a shorter run is tested faster than it is taken apart */
    WORTH_HALVING = 12,    /* the same for a shape that has no kernel */
};

typedef struct {
    const aoe_index *index;
    const Packed *packed;
    Query *query;
    const Columns *columns; /* that the spans are of */
    bool is_for_pairs;
    bool is_one_by_one; /* without the kernel */
    uint32_t least;     /* earlier places in the arrays are passed over */
    KernelCast cast;
    Sides sides;
    Polygon *polygon; /* NULL for any other shape */
    Span spans[MAX_SPANS];
    uint32_t span_count;
    uint32_t waiting; /* entities in those spans */
} Search;

/* One row's cells from column `from` up to `to`. */
typedef struct {
    const Grid *grid;
    uint32_t row, from, to;
} Run;

static void search_grid(Search *search, const Grid *grid);

static inline Span span_of(const Search *search, Run run) {
    const Span span = span_of_cells(search->packed, run.grid, run.row, run.from, run.to);
    const uint32_t to = span.to > search->least ? span.to : search->least;
    return (Span){span.from > search->least ? span.from : search->least, to};
}

static NEVER_INLINE void trace_run(const Search *search, EventKind kind, Run run, Span span,
                                   bool is_covered) {
    if (search->query->tracer)
        aoe_packed_trace(search->index, kind, box_of_cells(run.grid, run.row, run.from, run.to),
                         span, is_covered);
}

static inline void flush(Search *search) {
    Query *query = search->query;
    const aoe_id *end =
        search->packed->kernels->test(search->columns, search->spans, search->span_count,
                                      &search->cast, query->hits + query->count);
    query->count = (uint32_t)(end - query->hits);
    search->span_count = 0;
    search->waiting = 0;
}

static NEVER_INLINE void test_one_by_one(Search *search, Span span) {
    const Columns *columns = search->columns;
    for (uint32_t at = span.from; at < span.to && !search->query->is_stopped; at++) {
        const float radius = search->cast.has_radii ? columns->radius[at] : search->cast.own_radius;
        const Item item = {{columns->x[at], columns->y[at], radius}, columns->id[at]};
        const uint32_t teams = search->query->teams;
        if (item.id == NO_ID || (teams && !(columns->teams[at] & teams)))
            search->query->comparisons++; /* as in the kernel */
        else if (search->is_for_pairs)
            aoe_test_pair(search->query, item_of(search->index, search->cast.self), item);
        else
            aoe_test_items(search->query, &item, 1);
    }
}

/* For a span whose hits might not fit the query's buffer. */
static NEVER_INLINE void test_in_pieces(Search *search, Span span) {
    flush(search);
    for (uint32_t from = span.from; from < span.to && !search->query->is_stopped;
         from += WORK_A_WATCH) {
        search->spans[search->span_count++] = (Span){from, end_of_batch(from, span.to)};
        query_make_room(search->query, search->spans[0].to - from);
        flush(search);
    }
}

static ALWAYS_INLINE void queue_span(Search *search, Span span) {
    Query *query = search->query;
    query->comparisons += span.to - span.from;
    search->waiting += span.to - span.from;
    if (UNLIKELY(query->count + search->waiting > query->room)) {
        test_in_pieces(search, span);
        return;
    }
    search->spans[search->span_count++] = span;
    prefetch(search->columns, span.from);
    prefetch(search->columns, (span.from + span.to) / 2);
    prefetch(search->columns, span.to);
    if (search->span_count == MAX_SPANS)
        flush(search);
}

static ALWAYS_INLINE void test_span(Search *search, Run run, Span span) {
    search->query->visited++;
    if (!search->is_one_by_one) {
        queue_span(search, span);
        return;
    }
    trace_run(search, EVENT_ENTER, run, span, false);
    test_one_by_one(search, span);
}

/* Tests the run, except for its crowded cells, which are searched through their own grids. */
static void test_run(Search *search, Run run) {
    const Span whole = span_of(search, run);
    const uint32_t row_start = run.row * run.grid->columns;
    const Grid *end = search->packed->grids + run.grid->first_inner + run.grid->inner_count;
    const Grid *inner = whole.to - whole.from > CROWDED
                            ? inner_from(search->packed, run.grid, row_start + run.from)
                            : end;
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

static void accept_span(Search *search, Span span) {
    Query *query = search->query;
    const aoe_id *ids = search->columns->id + span.from;
    const uint32_t count = span.to - span.from;
    if (query->count + search->waiting + count > query->room) {
        flush(search);
        query_make_room(query, count);
    }
    aoe_id *out = query->hits + query->count;
    if (search->packed->gap_count == 0 && !query->teams) {
        memcpy(out, ids, count * sizeof *ids);
        query->count += count;
        return;
    }
    out = search->packed->kernels->accept(search->columns, span, query->teams, out);
    query->count = (uint32_t)(out - query->hits);
}

static void accept_run(Search *search, Run run) {
    Query *query = search->query;
    const Span span = span_of(search, run);
    const aoe_id *ids = search->columns->id;
    for (uint32_t from = span.from; from < span.to; from += WORK_A_WATCH)
        accept_span(search, (Span){from, end_of_batch(from, span.to)});
    query->visited++;
    trace_run(search, EVENT_ENTER, run, span, true);
    for (uint32_t at = span.from; query->tracer && query->tracer->wants_detail && at < span.to;
         at++)
        if (ids[at] != NO_ID)
            trace_entity(query, EVENT_ACCEPT, ids[at]);
}

/* The cells well inside the circle are accepted, and only the two ends are tested. */
static void take_long_run(Search *search, Run run, double far) {
    const Shape *circle = &search->query->shape;
    const double reach = greater(circle->radius + run.grid->min_radius - ROUNDING_SLACK, 0);
    const double half = sqrt(greater(reach * reach - far * far, 0)) - run.grid->drift;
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
        const double half = sqrt(fabs(reach * reach - near * near)) + grid->drift;
        const Run run = {grid, row, column_of(grid, x - half), column_of(grid, x + half) + 1};
        const Span span = span_of(search, run);
        if (span.to - span.from < WORTH_ACCEPTING)
            test_span(search, run, span);
        else
            take_long_run(search, run, to_middle + half_height);
    }
}

/* A long run under any other shape is halved, to find what lies wholly inside or outside. */
static void search_run(Search *search, Run run) {
    Query *query = search->query;
    const Span span = span_of(search, run);
    if (span.from == span.to || !query_goes_on(query))
        return;
    if (search->cast.kind != KERNEL_NONE && span.to - span.from < WORTH_ACCEPTING) {
        test_span(search, run, span);
        return;
    }
    const Box box = box_grown(box_of_cells(run.grid, run.row, run.from, run.to), run.grid->slack);
    if (!shape_touches_box(&query->shape, box, run.grid->max_radius)) {
        query->visited++;
        trace_run(search, EVENT_SKIP, run, span, false);
    } else if (shape_covers_box(&query->shape, box)) {
        accept_run(search, run);
    } else if (span.to - span.from < WORTH_HALVING || run.to - run.from == 1) {
        test_run(search, run);
    } else {
        search_run(search, (Run){run.grid, run.row, run.from, (run.from + run.to) / 2});
        search_run(search, (Run){run.grid, run.row, (run.from + run.to) / 2, run.to});
    }
}

/* Searches a run that crosses a donut on both sides of its hole. */
static void search_round_hole(Search *search, Run run, double top, double bottom) {
    const Shape *donut = &search->query->shape;
    const double hole = greater(donut->inner - run.grid->max_radius - ROUNDING_SLACK, 0);
    const double far = greater(donut->y - top, bottom - donut->y);
    const double half = sqrt(greater(hole * hole - far * far, 0)) - run.grid->drift;
    const uint32_t from = column_of(run.grid, donut->x - half) + 1;
    const uint32_t to = column_of(run.grid, donut->x + half);
    if (from >= to) {
        search_run(search, run);
        return;
    }
    search_run(search, (Run){run.grid, run.row, run.from, from});
    search_run(search, (Run){run.grid, run.row, to, run.to});
}

/* The spans that wait are first tested against the edges that were chosen for them. */
static Chord take_edges(Search *search, double top, double bottom, double margin) {
    if (search->span_count > 0)
        flush(search);
    return aoe_packed_choose_edges(&search->cast, search->polygon, top, bottom, margin);
}

static NEVER_INLINE void search_row(Search *search, const Grid *grid, uint32_t row) {
    const Shape *shape = &search->query->shape;
    const double top = grid->box.min_y + row * grid->row_height - grid->slack;
    const double bottom = top + grid->row_height + 2 * grid->slack;
    const double margin = grid->max_radius + ROUNDING_SLACK;
    /* An inner grid keeps the edges of the row that it lies in. */
    const Chord chord = search->polygon && grid->depth == 0
                            ? take_edges(search, top, bottom, margin)
                            : chord_of(shape, &search->sides, top, bottom, margin);
    const Run run = {grid, row, column_of(grid, chord.left - grid->drift),
                     column_of(grid, chord.right + grid->drift) + 1};
    if (run.from >= run.to)
        return;
    if (search->cast.kind == KERNEL_DONUT)
        search_round_hole(search, run, top, bottom);
    else
        search_run(search, run);
}

static void search_grid(Search *search, const Grid *grid) {
    const double margin = grid->max_radius + grid->drift + ROUNDING_SLACK;
    const Box area = box_grown(search->query->shape.bounds, margin);
    if (!boxes_overlap(area, grid->box) || grid->first + grid->count <= search->least)
        return;
    const uint32_t first_row = row_of(grid, area.min_y);
    const uint32_t last_row = row_of(grid, area.max_y);
    if (search->query->shape.kind == AOE_CIRCLE) {
        search_circle(search, grid, first_row, last_row);
        return;
    }
    for (uint32_t row = first_row; row <= last_row; row++)
        search_row(search, grid, row);
}

static inline void search_class(Search *search, const Grid *grid) {
    const bool has_radii = grid->min_radius != grid->max_radius;
    if (search->span_count > 0 && !(has_radii && search->cast.has_radii))
        flush(search);
    search->cast.has_radii = has_radii;
    search->cast.own_radius = grid->max_radius;
    search_grid(search, grid);
}

static NEVER_INLINE void search_newcomers(Search *search) {
    const Newcomers *newcomers = &search->packed->newcomers;
    const float margin = lower(newcomers->max_radius, search->index->extent.max_radius);
    const Box area = box_grown(search->query->shape.bounds, margin + ROUNDING_SLACK);
    flush(search);
    search->columns = &newcomers->columns;
    search->cast.has_radii = true;
    if (search->polygon)
        (void)take_edges(search, area.min_y, area.max_y, margin);
    for (uint32_t band = band_of(newcomers, area.min_y); band <= band_of(newcomers, area.max_y);
         band++) {
        search->query->visited++;
        aoe_packed_trace_band(search->index, EVENT_SCAN, NO_ID, band);
        if (search->is_one_by_one)
            test_one_by_one(search, span_of_band(newcomers, band));
        else
            queue_span(search, span_of_band(newcomers, band));
    }
}

/* What only other shapes need, and the spans, are left uncleared. */
static inline void search_begin(Search *search, const aoe_index *index, Query *query) {
    const Shape *shape = &query->shape;
    search->index = index;
    search->packed = index->state;
    search->query = query;
    search->columns = &search->packed->columns;
    search->polygon = NULL;
    search->is_for_pairs = false;
    search->is_one_by_one = query->tracer != NULL;
    search->least = 0;
    search->span_count = 0;
    search->waiting = 0;
    search->cast.kind = KERNEL_CIRCLE;
    search->cast.x = (float)shape->x;
    search->cast.y = (float)shape->y;
    search->cast.radius = (float)shape->radius;
    search->cast.teams = query->teams;
    search->cast.has_radii = false;
    search->cast.index = index;
    search->cast.shape = shape;
    search->cast.self = 0;
}

void aoe_packed_query(const aoe_index *index, Query *query) {
    Search search;
    Polygon polygon;
    search_begin(&search, index, query);
    if (query->shape.kind != AOE_CIRCLE) {
        aoe_packed_prepare(&query->shape, index->extent.max_radius, &search.cast, &search.sides);
        search.is_one_by_one |= search.cast.kind == KERNEL_NONE;
    }
    if (search.cast.kind == KERNEL_POLYGON) {
        aoe_packed_prepare_polygon(&query->shape, &search.cast, &polygon);
        search.polygon = &polygon;
    }
    for (uint32_t size = 0; size < search.packed->class_count; size++)
        search_class(&search, &search.packed->grids[size]);
    if (search.packed->newcomers.band_count > 0)
        search_newcomers(&search);
    if (search.span_count > 0)
        flush(&search);
}

/* A small entity reaches only into a short run of its own row, and at most one of the next. Returns
 * false, having done nothing, for any other. */
static inline bool search_own_class_quickly(Search *search, const Grid *grid, uint32_t row) {
    const Box area = box_grown(search->query->shape.bounds, grid->max_radius + ROUNDING_SLACK);
    const uint32_t last_row = row_of(grid, area.max_y);
    const uint32_t *starts = search->packed->starts + grid->starts + row * grid->columns;
    const uint32_t to = column_of(grid, area.max_x) + 1;
    if (last_row > row + 1 || grid->inner_count > 0 || search->is_one_by_one)
        return false;
    search->spans[0] = (Span){search->least, starts[to]};
    search->span_count = 1;
    if (last_row > row)
        search->spans[search->span_count++] =
            (Span){starts[grid->columns + column_of(grid, area.min_x)], starts[grid->columns + to]};
    for (uint32_t i = 0; i < search->span_count; i++)
        search->query->comparisons += search->spans[i].to - search->spans[i].from;
    search->query->visited += search->span_count;
    return true;
}

/* An entity looks at those of its own class that are stored after it, and at all smaller classes.
 */
static bool pair_up_class(Search *search, PairSearch *pairs, const Grid *grid) {
    const Columns *columns = search->columns;
    for (uint32_t at = grid->first; at < grid->first + grid->count; at++) {
        const bool has_radii = grid->min_radius != grid->max_radius;
        const aoe_entity self = {columns->x[at], columns->y[at],
                                 has_radii ? columns->radius[at] : grid->max_radius};
        pairs_begin_entity(pairs, self, columns->id[at]);
        search->cast.x = self.x;
        search->cast.y = self.y;
        search->cast.radius = self.radius;
        search->cast.self = columns->id[at];
        search->cast.has_radii = has_radii;
        search->cast.own_radius = grid->max_radius;
        search->least = at + 1;
        if (!search_own_class_quickly(search, grid, row_of(grid, self.y)))
            search_grid(search, grid);
        search->least = 0;
        for (const Grid *smaller = search->packed->grids; smaller < grid; smaller++)
            search_class(search, smaller);
        flush(search);
        if (!aoe_pairs_end_entity(pairs))
            return false;
    }
    return true;
}

void aoe_packed_pairs(aoe_index *index, PairSearch *pairs) {
    const Packed *packed = index->state;
    /* Sorting costs less than the search. For the same reason aoe_pairs has ended any drift. */
    if (packed->gap_count > 0 || packed->newcomers.band_count > 0) {
        index->lag = LAG_REBUILD;
        pairs->status = aoe_catch_up(index, ENDLESS_CASTS);
    }
    Search search;
    shape_set_circle(&pairs->query.shape, 0, 0, 0);
    search_begin(&search, index, &pairs->query);
    search.is_for_pairs = true;
    for (uint32_t size = 0; size < packed->class_count && pairs->status == AOE_OK; size++)
        if (!pair_up_class(&search, pairs, &packed->grids[size]))
            return;
}
