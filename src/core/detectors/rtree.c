/* The R-tree, which is the spatial index of databases. Like the BVH it keeps boxes round entities,
 * and they may overlap. Like a B-tree it is wide, so that a node can fill a page of a disk, and all
 * its leaves are at one depth.
 *
 *   +---------------------------+
 *   |+-----+  +-------+         |                  0
 *   ||A   B|  |D   E +-------+  |        .---------+---------.
 *   ||  C  |  +---F--|+  G  H|  |    1 [A B C]  2 [D E F]  3 [G H]
 *   |+-----+         +-------+  |
 *   +---------------------------+
 *
 * rtree_pack.c builds it from all entities at once, and rtree_changes.c follows single changes. */

#include "core/detectors/rtree_nodes.h"

static inline bool cast_touches(const Query *query, const Node *node) {
    return shape_touches_box(&query->shape, box_of(node->bounds), ROUNDING_SLACK);
}

/* The cast touches the node's box. As a database reads a whole page, it first tests all children.
 */
static void search(const aoe_index *index, Query *query, uint32_t at) {
    const Tree *tree = index->state;
    const Node *node = &tree->nodes[at];
    if (is_leaf(node)) {
        aoe_test_items(query, items_in(&tree->pool, node->own), node->own.count);
        return;
    }
    uint32_t touched[MAX_CHILDREN];
    uint32_t count = 0;
    for (uint32_t child = node->children; child < node->children + node->child_count; child++) {
        const bool is_touched = cast_touches(query, &tree->nodes[child]);
        touched[count] = child;
        count += is_touched;
        if (index->tracer && !is_touched)
            trace(index, EVENT_SKIP, NO_ID, child);
    }
    query->visited += node->child_count;
    for (uint32_t i = 0; i < count && query_goes_on(query); i++) {
        trace(index, EVENT_ENTER, NO_ID, touched[i]);
        search(index, query, touched[i]);
    }
    trace(index, EVENT_LEAVE, NO_ID, at);
}

static void query(const aoe_index *index, Query *query) {
    const Tree *tree = index->state;
    if (index->count > 0 && enters(index, query, ROOT, cast_touches(query, &tree->nodes[ROOT])))
        search(index, query, ROOT);
}

const Detector aoe_rtree_detector = {
    .name = "rtree",
    .state_size = sizeof(RTree),
    TREE_FUNCTIONS,
    .build = aoe_rtree_pack,
    .query = query,
    .seek = aoe_box_tree_seek,
    .insert = aoe_rtree_insert,
    .remove = aoe_rtree_remove,
    .wears_out = true,
};
