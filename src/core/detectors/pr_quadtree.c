/* The textbook's point-region quadtree. Entities live in leaves only: a leaf with more than
 * `capacity` splits, and hands all of them down. With a capacity of 3:
 *
 *   +-------+-------+                  0                 nodes  | 0 | 1 | 2 | 3 | 4 |
 *   | A     |   C   |          .-------+---+---.                      |   |       |
 *   |       | B   D |       1 [A]  2 [B C D]  3 []  4 [E]  pool     | A | B C D | E |
 *   +-------+-------+
 *   |       |   E   |        The tree's form depends only on where the entities are,
 *   +-------+-------+        and not on the order in which they came.
 */
#include "core/structures/tree.h"

static void search(const aoe_index *index, Query *query, uint32_t at) {
    const Tree *tree = index->state;
    const Node *node = &tree->nodes[at];
    if (!enters(index, query, at, cast_touches_quadrant(index, query, node)))
        return;
    if (is_leaf(node)) {
        aoe_test_items(query, items_in(&tree->pool, node->own), node->own.count);
        return;
    }
    for (uint32_t quadrant = 0; quadrant < 4; quadrant++)
        search(index, query, node->children + quadrant);
    trace(index, EVENT_LEAVE, NO_ID, at);
}

static void query(const aoe_index *index, Query *query) {
    search(index, query, ROOT);
}

/* Moves the entities of one quadrant to the front of the slice, and returns how many they are. */
static uint32_t gather(const Tree *tree, const Node *node, Slice slice, uint32_t quadrant) {
    Item *items = items_in(&tree->pool, slice);
    uint32_t gathered = 0;
    for (uint32_t i = 0; i < slice.count; i++) {
        const Item item = items[i];
        items[i] = items[gathered];
        items[gathered] = item;
        gathered += quadrant_of(node, item.entity) == quadrant;
    }
    return gathered;
}

static void hand_all_down(Tree *tree, Node *node) {
    Slice rest = node->own;
    for (uint32_t quadrant = 0; quadrant < 3; quadrant++) {
        Slice share;
        slice_divide(rest, gather(tree, node, rest, quadrant), &share, &rest);
        aoe_tree_hand_down(tree, node->children + quadrant, share);
    }
    aoe_tree_hand_down(tree, node->children + 3, rest);
    node->own = (Slice){0};
}

static bool divide(aoe_index *index, uint32_t at) {
    Tree *tree = index->state;
    const Node leaf = tree->nodes[at];
    if (leaf.total <= index->options.capacity || leaf.depth == index->options.depth) {
        aoe_tree_note_homes(tree, at);
        return true;
    }
    if (!build_goes_on_with(index, leaf.total) || !aoe_tree_branch_in_four(index, at))
        return false;
    hand_all_down(tree, &tree->nodes[at]);
    trace(index, EVENT_SPLIT, NO_ID, at);
    for (uint32_t quadrant = 0; quadrant < 4; quadrant++)
        if (!divide(index, tree->nodes[at].children + quadrant))
            return false;
    return true;
}

static bool build(aoe_index *index) {
    return aoe_tree_reset_with_everyone(index, index->options.world) && divide(index, ROOT);
}

static bool insert(aoe_index *index, aoe_id id) {
    const Tree *tree = index->state;
    const aoe_entity entity = index->entities[id];
    uint32_t at = ROOT;
    while (!is_leaf(&tree->nodes[at])) {
        count_in(&tree->nodes[at], entity);
        trace(index, EVENT_DESCEND, id, at);
        at = tree->nodes[at].children + quadrant_of(&tree->nodes[at], entity);
    }
    count_in(&tree->nodes[at], entity);
    if (!aoe_tree_keep(index, at, id))
        return false;
    return tree->nodes[at].depth == index->options.depth || divide(index, at);
}

/* The children are left unused until the next build. */
static bool merge_children(aoe_index *index, uint32_t at) {
    Tree *tree = index->state;
    Node *node = &tree->nodes[at];
    for (uint32_t quadrant = 0; quadrant < 4; quadrant++) {
        const Slice slice = tree->nodes[node->children + quadrant].own;
        for (uint32_t i = 0; i < slice.count; i++)
            if (!aoe_slice_add(index, &tree->pool, &node->own, items_in(&tree->pool, slice)[i]))
                return false;
    }
    node->children = 0;
    node->child_count = 0;
    aoe_tree_note_homes(tree, at);
    trace(index, EVENT_COLLAPSE, NO_ID, at);
    return true;
}

static bool remove_entity(aoe_index *index, aoe_id id) {
    const Tree *tree = index->state;
    uint32_t at = aoe_tree_take_out(index, id);
    while (at != ROOT && tree->nodes[tree->nodes[at].parent].total <= index->options.capacity) {
        at = tree->nodes[at].parent;
        if (!merge_children(index, at))
            return false;
    }
    return true;
}

const Detector aoe_pr_quadtree_detector = {
    .name = "pr-quadtree",
    .state_size = sizeof(Tree),
    TREE_FUNCTIONS,
    .build = build,
    .query = query,
    .seek = aoe_region_tree_seek,
    .insert = insert,
    .remove = remove_entity,
};
