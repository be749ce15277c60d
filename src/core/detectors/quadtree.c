/* The paper's quadtree. A node keeps the first `capacity` entities that reach it, also after it
 * splits; later ones go down to the quadrant that holds their centre. With a capacity of 2:
 *
 *   +-------+-------+                  0 [A B]           nodes  | 0 | 1 | 2 | 3 | 4 |
 *   | A     |   C   |          .-------+---+---.                  |       |       |
 *   |       | B   D |        1 []  2 [C D]  3 []  4 [E]  pool   | A B   | C D   | E |
 *   +-------+-------+
 *   |       |   E   |        A and B may lie anywhere in node 0, so every cast that
 *   +-------+-------+        enters it has to test them.
 */
#include "core/structures/tree.h"

static void search(const aoe_index *index, Query *query, uint32_t at) {
    const Tree *tree = index->state;
    const Node *node = &tree->nodes[at];
    if (!enters(index, query, at, cast_touches_quadrant(index, query, node)))
        return;
    aoe_test_items(query, items_in(&tree->pool, node->own), node->own.count);
    if (is_leaf(node))
        return;
    for (uint32_t quadrant = 0; quadrant < 4; quadrant++)
        search(index, query, node->children + quadrant);
    trace(index, EVENT_LEAVE, NO_ID, at);
}

static void query(const aoe_index *index, Query *query) {
    search(index, query, ROOT);
}

static bool has_room(const aoe_index *index, const Node *node) {
    return node->own.count < index->options.capacity || node->depth == index->options.depth;
}

/* Returns the node that is to keep the entity, or NO_CELL when memory runs out. */
static uint32_t find_room(aoe_index *index, aoe_id id) {
    const Tree *tree = index->state;
    const aoe_entity entity = index->entities[id];
    uint32_t at = ROOT;
    for (;;) {
        count_in(&tree->nodes[at], entity);
        if (has_room(index, &tree->nodes[at]))
            return at;
        if (is_leaf(&tree->nodes[at])) {
            if (!aoe_tree_branch_in_four(index, at))
                return NO_CELL;
            trace(index, EVENT_SPLIT, id, at);
        } else {
            trace(index, EVENT_DESCEND, id, at);
        }
        at = tree->nodes[at].children + quadrant_of(&tree->nodes[at], entity);
    }
}

static bool insert(aoe_index *index, aoe_id id) {
    const uint32_t home = find_room(index, id);
    return home != NO_CELL && aoe_tree_keep(index, home, id);
}

/* The entities are stored once every node has counted its own, so that the slices have no gaps. */
static bool fill_slices(aoe_index *index) {
    Tree *tree = index->state;
    if (!pool_empty(index, &tree->pool, index->count))
        return false;
    for (uint32_t at = 0; at < tree->node_count; at++)
        slice_make_room(&tree->pool, &tree->nodes[at].own);
    for (aoe_id id = 0; id < index->slots; id++) {
        if (!build_goes_on(index, id))
            return false;
        if (!is_hole(index->entities[id]))
            slice_fill(&tree->pool, &tree->nodes[tree->homes[id]].own, item_of(index, id));
    }
    return true;
}

static bool build(aoe_index *index) {
    Tree *tree = index->state;
    if (!aoe_tree_reset(index, index->options.world))
        return false;
    for (aoe_id id = 0; id < index->slots; id++) {
        if (is_hole(index->entities[id]))
            continue;
        const uint32_t home = find_room(index, id);
        if (home == NO_CELL || !build_goes_on(index, id))
            return false;
        tree->homes[id] = home;
        tree->nodes[home].own.count++;
        trace(index, EVENT_PLACE, id, home);
    }
    return fill_slices(index);
}

const Detector aoe_quadtree_detector = {
    .name = "quadtree",
    .state_size = sizeof(Tree),
    TREE_FUNCTIONS,
    .build = build,
    .query = query,
    .seek = aoe_region_tree_seek,
    .insert = insert,
    .remove = aoe_tree_remove,
};
