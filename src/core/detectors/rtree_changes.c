/* Single changes to an R-tree, after Guttman (1984). An overfull node splits, which gives its
 * parent one more child. So the tree grows only at the root, and its leaves stay at one depth. */

#include "core/detectors/rtree_nodes.h"

enum {
    LARGEST_SPLIT = 1024, /* entries; the split is quadratic, so past this a rebuild is quicker */
    MAX_HEIGHT = 32
};

typedef enum { FIRST_GROUP, SECOND_GROUP, NO_GROUP } Group;

static uint32_t capacity_of(const aoe_index *index, const Node *node) {
    return is_leaf(node) ? leaf_capacity(index) : inner_capacity(index);
}

/* Two fifths of a node must be in use. */
static uint32_t least_entries(const aoe_index *index, const Node *node) {
    return (2 * capacity_of(index, node) + 4) / 5;
}

static double area_of(Box box) {
    return (box.max_x - box.min_x) * (box.max_y - box.min_y);
}

/* The area that a box gains by taking in another. */
static double growth_of(Box box, Box added) {
    return area_of(box_union(box, added)) - area_of(box);
}

/* Whether `a` grows less by the added box than `b` does, or else is smaller. */
static bool suits_better(Box a, Box b, Box added) {
    const double difference = growth_of(a, added) - growth_of(b, added);
    return difference < 0 || (difference == 0 && area_of(a) < area_of(b));
}

/* ---- The quadratic split ---- */

/* The two entries that would waste most area in one box. */
static void pick_seeds(const Box *boxes, uint32_t count, uint32_t seeds[2]) {
    double most = -INFINITY;
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a + 1; b < count; b++) {
            const double waste = growth_of(boxes[a], boxes[b]) - area_of(boxes[b]);
            if (waste <= most)
                continue;
            most = waste;
            seeds[0] = a;
            seeds[1] = b;
        }
    }
}

/* Of the entries without a group, the one that has the strongest preference. */
static uint32_t pick_next(const RTree *rtree, uint32_t count, const Box covers[2]) {
    uint32_t next = 0;
    double strongest = -1;
    for (uint32_t i = 0; i < count; i++) {
        const Box box = rtree->boxes[i];
        const double preference = fabs(growth_of(covers[0], box) - growth_of(covers[1], box));
        if (rtree->groups[i] == NO_GROUP && preference > strongest) {
            strongest = preference;
            next = i;
        }
    }
    return next;
}

/* Puts each of the boxes into one of two groups, of at least `least`. */
static void form_groups(const RTree *rtree, uint32_t count, uint32_t least) {
    uint32_t seeds[2] = {0, 1};
    pick_seeds(rtree->boxes, count, seeds);
    for (uint32_t i = 0; i < count; i++)
        rtree->groups[i] = NO_GROUP;
    rtree->groups[seeds[0]] = FIRST_GROUP;
    rtree->groups[seeds[1]] = SECOND_GROUP;
    Box covers[2] = {rtree->boxes[seeds[0]], rtree->boxes[seeds[1]]};
    uint32_t sizes[2] = {1, 1};
    for (uint32_t left = count - 2; left > 0; left--) {
        const uint32_t next = pick_next(rtree, count, covers);
        const Box box = rtree->boxes[next];
        const Group smaller = sizes[1] < sizes[0] ? SECOND_GROUP : FIRST_GROUP;
        const Group larger = sizes[1] < sizes[0] ? FIRST_GROUP : SECOND_GROUP;
        const bool is_needed = sizes[smaller] + left <= least;
        const Group group =
            !is_needed && suits_better(covers[larger], covers[smaller], box) ? larger : smaller;
        rtree->groups[next] = (uint8_t)group;
        covers[group] = box_union(covers[group], box);
        sizes[group]++;
    }
}

