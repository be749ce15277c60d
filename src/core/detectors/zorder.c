/* The Z-order curve: a quadtree without pointers. One array is sorted by Morton code. The codes in
 * any quadrant begin with the same bits, so its entities are one range of the array.
 *
 *   +-----+-----+
 *   | A   |   C |        codes  | 0 | 3 | 5 | 9 | 12 | 15 |
 *   |   B |     |        items  | A | B | C | D |  E |  F |
 *   +-----+-----+                                \________/
 *   |   D | E   |                            the last quadrant: 11xx
 *   |     |   F |
 *   +-----+-----+
 *
 * A cast reads the ranges of the squares that it touches. Any sorted store can do this, which is
 * why geohashes work in databases that know nothing of space. */

#include "core/morton.h"
#include "core/query/seek.h"
#include "core/structures/slice.h"

#include <string.h>

typedef struct {
    Pool pool;
    Slice list;      /* the pool's only slice */
    uint64_t *codes; /* one for each item */
} Curve;

/* The places in the array from `first` up to `end`. */
typedef struct {
    uint32_t first, end;
} Range;

typedef struct {
    Square low, high; /* the corners of the block of squares under the cast's box */
    uint32_t next;    /* the place in the array up to which it has been read */
} Walk;

static bool sort(aoe_index *index, Range range, uint32_t bits);
static Walk walk_under_cast(const aoe_index *index, const Query *query);
static Box box_of_centres(const aoe_index *index, Square square);
static Range range_of_square(const aoe_index *index, Square square);
static void trace_square(const aoe_index *index, EventKind kind, Square square, Range range);
static void trace_item(const aoe_index *index, EventKind kind, Item item, uint32_t at);

static Square square_of(const aoe_index *index, aoe_entity entity) {
    return square_at(index->options.world, index->options.depth, entity.x, entity.y);
}

/* Gives each entity its code, and sorts them by it. */
static bool build(aoe_index *index) {
    Curve *curve = index->state;
    if (!aoe_slice_of_everyone(index, &curve->pool, &curve->list) ||
        !RESERVE(&index->memory, curve->codes, curve->list.count))
        return false;
    for (uint32_t at = 0; at < curve->list.count; at++) {
        if (!build_goes_on(index, at))
            return false;
        curve->codes[at] = morton_code(square_of(index, curve->pool.items[at].entity));
    }
    if (!sort(index, (Range){0, curve->list.count}, 2 * index->options.depth))
        return false;
    for (uint32_t at = 0; index->tracer && at < curve->list.count; at++)
        trace_item(index, EVENT_PLACE, curve->pool.items[at], at);
    return true;
}

/* The codes in a square are its own code, and then two bits for each level below it. */
static uint64_t first_code_in(const aoe_index *index, Square square) {
    return morton_code(square) << 2 * (index->options.depth - square.level);
}

static uint64_t first_code_after(const aoe_index *index, Square square) {
    return (morton_code(square) + 1) << 2 * (index->options.depth - square.level);
}

/* The first place in the range whose code is at least `code`. The looks are counted if there is a
 * query, and traced if they are `is_shown`. */
static ALWAYS_INLINE uint32_t binary_search(const aoe_index *index, Query *query, bool is_shown,
                                            Range range, uint64_t code) {
    const Curve *curve = index->state;
    while (range.first < range.end && (!query || query_visit(query))) {
        const uint32_t middle = range.first + (range.end - range.first) / 2;
        if (is_shown)
            trace_item(index, EVENT_PROBE, curve->pool.items[middle], middle);
        if (curve->codes[middle] < code)
            range.first = middle + 1;
        else
            range.end = middle;
    }
    return range.first;
}

/* Finds where the square's range begins, and tests the entities in it. */
static void read_square(const aoe_index *index, Query *query, Walk *walk, Square square) {
    const Curve *curve = index->state;
    const uint32_t count = curve->list.count;
    if (!query_visit(query))
        return;
    if (!shape_touches_box(&query->shape, box_of_centres(index, square),
                           index->extent.max_radius)) {
        if (index->tracer)
            trace_square(index, EVENT_SKIP, square, range_of_square(index, square));
        return;
    }
    /* Where a square follows the last one on the curve, the range simply goes on. */
    const uint64_t start = first_code_in(index, square);
    if (walk->next < count && curve->codes[walk->next] < start)
        walk->next = binary_search(index, query, true, (Range){walk->next + 1, count}, start);
    const uint32_t first = walk->next;
    const uint64_t after = first_code_after(index, square);
    while (walk->next < count && curve->codes[walk->next] < after)
        walk->next++;
    trace_square(index, EVENT_ENTER, square, (Range){first, walk->next});
    aoe_test_items(query, curve->pool.items + first, walk->next - first);
}

