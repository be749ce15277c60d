/* The k-d tree. It cuts at the median, along x and y in turn, down to leaves of `capacity`. So it
 * is balanced however the entities lie. With a capacity of 2:
 *
 *   +-----+---------+               0 (x)                nodes  | 0 | 1 | 2 | 3 | 4 |
 *   | A   | C     D |          .----+----.                            |       |   |
 *   |     +---------+       1 [A B]    2 (y)             pool       | A B | C D | E |
 *   |   B |   E     |                .---+---.
 *   +-----+---------+             3 [C D]   4 [E]
 */

#include "core/structures/tree.h"

/* Inserts can make one branch long. At this depth the tree is built afresh. */
enum { DEEPEST = 64 };

static void search(const aoe_index *index, Query *query, uint32_t at) {
    const Tree *tree = index->state;
    const Node *node = &tree->nodes[at];
    const bool is_touched =
        shape_touches_box(&query->shape, box_of(node->bounds), node->max_radius + ROUNDING_SLACK);
    if (!enters(index, query, at, is_touched))
        return;
    if (is_leaf(node)) {
        aoe_test_items(query, items_in(&tree->pool, node->own), node->own.count);
        return;
    }
    search(index, query, node->children);
    search(index, query, node->children + 1);
    trace(index, EVENT_LEAVE, NO_ID, at);
}

static void query(const aoe_index *index, Query *query) {
    search(index, query, ROOT);
}

static Order order_in(const Node *node) {
    return node->depth % 2 == 0 ? BY_X : BY_Y;
}

/* Half way between the two entities in the middle, which puts neither of them on the line. */
static float find_cut(Item *items, uint32_t count, Order order) {
    aoe_select(items, count, count / 2, order);
    double last_before = -INFINITY;
    for (uint32_t i = 0; i < count / 2; i++)
        last_before = greater(last_before, key_by(order, items[i].entity));
    return (float)((last_before + key_by(order, items[count / 2].entity)) / 2);
}

static bool cut_at_median(aoe_index *index, uint32_t at) {
    Tree *tree = index->state;
    const Node leaf = tree->nodes[at];
    const float cut = find_cut(items_in(&tree->pool, leaf.own), leaf.own.count, order_in(&leaf));
    aoe_bounds halves[2] = {leaf.bounds, leaf.bounds};
    if (order_in(&leaf) == BY_X) {
        halves[0].max_x = cut;
        halves[1].min_x = cut;
    } else {
        halves[0].max_y = cut;
        halves[1].min_y = cut;
    }
    return aoe_tree_branch_in_two(index, at, halves, leaf.own.count / 2);
}

static bool divide(aoe_index *index, uint32_t at) {
    Tree *tree = index->state;
    if (tree->nodes[at].total <= index->options.capacity) {
        aoe_tree_note_homes(tree, at);
        return true;
    }
    if (!build_goes_on_with(index, tree->nodes[at].total) || !cut_at_median(index, at))
        return false;
    trace(index, EVENT_SPLIT, NO_ID, at);
    const uint32_t first = tree->nodes[at].children;
    return divide(index, first) && divide(index, first + 1);
}

static bool build(aoe_index *index) {
    Box all = box_of(index->options.world);
    if (index->count > 0)
        all = box_union(all, box_of(index->extent.centres));
    return aoe_tree_reset_with_everyone(index, bounds_of(all)) && divide(index, ROOT);
}

static bool insert(aoe_index *index, aoe_id id) {
    const Tree *tree = index->state;
    const aoe_entity entity = index->entities[id];
    if (!box_holds(box_of(tree->nodes[ROOT].bounds), centre_of(entity)))
        return false;
    uint32_t at = ROOT;
    while (!is_leaf(&tree->nodes[at])) {
        count_in(&tree->nodes[at], entity);
        trace(index, EVENT_DESCEND, id, at);
        const uint32_t first = tree->nodes[at].children;
        at =
            box_holds(box_of(tree->nodes[first + 1].bounds), centre_of(entity)) ? first + 1 : first;
    }
    count_in(&tree->nodes[at], entity);
    return tree->nodes[at].depth < DEEPEST && aoe_tree_keep(index, at, id) && divide(index, at);
}

const Detector aoe_kdtree_detector = {
    .name = "kdtree",
    .state_size = sizeof(Tree),
    TREE_FUNCTIONS,
    .build = build,
    .query = query,
    .seek = aoe_region_tree_seek,
    .insert = insert,
    .remove = aoe_tree_remove,
    .wears_out = true,
};