/* The first group stays in the leaf, and the second is returned as a new one. */
static Node part_entities(const RTree *rtree, Node *leaf) {
    Item *items = items_in(&rtree->tree.pool, leaf->own);
    uint32_t staying = 0;
    for (uint32_t i = 0; i < leaf->own.count; i++) {
        if (rtree->groups[i] != FIRST_GROUP)
            continue;
        const Item item = items[i];
        items[i] = items[staying];
        items[staying++] = item;
    }
    Node sibling = {.depth = leaf->depth};
    slice_divide(leaf->own, staying, &leaf->own, &sibling.own);
    return sibling;
}

/* Likewise for an inner node. The second group moves to `block`. */
static Node part_children(RTree *rtree, uint32_t at, uint32_t block) {
    Tree *tree = &rtree->tree;
    Node *node = &tree->nodes[at];
    Node sibling = {.children = block, .depth = node->depth};
    const uint32_t count = node->child_count;
    node->child_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Node *taker = rtree->groups[i] == FIRST_GROUP ? node : &sibling;
        store_node(tree, taker->children + taker->child_count++, at,
                   tree->nodes[node->children + i]);
    }
    return sibling;
}

static uint32_t add_child(Tree *tree, uint32_t parent, Node child) {
    const uint32_t at = tree->nodes[parent].children + tree->nodes[parent].child_count++;
    store_node(tree, at, parent, child);
    return at;
}

static void trace_split(const aoe_index *index, uint32_t at, uint32_t sibling) {
    if (!index->tracer)
        return;
    const Event event = {.kind = EVENT_SPLIT,
                         .id = NO_ID,
                         .cell = aoe_cell(index, at),
                         .sibling = sibling,
                         .sibling_bounds = aoe_cell(index, sibling).bounds};
    index->tracer->notify(index->tracer->context, &event);
}

/* The node is not the root. */
static bool split(aoe_index *index, uint32_t at) {
    RTree *rtree = index->state;
    Tree *tree = &rtree->tree;
    const Node full = tree->nodes[at];
    const uint32_t count = entry_count(&full);
    const uint32_t block = is_leaf(&full) ? 0 : new_block(index);
    if (count > LARGEST_SPLIT || (!is_leaf(&full) && block == 0) ||
        !RESERVE(&index->memory, rtree->boxes, count) ||
        !RESERVE(&index->memory, rtree->groups, count))
        return false;
    for (uint32_t i = 0; i < count; i++)
        rtree->boxes[i] = is_leaf(&full) ? box_of_entity(items_in(&tree->pool, full.own)[i].entity)
                                         : box_of(tree->nodes[full.children + i].bounds);
    form_groups(rtree, count, least_entries(index, &full));
    index->upkeep += (uint64_t)count * count / 8;
    Node sibling =
        is_leaf(&full) ? part_entities(rtree, &tree->nodes[at]) : part_children(rtree, at, block);
    fit_node(tree, &tree->nodes[at]);
    fit_node(tree, &sibling);
    trace_split(index, at, add_child(tree, full.parent, sibling));
    return true;
}

/* ---- Inserting ---- */

/* The node at this depth that suits the box best. */
static uint32_t choose_subtree(const aoe_index *index, aoe_id id, Box box, uint32_t depth) {
    const Tree *tree = index->state;
    uint32_t at = ROOT;
    while (tree->nodes[at].depth < depth && !is_leaf(&tree->nodes[at])) {
        const Node *node = &tree->nodes[at];
        at = node->children;
        for (uint32_t child = at + 1; child < node->children + node->child_count; child++)
            if (suits_better(box_of(tree->nodes[child].bounds), box_of(tree->nodes[at].bounds),
                             box))
                at = child;
        trace(index, EVENT_DESCEND, id, at);
    }
    return at;
}

/* Puts the root below a new one, and gives its new place, or 0 if memory has run out. */
static uint32_t grow_taller(aoe_index *index) {
    Tree *tree = index->state;
    const uint32_t block = new_block(index);
    if (block == 0)
        return 0;
    const Node old = tree->nodes[ROOT];
    tree->nodes[ROOT] = (Node){.bounds = old.bounds, .total = old.total, .children = block};
    (void)add_child(tree, ROOT, old);
    number_depths(tree, ROOT, 0);
    return block;
}