/* Goes through those of the block's squares that lie in `square`, in the order of their codes. */
static void walk_in(const aoe_index *index, Query *query, Walk *walk, Square square) {
    const uint32_t levels = walk->low.level - square.level;
    const Square low = square_above(walk->low, levels);
    const Square high = square_above(walk->high, levels);
    if (square.column < low.column || square.column > high.column || square.row < low.row ||
        square.row > high.row || query->is_stopped)
        return;
    if (levels == 0) {
        read_square(index, query, walk, square);
        return;
    }
    for (uint32_t quadrant = 0; quadrant < 4; quadrant++)
        walk_in(index, query, walk, quadrant_of_square(square, quadrant));
}

static void query(const aoe_index *index, Query *query) {
    Walk walk = walk_under_cast(index, query);
    walk_in(index, query, &walk, (Square){0});
}

/* ---- Which squares a cast looks at ---- */

/* It holds the centres of all the square's entities. */
static Box box_of_centres(const aoe_index *index, Square square) {
    const Box box = box_of_square(index->options.world, square);
    return box_with_outsiders(index, box_grown(box, ROUNDING_SLACK));
}

/* Smaller squares fit the cast better, but each one is tested, and may cost a binary search. */
static bool are_too_small(const aoe_index *index, Walk walk) {
    enum { MOST_ACROSS = 8 };                                   /* squares, over a cast's box */
    const uint64_t squares = (uint64_t)1 << 2 * walk.low.level; /* in the world */
    return walk.high.column - walk.low.column >= MOST_ACROSS ||
           walk.high.row - walk.low.row >= MOST_ACROSS ||
           (squares > index->count && squares > (uint64_t)MOST_ACROSS * MOST_ACROSS);
}

static inline Walk walk_under_cast(const aoe_index *index, const Query *query) {
    const aoe_options *options = &index->options;
    const Box box = box_grown(query->shape.bounds, index->extent.max_radius + ROUNDING_SLACK);
    Walk walk = {.low = square_at(options->world, options->depth, box.min_x, box.min_y),
                 .high = square_at(options->world, options->depth, box.max_x, box.max_y)};
    while (are_too_small(index, walk)) {
        walk.low = square_above(walk.low, 1);
        walk.high = square_above(walk.high, 1);
    }
    return walk;
}

/* ---- Sorting ---- */

static void exchange(const Curve *curve, uint32_t a, uint32_t b) {
    const Item item = curve->pool.items[a];
    const uint64_t code = curve->codes[a];
    curve->pool.items[a] = curve->pool.items[b];
    curve->codes[a] = curve->codes[b];
    curve->pool.items[b] = item;
    curve->codes[b] = code;
}

/* A radix sort by the lowest `bits`, from the highest of them down. Each bit divides a part of the
 * world in two, so this does what a quadtree's build does, and keeps no nodes. */
static bool sort(aoe_index *index, Range range, uint32_t bits) {
    const Curve *curve = index->state;
    if (bits == 0 || range.end - range.first < 2)
        return true;
    uint32_t first_one = range.first;
    for (uint32_t at = range.first; at < range.end; at++) {
        const bool is_zero = (curve->codes[at] >> (bits - 1) & 1) == 0;
        exchange(curve, at, first_one);
        first_one += is_zero;
    }
    return build_goes_on_with(index, range.end - range.first) &&
           sort(index, (Range){range.first, first_one}, bits - 1) &&
           sort(index, (Range){first_one, range.end}, bits - 1);
}

/* ---- Changing ---- */

/* Moves the end of the array, which begins at `from`. */
static void shift_rest(aoe_index *index, uint32_t from, uint32_t to) {
    enum { ITEMS_A_STEP = 8 }; /* moving so many is one step of the index's upkeep */
    Curve *curve = index->state;
    const uint32_t rest = curve->list.count - from;
    memmove(curve->pool.items + to, curve->pool.items + from, rest * sizeof *curve->pool.items);
    memmove(curve->codes + to, curve->codes + from, rest * sizeof *curve->codes);
    curve->list.count = to + rest;
    index->upkeep += rest / ITEMS_A_STEP;
}

static bool insert(aoe_index *index, aoe_id id) {
    Curve *curve = index->state;
    const uint32_t count = curve->list.count;
    if (!RESERVE(&index->memory, curve->pool.items, count + 1) ||
        !RESERVE(&index->memory, curve->codes, count + 1))
        return false;
    const Item item = item_of(index, id);
    const uint64_t code = morton_code(square_of(index, item.entity));
    const uint32_t at = binary_search(index, NULL, true, (Range){0, count}, code + 1);
    shift_rest(index, at, at + 1);
    curve->pool.items[at] = item;
    curve->codes[at] = code;
    trace_item(index, EVENT_PLACE, item, at);
    return true;
}

static bool remove_entity(aoe_index *index, aoe_id id) {
    const Curve *curve = index->state;
    const Item item = item_of(index, id);
    const uint64_t code = morton_code(square_of(index, item.entity));
    uint32_t at = binary_search(index, NULL, true, (Range){0, curve->list.count}, code);
    for (; curve->pool.items[at].id != id; at++)
        index->upkeep++;
    shift_rest(index, at + 1, at);
    trace_item(index, EVENT_UNLINK, item, at);
    return true;
}

