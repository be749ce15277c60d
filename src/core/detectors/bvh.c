/* The bounding volume hierarchy. It divides the entities, not the space: each node's box encloses
 * its entities whole, so boxes may overlap, and a giant enlarges only the boxes above it.
 *
 *   +------------------+
 *   |+-----+           |             0              nodes  | 0 | 1 | 2 |
 *   ||A   B| +--------+|        .----+----.                      |   |
 *   |+-----+ |C  D   E||     1 [A B]   2 [C D E]    pool       | A B | C D E |
 *   +--------+--------++
 *
 * Motion refits the boxes, and the tree is built afresh once they have grown too loose. */

#include "core/structures/enclose.h"
#include "core/structures/tree.h"

#include <float.h>

enum { LEAF_SIZE = 8, MAX_UNEVEN_DEPTH = 40, DEEPEST = 70 };
#define LOOSEST 1.3 /* the sum of all boxes' perimeters, against that of a fresh tree */

typedef struct {
    Tree tree; /* first, where the functions of tree.h expect it */
    double fresh_perimeter;
} Bvh;

static void search(const aoe_index *index, Query *query, uint32_t at) {
    const Tree *tree = index->state;
    const Node *node = &tree->nodes[at];
    if (!enters(index, query, at,
                shape_touches_box(&query->shape, box_of(node->bounds), ROUNDING_SLACK)))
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
    if (index->count > 0)
        search(index, query, ROOT);
}

/* ---- Boxes ---- */

/* A cast's chance of touching a box grows with the box's perimeter. */
static double half_perimeter(Box box) {
    return box.max_x - box.min_x + box.max_y - box.min_y;
}

/* The node's children must fit already. An empty node keeps its box, and adds nothing to its
 * parent's. */
static void fit(const Tree *tree, Node *node) {
    if (node->total == 0)
        return;
    if (is_leaf(node)) {
        node->bounds = enclose(items_in(&tree->pool, node->own), node->own.count);
        return;
    }
    const Node *first = &tree->nodes[node->children];
    const Node *second = first + 1;
    if (first->total == 0)
        first = second;
    if (second->total == 0)
        second = first;
    node->bounds = bounds_of(box_union(box_of(first->bounds), box_of(second->bounds)));
}

/* Children come after their parent. Returns the sum of the half perimeters. */
static double fit_all(const Tree *tree) {
    double sum = 0;
    for (uint32_t at = tree->node_count; at-- > 0;) {
        fit(tree, &tree->nodes[at]);
        sum += half_perimeter(box_of(tree->nodes[at].bounds));
    }
    return sum;
}

static void fit_upwards(const aoe_index *index, uint32_t at, aoe_id id) {
    const Tree *tree = index->state;
    for (;; at = tree->nodes[at].parent) {
        fit(tree, &tree->nodes[at]);
        trace(index, EVENT_REFIT, id, at);
        if (at == ROOT)
            return;
    }
}

/* Size is a third axis, so where sizes differ more than places do, large entities part from small
 * ones. */
static float along(aoe_entity entity, uint32_t axis) {
    return axis == 0 ? entity.x : axis == 1 ? entity.y : 2 * entity.radius;
}

/* Splits at the middle of the longest axis, and returns how many items come before the split. */
static uint32_t partition(Item *items, uint32_t count) {
    float low[3] = {FLT_MAX, FLT_MAX, FLT_MAX};
    float high[3] = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t axis = 0; axis < 3; axis++) {
            const float value = along(items[i].entity, axis);
            low[axis] = lower(value, low[axis]);
            high[axis] = higher(value, high[axis]);
        }
    }
    uint32_t axis = high[1] - low[1] > high[0] - low[0];
    if (high[2] - low[2] > high[axis] - low[axis])
        axis = 2;
    const float middle = (low[axis] + high[axis]) / 2;
    uint32_t before = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Item item = items[i];
        items[i] = items[before];
        items[before] = item;
        before += along(item.entity, axis) < middle;
    }
    return before;
}

