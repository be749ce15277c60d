/* The R-tree's nodes, for its three files. Siblings lie side by side, in a block that has room for
 * one too many: a node is first overfilled, and then split. */
#pragma once

#include "core/structures/enclose.h"
#include "core/structures/tree.h"

enum { LEAST_CAPACITY = 4 };

typedef struct {
    Tree tree; /* first, where the functions of tree.h expect it */
    /* While it is packed: */
    Node *level;   /* the nodes that have no parent yet */
    Item *centres; /* of those; the id is the node's place in `level` */
    /* While a node is split: */
    Box *boxes;      /* of its entries */
    uint8_t *groups; /* the group of each */
} RTree;

/* The most entities in a leaf. */
static inline uint32_t leaf_capacity(const aoe_index *index) {
    return index->options.capacity > LEAST_CAPACITY ? index->options.capacity : LEAST_CAPACITY;
}

/* The most children of an inner node. */
static inline uint32_t inner_capacity(const aoe_index *index) {
    return leaf_capacity(index) < MAX_CHILDREN ? leaf_capacity(index) : MAX_CHILDREN;
}

/* A node's entries are its entities, or its children. */
static inline uint32_t entry_count(const Node *node) {
    return node->own.count + node->child_count;
}

/* Gives the first place of a new block, or 0 if memory has run out. */
static inline uint32_t new_block(aoe_index *index) {
    Tree *tree = index->state;
    const uint32_t first = tree->node_count;
    const uint32_t end = first + inner_capacity(index) + 1;
    if (!RESERVE(&index->memory, tree->nodes, end))
        return 0;
    while (tree->node_count < end)
        tree->nodes[tree->node_count++] = (Node){0};
    return first;
}

/* Stores a node at a place, and tells its entries where it now is. */
static inline void store_node(Tree *tree, uint32_t at, uint32_t parent, Node node) {
    node.parent = parent;
    tree->nodes[at] = node;
    aoe_tree_note_homes(tree, at);
    for (uint32_t i = 0; i < node.child_count; i++)
        tree->nodes[node.children + i].parent = at;
}

/* Makes a node's box and total those of its entries. An empty node keeps its box. */
static inline void fit_node(const Tree *tree, Node *node) {
    node->total = node->own.count;
    if (node->own.count > 0)
        node->bounds = enclose(items_in(&tree->pool, node->own), node->own.count);
    for (uint32_t i = 0; i < node->child_count; i++) {
        const Node *child = &tree->nodes[node->children + i];
        node->total += child->total;
        node->bounds = i == 0 ? child->bounds
                              : bounds_of(box_union(box_of(node->bounds), box_of(child->bounds)));
    }
}

static inline void number_depths(Tree *tree, uint32_t at, uint32_t depth) {
    Node *node = &tree->nodes[at];
    node->depth = (uint8_t)depth;
    for (uint32_t i = 0; i < node->child_count; i++)
        number_depths(tree, node->children + i, depth + 1);
}

bool aoe_rtree_pack(aoe_index *index);
bool aoe_rtree_insert(aoe_index *index, aoe_id id);
bool aoe_rtree_remove(aoe_index *index, aoe_id id);
