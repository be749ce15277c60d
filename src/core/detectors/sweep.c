/* Sweep and prune. The entities are kept sorted by their left edges, so those that a cast may
 * touch are one stretch of the list. Only x prunes: the stretch is a strip as tall as the world.
 *
 *      D      A  |  F    B  |    C   E
 *               (|  cast    |)              items  | D | A | F | B | C | E |
 *                |          |                                \_____/ scanned
 *
 * Motion hardly changes the order, so an insertion sort restores it in nearly linear time. */

#include "core/query/pairs.h"
#include "core/query/seek.h"
#include "core/structures/slice.h"

#include <string.h>

/* Moving so many items along the list counts as one step of the index's upkeep. */
enum { ITEMS_A_STEP = 8 };

typedef struct {
    Pool pool;
    Slice list; /* the pool's only slice */
} Sweep;

static double left_edge(Item item) {
    return key_by(BY_LEFT_EDGE, item.entity);
}

/* The entities from `first` up to `end`, as a strip of the world. */
static Cell describe_stretch(const aoe_index *index, uint32_t first, uint32_t end, double left,
                             double right) {
    const aoe_bounds world = index->options.world;
    return (Cell){.bounds = {(float)left, world.min_y, (float)right, world.max_y},
                  .own = end - first,
                  .total = end - first,
                  .first = first,
                  .is_leaf = true};
}

/* Tells the tracer of one place in the list. */
static void trace_place(const aoe_index *index, EventKind kind, aoe_id id, uint32_t at) {
    const Sweep *sweep = index->state;
    if (!index->tracer)
        return;
    const double x = left_edge(sweep->pool.items[at]);
    trace_cell(index->tracer, kind, id, describe_stretch(index, at, at + 1, x, x));
}

/* The place of the first entity that does not come before this edge and id. A query counts the
 * looks, and a change passes NULL. */