static bool divide(aoe_index *index, uint32_t at) {
    Tree *tree = index->state;
    const Node leaf = tree->nodes[at];
    Item *items = items_in(&tree->pool, leaf.own);
    if (leaf.total <= LEAF_SIZE) {
        aoe_tree_note_homes(tree, at);
        fit(tree, &tree->nodes[at]);
        return true;
    }
    /* Halving ends what the middle cannot: entities on one spot, or spaced ever more closely. */
    uint32_t before = leaf.depth < MAX_UNEVEN_DEPTH ? partition(items, leaf.total) : 0;
    if (before == 0)
        before = leaf.total / 2;
    aoe_bounds halves[2] = {0};
    if (index->tracer) { /* otherwise they are fitted on the way back, which is quicker */
        halves[0] = enclose(items, before);
        halves[1] = enclose(items + before, leaf.total - before);
    }
    if (!build_goes_on_with(index, leaf.total) ||
        !aoe_tree_branch_in_two(index, at, halves, before))
        return false;
    trace(index, EVENT_SPLIT, NO_ID, at);
    const uint32_t first = tree->nodes[at].children;
    if (!divide(index, first) || !divide(index, first + 1))
        return false;
    fit(tree, &tree->nodes[at]);
    return true;
}

static bool build(aoe_index *index) {
    Bvh *bvh = index->state;
    Tree *tree = &bvh->tree;
    if (!aoe_tree_reset_with_everyone(index, (aoe_bounds){0}))
        return false;
    fit(tree, &tree->nodes[ROOT]);
    if (!divide(index, ROOT))
        return false;
    bvh->fresh_perimeter = 0;
    for (uint32_t at = 0; at < tree->node_count; at++)
        bvh->fresh_perimeter += half_perimeter(box_of(tree->nodes[at].bounds));
    return true;
}

static bool refit(aoe_index *index) {
    const Bvh *bvh = index->state;
    const Tree *tree = &bvh->tree;
    for (uint32_t at = 0; at < tree->node_count; at++) {
        const Slice slice = tree->nodes[at].own;
        Item *items = items_in(&tree->pool, slice);
        for (uint32_t i = 0; i < slice.count; i++)
            items[i].entity = index->entities[items[i].id];
    }
    return fit_all(tree) <= LOOSEST * bvh->fresh_perimeter;
}

static double growth_of(const Node *node, aoe_entity entity) {
    const Box box = box_of(node->bounds);
    return half_perimeter(box_union(box, box_of_entity(entity))) - half_perimeter(box);
}

static bool insert(aoe_index *index, aoe_id id) {
    const Tree *tree = index->state;
    const aoe_entity entity = index->entities[id];
    uint32_t at = ROOT;
    while (!is_leaf(&tree->nodes[at])) {
        count_in(&tree->nodes[at], entity);
        trace(index, EVENT_DESCEND, id, at);
        const uint32_t first = tree->nodes[at].children;
        const bool is_second_better =
            growth_of(&tree->nodes[first + 1], entity) < growth_of(&tree->nodes[first], entity);
        at = is_second_better ? first + 1 : first;
    }
    count_in(&tree->nodes[at], entity);
    if (tree->nodes[at].depth >= DEEPEST || !aoe_tree_keep(index, at, id) || !divide(index, at))
        return false;
    fit_upwards(index, at, id);
    return true;
}

static bool remove_entity(aoe_index *index, aoe_id id) {
    fit_upwards(index, aoe_tree_take_out(index, id), id);
    return true;
}

const Detector aoe_bvh_detector = {
    .name = "bvh",
    .state_size = sizeof(Bvh),
    TREE_FUNCTIONS,
    .build = build,
    .query = query,
    .seek = aoe_box_tree_seek,
    .refit = refit,
    .insert = insert,
    .remove = remove_entity,
    .wears_out = true,
};