/* After a node has got one more entry. */
static bool adjust_upwards(aoe_index *index, uint32_t at, aoe_id id) {
    Tree *tree = index->state;
    for (;; at = tree->nodes[at].parent) {
        Node *node = &tree->nodes[at];
        fit_node(tree, node);
        index->upkeep += entry_count(node) / 8;
        trace(index, EVENT_REFIT, id, at);
        const bool is_overfull = entry_count(node) > capacity_of(index, node);
        if (at == ROOT && !is_overfull)
            return true;
        if (at == ROOT)
            at = grow_taller(index);
        if (at == ROOT || (is_overfull && !split(index, at)))
            return false;
    }
}

bool aoe_rtree_insert(aoe_index *index, aoe_id id) {
    Tree *tree = index->state;
    const uint32_t leaf = choose_subtree(index, id, box_of_entity(index->entities[id]), MAX_HEIGHT);
    tree->nodes[leaf].total++;
    return aoe_tree_keep(index, leaf, id) && adjust_upwards(index, leaf, id);
}

/* ---- Removing ---- */

static uint32_t height_of(const Tree *tree, const Node *node) {
    return is_leaf(node) ? 0 : 1 + height_of(tree, &tree->nodes[node->children]);
}

/* A subtree goes back in at the height that it had. */
static bool insert_subtree(aoe_index *index, Node subtree) {
    Tree *tree = index->state;
    const uint32_t depth = height_of(tree, &tree->nodes[ROOT]) - height_of(tree, &subtree);
    const uint32_t parent = choose_subtree(index, NO_ID, box_of(subtree.bounds), depth - 1);
    number_depths(tree, add_child(tree, parent, subtree), depth);
    return adjust_upwards(index, parent, NO_ID);
}

/* A dissolved node's slice or block is not used again, so its entries can still be read there. */
static bool insert_entries(aoe_index *index, Node dissolved) {
    const Tree *tree = index->state;
    for (uint32_t i = 0; i < dissolved.own.count; i++)
        if (!aoe_rtree_insert(index, items_in(&tree->pool, dissolved.own)[i].id))
            return false;
    for (uint32_t i = 0; i < dissolved.child_count; i++)
        if (!insert_subtree(index, tree->nodes[dissolved.children + i]))
            return false;
    return true;
}

/* Its last sibling takes its place. */
static void detach(Tree *tree, uint32_t at) {
    const uint32_t above = tree->nodes[at].parent;
    Node *parent = &tree->nodes[above];
    const uint32_t last = parent->children + --parent->child_count;
    if (at != last)
        store_node(tree, at, above, tree->nodes[last]);
}

bool aoe_rtree_remove(aoe_index *index, aoe_id id) {
    Tree *tree = index->state;
    Node dissolved[MAX_HEIGHT];
    uint32_t count = 0;
    for (uint32_t at = aoe_tree_take_out(index, id); at != ROOT;) {
        Node *node = &tree->nodes[at];
        const uint32_t parent = node->parent;
        if (entry_count(node) < least_entries(index, node)) {
            dissolved[count++] = *node;
            detach(tree, at);
            trace(index, EVENT_COLLAPSE, id, parent);
        } else {
            fit_node(tree, node);
            trace(index, EVENT_REFIT, id, at);
        }
        at = parent;
    }
    fit_node(tree, &tree->nodes[ROOT]);
    trace(index, EVENT_REFIT, id, ROOT);
    while (count > 0)
        if (!insert_entries(index, dissolved[--count]))
            return false;
    while (tree->nodes[ROOT].child_count == 1) { /* the tree gets shorter */
        store_node(tree, ROOT, ROOT, tree->nodes[tree->nodes[ROOT].children]);
        number_depths(tree, ROOT, 0);
    }
    return true;
}
