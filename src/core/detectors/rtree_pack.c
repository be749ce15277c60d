/* Sort-tile-recursive packing, after Leutenegger, Lopez and Edgington (1997). To fill P nodes, sort
 * by x and cut into sqrt(P) slices, and then sort each slice by y and cut it into nodes. The same
 * is done with those nodes' centres, level by level, until one node is left.
 *
 *   | . . | .  .|        +---+ +----+
 *   |  . .|. .  |   ->   +---+ +----+        16 entities, with a capacity of 4:
 *   | .  .| . . |        +---+ +----+        2 slices of 2 leaves
 *   |. .  |.   .|        +---+ +----+
 */

#include "core/detectors/rtree_nodes.h"

static uint32_t runs_in(uint32_t count, uint32_t length) {
    return (count + length - 1) / length;
}

/* The last of the runs may be short. */
static uint32_t length_of_run(uint32_t first, uint32_t length, uint32_t count) {
    return count - first < length ? count - first : length;
}

/* Afterwards each run of `capacity` items is a tile. */
static bool sort_into_tiles(aoe_index *index, Item *items, uint32_t count, uint32_t capacity) {
    const uint32_t length = packed_slice_length(count, capacity);
    if (!aoe_sort_items(index, items, count, BY_X))
        return false;
    for (uint32_t first = 0; first < count; first += length)
        if (!build_goes_on_with(index, count) ||
            !aoe_sort_items(index, items + first, length_of_run(first, length, count), BY_Y))
            return false;
    return true;
}

/* Like pack_level, it leaves the new nodes in `level` and gives their number, or 0 if it fails. */
static uint32_t pack_leaves(aoe_index *index) {
    RTree *rtree = index->state;
    const uint32_t capacity = leaf_capacity(index);
    const uint32_t leaves = runs_in(index->count, capacity);
    if (!RESERVE(&index->memory, rtree->level, leaves) ||
        !sort_into_tiles(index, rtree->tree.pool.items, index->count, capacity))
        return 0;
    for (uint32_t i = 0; i < leaves; i++) {
        const uint32_t count = length_of_run(i * capacity, capacity, index->count);
        rtree->level[i] = (Node){.own = {i * capacity, count, count}};
        fit_node(&rtree->tree, &rtree->level[i]);
        if (!build_goes_on(index, i))
            return 0;
    }
    return leaves;
}

static uint32_t pack_level(aoe_index *index, uint32_t count) {
    RTree *rtree = index->state;
    const uint32_t capacity = inner_capacity(index);
    const uint32_t parents = runs_in(count, capacity);
    if (!RESERVE(&index->memory, rtree->centres, count) ||
        !RESERVE(&index->memory, rtree->level, count + parents))
        return 0;
    for (uint32_t i = 0; i < count; i++) {
        const aoe_point centre = middle_of(rtree->level[i].bounds);
        rtree->centres[i] = (Item){{centre.x, centre.y, 0}, i};
    }
    if (!sort_into_tiles(index, rtree->centres, count, capacity))
        return 0;
    for (uint32_t i = 0; i < parents; i++) {
        const Item *tile = &rtree->centres[(size_t)i * capacity];
        Node parent = {.children = new_block(index),
                       .child_count = (uint8_t)length_of_run(i * capacity, capacity, count)};
        if (parent.children == 0 || !build_goes_on(index, i))
            return 0;
        for (uint32_t child = 0; child < parent.child_count; child++)
            store_node(&rtree->tree, parent.children + child, ROOT, rtree->level[tile[child].id]);
        fit_node(&rtree->tree, &parent);
        rtree->level[count + i] = parent;
    }
    for (uint32_t i = 0; i < parents; i++)
        rtree->level[i] = rtree->level[count + i];
    return parents;
}

/* A node gets its number only from its parent, so the steps are told when all is done. Leaves were
 * made in the order of the pool, and the other nodes in the order of their blocks. */
static void trace_packing(const aoe_index *index) {
    const Tree *tree = index->state;
    const uint32_t length = packed_slice_length(index->count, leaf_capacity(index));
    for (uint32_t first = 0; first < index->count; first += leaf_capacity(index)) {
        const Item *items = tree->pool.items + first;
        if (first % length == 0) {
            Cell slice = {.own = length_of_run(first, length, index->count), .is_leaf = true};
            slice.bounds = enclose(items, slice.own);
            slice.bounds.min_y = tree->nodes[ROOT].bounds.min_y;
            slice.bounds.max_y = tree->nodes[ROOT].bounds.max_y;
            trace_cell(index->tracer, EVENT_SCAN, NO_ID, slice);
        }
        trace(index, EVENT_PACK, NO_ID, tree->homes[items->id]);
    }
    for (uint32_t block = ROOT + 1; block < tree->node_count; block += inner_capacity(index) + 1)
        trace(index, EVENT_PACK, NO_ID, tree->nodes[block].parent);
}

bool aoe_rtree_pack(aoe_index *index) {
    RTree *rtree = index->state;
    if (!aoe_tree_reset_with_everyone(index, (aoe_bounds){0}))
        return false;
    if (index->count == 0)
        return true;
    uint32_t count = pack_leaves(index);
    while (count > 1)
        count = pack_level(index, count);
    if (count == 0)
        return false;
    store_node(&rtree->tree, ROOT, ROOT, rtree->level[0]);
    number_depths(&rtree->tree, ROOT, 0);
    if (index->tracer)
        trace_packing(index);
    return true;
}