/* ---- The nearest, and a ray: as in a quadtree, whose children are found by binary search ---- */

static double bound_of(const aoe_index *index, const Seek *seek, Square square) {
    return seek_bound(seek, box_of_centres(index, square), index->extent.max_radius);
}

static void seek_in(const aoe_index *index, Query *query, Square square, Range range,
                    double bound) {
    enum { SHORT_RANGE = 8 }; /* so few entities are not divided */
    const Curve *curve = index->state;
    const uint32_t count = range.end - range.first;
    const bool is_wanted = seek_wants(query->seek, bound);
    if (count == 0 || query->is_stopped)
        return;
    if (!is_wanted || count <= SHORT_RANGE || square.level == index->options.depth) {
        (void)query_visit(query);
        trace_square(index, is_wanted ? EVENT_ENTER : EVENT_SKIP, square, range);
        if (is_wanted)
            aoe_test_items(query, curve->pool.items + range.first, count);
        return;
    }
    uint32_t starts[5] = {range.first, [4] = range.end};
    Candidate quadrants[4];
    for (uint32_t i = 0; i < 4; i++) {
        const Square quadrant = quadrant_of_square(square, i);
        if (i > 0)
            starts[i] = binary_search(index, query, true, (Range){starts[i - 1], range.end},
                                      first_code_in(index, quadrant));
        add_candidate(quadrants, i, (Candidate){bound_of(index, query->seek, quadrant), i});
    }
    for (const Candidate *next = quadrants; next < quadrants + 4; next++)
        seek_in(index, query, quadrant_of_square(square, next->node),
                (Range){starts[next->node], starts[next->node + 1]}, next->bound);
}

static void seek(const aoe_index *index, Query *query) {
    const Square all = {0};
    seek_in(index, query, all, (Range){0, index->count}, bound_of(index, query->seek, all));
}

/* ---- For pictures: the array is the only cell ---- */

static Range range_of_square(const aoe_index *index, Square square) {
    const Range all = {0, ((const Curve *)index->state)->list.count};
    return (Range){binary_search(index, NULL, false, all, first_code_in(index, square)),
                   binary_search(index, NULL, false, all, first_code_after(index, square))};
}

static Cell cell_of_square(const aoe_index *index, Square square, Range range) {
    return (Cell){.bounds = bounds_of(box_of_square(index->options.world, square)),
                  .own = range.end - range.first,
                  .total = range.end - range.first,
                  .first = range.first,
                  .column = (int32_t)square.column,
                  .row = (int32_t)square.row,
                  .level = (uint8_t)square.level,
                  .is_leaf = true,
                  .has_key = true};
}

static void trace_square(const aoe_index *index, EventKind kind, Square square, Range range) {
    if (index->tracer)
        trace_cell(index->tracer, kind, NO_ID, cell_of_square(index, square, range));
}

static void trace_item(const aoe_index *index, EventKind kind, Item item, uint32_t at) {
    if (index->tracer)
        trace_cell(index->tracer, kind, item.id,
                   cell_of_square(index, square_of(index, item.entity), (Range){at, at + 1}));
}

static Cell describe(const aoe_index *index, uint32_t number) {
    const Curve *curve = index->state;
    (void)number;
    return (Cell){.own = curve->list.count};
}

static aoe_id member(const aoe_index *index, uint32_t number, uint32_t position) {
    const Curve *curve = index->state;
    (void)number;
    return curve->pool.items[position].id;
}

/* Reports the smallest squares in which the curve can still be followed, in its order. */
static void survey_in(const aoe_index *index, const Survey *survey, Square square) {
    enum { LEAST_SIDE = 8, MOST_IN_VIEW = 256 }; /* in the survey's `min_size`; along each side */
    const Box box = box_of_square(index->options.world, square);
    const Box region = box_of(survey->region);
    if (!boxes_overlap(box, region))
        return;
    if (square.level == index->options.depth ||
        box_longer_side(box) <= LEAST_SIDE * survey->min_size ||
        (box.max_x - box.min_x) * MOST_IN_VIEW <= region.max_x - region.min_x ||
        (box.max_y - box.min_y) * MOST_IN_VIEW <= region.max_y - region.min_y) {
        const Cell cell = cell_of_square(index, square, range_of_square(index, square));
        survey->report(survey->context, &cell);
        return;
    }
    for (uint32_t quadrant = 0; quadrant < 4; quadrant++)
        survey_in(index, survey, quadrant_of_square(square, quadrant));
}

static void survey(const aoe_index *index, const Survey *survey) {
    survey_in(index, survey, (Square){0});
}

const Detector aoe_zorder_detector = {
    .name = "zorder",
    .state_size = sizeof(Curve),
    .build = build,
    .query = query,
    .seek = seek,
    .insert = insert,
    .remove = remove_entity,
    .describe = describe,
    .member = member,
    .survey = survey,
};
