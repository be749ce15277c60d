/* What the trees share: their nodes, and the bookkeeping round them. How a tree divides, and how
 * it is searched, is in its own file. */
#pragma once

#include "core/structures/slice.h"

enum { ROOT = 0 };

typedef struct {
    aoe_bounds bounds;
    float max_radius;  /* of the entities here and below */
    uint32_t children; /* the first of them, and the others follow it; 0 in a leaf */
    Slice own;
    uint32_t total; /* entities here and below */
    uint32_t parent;
    uint8_t child_count, depth;
} Node;

typedef struct {
    Node *nodes;
    uint32_t node_count;
    Pool pool;
    uint32_t *homes; /* by id: the node that keeps the entity */
} Tree;

static inline bool is_leaf(const Node *node) {
    return node->children == 0;
}

/* Adds an entity to a node's figures. */
static inline void count_in(Node *node, aoe_entity entity) {
    node->total++;
    if (entity.radius > node->max_radius)
        node->max_radius = entity.radius;
}

static inline Cell cell_of_node(const Node *node) {
    return (Cell){.bounds = node->bounds,
                  .own = node->own.count,
                  .total = node->total,
                  .first = node->own.start,
                  .parent = node->parent,
                  .child_count = node->child_count,
                  .depth = node->depth};
}

/* Leaves an empty root. Like the others here that return a bool, it fails if memory runs out. */
bool aoe_tree_reset(aoe_index *index, aoe_bounds bounds);
/* The same, and the root gets every entity. */
bool aoe_tree_reset_with_everyone(aoe_index *index, aoe_bounds bounds);

/* Gives a new child a part of its parent's slice. */
void aoe_tree_hand_down(Tree *tree, uint32_t child, Slice slice);
/* Gives a leaf two children. The first gets the first `count` entities of its slice. */
bool aoe_tree_branch_in_two(aoe_index *index, uint32_t at, const aoe_bounds halves[2],
                            uint32_t count);
/* Notes a leaf as the home of all its entities. */
void aoe_tree_note_homes(Tree *tree, uint32_t leaf);
/* Puts an entity into a node that has already counted it. */
bool aoe_tree_keep(aoe_index *index, uint32_t at, aoe_id id);
/* Takes an entity out of its node, and out of the totals above. Returns that node. */
uint32_t aoe_tree_take_out(aoe_index *index, aoe_id id);
/* A Detector's `remove`, for a tree that leaves its nodes as they are. */
bool aoe_tree_remove(aoe_index *index, aoe_id id);

uint32_t aoe_tree_cell_count(const aoe_index *index);
Cell aoe_tree_describe(const aoe_index *index, uint32_t at);
aoe_id aoe_tree_member(const aoe_index *index, uint32_t at, uint32_t position);
uint32_t aoe_tree_child(const aoe_index *index, uint32_t at, uint32_t position);
uint32_t aoe_tree_locate(const aoe_index *index, aoe_id id, aoe_point point);

/* A Detector's `seek`, where a node is a region of the world that holds its entities' centres... */
void aoe_region_tree_seek(const aoe_index *index, Query *query);
/* ...and where it is a box that encloses its entities whole. */
void aoe_box_tree_seek(const aoe_index *index, Query *query);

/* The fields of a Detector that are the same for every Tree. */
#define TREE_FUNCTIONS                                                                             \
    .cell_count = aoe_tree_cell_count, .describe = aoe_tree_describe, .member = aoe_tree_member,   \
    .child = aoe_tree_child, .locate = aoe_tree_locate

/* ---- Quadrants:  0 1
 *                  2 3   A point on a dividing line goes right, or down. ---- */

static inline aoe_point middle_of(aoe_bounds b) {
    return (aoe_point){(b.min_x + b.max_x) / 2, (b.min_y + b.max_y) / 2};
}

static inline uint32_t quadrant_of(const Node *node, aoe_entity entity) {
    const aoe_point middle = middle_of(node->bounds);
    return (entity.x >= middle.x) + 2U * (entity.y >= middle.y);
}

static inline aoe_bounds bounds_of_quadrant(aoe_bounds all, uint32_t quadrant) {
    const aoe_point middle = middle_of(all);
    const bool is_right = quadrant & 1;
    const bool is_down = quadrant & 2;
    return (aoe_bounds){is_right ? middle.x : all.min_x, is_down ? middle.y : all.min_y,
                        is_right ? all.max_x : middle.x, is_down ? all.max_y : middle.y};
}

/* Gives a leaf four empty children. After any branching, pointers to nodes are out of date. */
bool aoe_tree_branch_in_four(aoe_index *index, uint32_t at);

static inline bool cast_touches_quadrant(const aoe_index *index, const Query *query,
                                         const Node *node) {
    return shape_touches_box(&query->shape, box_with_outsiders(index, box_of(node->bounds)),
                             node->max_radius);
}