static ALWAYS_INLINE uint32_t binary_search(const aoe_index *index, Query *query, double edge,
                                            aoe_id id) {
    const Sweep *sweep = index->state;
    uint32_t low = 0;
    uint32_t high = sweep->list.count;
    while (low < high && (!query || query_visit(query))) {
        const uint32_t middle = low + (high - low) / 2;
        const Item item = sweep->pool.items[middle];
        trace_place(index, EVENT_PROBE, item.id, middle);
        if (left_edge(item) < edge || (left_edge(item) == edge && item.id < id))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The end of the stretch that begins at `first`, and lies in the strip from `left` to `right`. */
static ALWAYS_INLINE uint32_t scan(const aoe_index *index, uint32_t first, double left,
                                   double right) {
    const Sweep *sweep = index->state;
    uint32_t end = first;
    while (end < sweep->list.count && left_edge(sweep->pool.items[end]) <= right)
        end++;
    if (index->tracer)
        trace_cell(index->tracer, EVENT_SCAN, NO_ID,
                   describe_stretch(index, first, end, left, right));
    return end;
}

static void query(const aoe_index *index, Query *query) {
    const Sweep *sweep = index->state;
    /* An entity can reach into the cast from as far to the left as the widest is wide. */
    const double left = query->shape.bounds.min_x - 2.0 * index->extent.max_radius - ROUNDING_SLACK;
    const uint32_t first = binary_search(index, query, left, 0);
    const uint32_t end = scan(index, first, left, query->shape.bounds.max_x + ROUNDING_SLACK);
    aoe_test_items(query, sweep->pool.items + first, end - first);
}

/* A box that holds the centres of the entities at these places of the list. */
static Box box_of_places(const void *context, int64_t from, int64_t to) {
    const aoe_index *index = context;
    const Item *items = ((const Sweep *)index->state)->pool.items;
    const aoe_bounds all = index->extent.centres;
    return (Box){left_edge(items[from]), all.min_y,
                 left_edge(items[to - 1]) + index->extent.max_radius, all.max_y};
}

static void seek_at_place(const void *context, Query *query, int64_t at) {
    const aoe_index *index = context;
    trace_place(index, EVENT_SCAN, NO_ID, (uint32_t)at);
    aoe_test_items(query, ((const Sweep *)index->state)->pool.items + at, 1);
}

static void seek(const aoe_index *index, Query *query) {
    const uint32_t home = binary_search(index, query, query->seek->from.x, 0);
    seek_outwards(query, (Strips){index, 0, index->count, home < index->count ? home : home - 1,
                                  index->extent.max_radius, box_of_places, seek_at_place});
}

static void pairs(aoe_index *index, PairSearch *search) {
    const Sweep *sweep = index->state;
    const Item *items = sweep->pool.items;
    for (uint32_t at = 0; at < sweep->list.count; at++) {
        const Item self = items[at];
        const double right = (double)self.entity.x + self.entity.radius + ROUNDING_SLACK;
        pairs_begin_entity(search, self.entity, self.id);
        const uint32_t end = scan(index, at + 1, left_edge(self), right);
        for (uint32_t other = at + 1; other < end && query_goes_on(&search->query); other++)
            aoe_test_pair(&search->query, self, items[other]);
        if (!aoe_pairs_end_entity(search))
            return;
    }
}

static bool build(aoe_index *index) {
    Sweep *sweep = index->state;
    if (!aoe_slice_of_everyone(index, &sweep->pool, &sweep->list) ||
        !aoe_sort_items(index, sweep->pool.items, sweep->list.count, BY_LEFT_EDGE))
        return false;
    for (uint32_t at = 0; index->tracer && at < sweep->list.count; at++)
        trace_place(index, EVENT_PLACE, sweep->pool.items[at].id, at);
    return true;
}

/* An insertion sort, which gives up where so many have changed places that a quicksort is faster.
 */
static bool refit(aoe_index *index) {
    enum { MOST_SHIFTS_EACH = 24, FREE_SHIFTS = 4096 };
    const Sweep *sweep = index->state;
    Item *items = sweep->pool.items;
    uint64_t shifts = 0;
    for (uint32_t sorted = 0; sorted < sweep->list.count; sorted++) {
        const Item item = item_of(index, items[sorted].id);
        uint32_t at = sorted;
        for (; at > 0 && comes_before(BY_LEFT_EDGE, item, items[at - 1]); at--)
            items[at] = items[at - 1];
        items[at] = item;
        shifts += sorted - at;
        if (shifts > FREE_SHIFTS + (uint64_t)MOST_SHIFTS_EACH * sorted ||
            !build_goes_on(index, sorted))
            return false;
    }
    return true;
}

static uint32_t find_place(const aoe_index *index, Item item) {
    return binary_search(index, NULL, left_edge(item), item.id);
}

static bool insert(aoe_index *index, aoe_id id) {
    Sweep *sweep = index->state;
    if (!RESERVE(&index->memory, sweep->pool.items, sweep->list.count + 1))
        return false;
    Item *items = sweep->pool.items;
    const uint32_t at = find_place(index, item_of(index, id));
    memmove(items + at + 1, items + at, (sweep->list.count - at) * sizeof *items);
    items[at] = item_of(index, id);
    index->upkeep += (sweep->list.count - at) / ITEMS_A_STEP;
    sweep->list.count++;
    trace_place(index, EVENT_PLACE, id, at);
    return true;
}

static uint32_t swap(aoe_index *index, uint32_t at, uint32_t neighbour) {
    const Sweep *sweep = index->state;
    Item *items = sweep->pool.items;
    const Item item = items[at];
    items[at] = items[neighbour];
    items[neighbour] = item;
    index->upkeep++;
    trace_place(index, EVENT_SHIFT, items[at].id, neighbour);
    return neighbour;
}

static bool move(aoe_index *index, aoe_id id, aoe_entity from) {
    const Sweep *sweep = index->state;
    Item *items = sweep->pool.items;
    uint32_t at = find_place(index, (Item){from, id});
    items[at] = item_of(index, id);
    while (at > 0 && comes_before(BY_LEFT_EDGE, items[at], items[at - 1]))
        at = swap(index, at, at - 1);
    while (at + 1 < sweep->list.count && comes_before(BY_LEFT_EDGE, items[at + 1], items[at]))
        at = swap(index, at, at + 1);
    trace_place(index, EVENT_PLACE, id, at);
    return true;
}

static bool remove_entity(aoe_index *index, aoe_id id) {
    Sweep *sweep = index->state;
    Item *items = sweep->pool.items;
    const uint32_t at = find_place(index, item_of(index, id));
    sweep->list.count--;
    memmove(items + at, items + at + 1, (sweep->list.count - at) * sizeof *items);
    index->upkeep += (sweep->list.count - at) / ITEMS_A_STEP;
    trace(index, EVENT_UNLINK, id, 0);
    return true;
}

/* ---- For pictures: the list is the only cell ---- */

static Cell describe(const aoe_index *index, uint32_t number) {
    const Sweep *sweep = index->state;
    (void)number;
    return (Cell){.own = sweep->list.count};
}

static aoe_id member(const aoe_index *index, uint32_t number, uint32_t position) {
    const Sweep *sweep = index->state;
    (void)number;
    return sweep->pool.items[position].id;
}

const Detector aoe_sweep_detector = {
    .name = "sweep",
    .state_size = sizeof(Sweep),
    .build = build,
    .query = query,
    .seek = seek,
    .pairs = pairs,
    .refit = refit,
    .insert = insert,
    .move = move,
    .remove = remove_entity,
    .describe = describe,
    .member = member,
};
