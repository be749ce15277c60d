/* A copy of as much of a detector's structure as a diagram or a task can use. The detector's form
 * makes it from the real index. */
#pragma once

#include "app/jobs/tallies.h"

/* The cells from the root down to one. In a flat structure that is the one alone. */
typedef struct {
    uint32_t cells[MAX_TREE_DEPTH];
    uint32_t count;
} Trail;

/* A cell, or in a flat structure a run of neighbouring cells. */
typedef struct {
    Cell cell;                           /* the first of the run, with the `total` of it all */
    uint32_t span;                       /* cells in the run */
    bool has_visits;                     /* it is a run, and the search visited some of it */
    uint32_t parent;                     /* this and the next are places in the outline */
    uint32_t first_child, child_count;   /* none, if the children are left out */
    uint32_t first_member, member_count; /* in `members`: all of the cell's own, or none */
} OutlineNode;

/* A zeroed Outline is empty. */
typedef struct {
    LIST(OutlineNode) nodes; /* a tree's level by level */
    LIST(aoe_id) members;
    bool is_whole; /* no cell is left out */
} Outline;

/* With NO_CELL the trail is empty. */
Trail trail_to(const aoe_index *index, uint32_t cell);
bool trail_has(const Trail *trail, uint32_t cell);

enum { MAX_OUTLINE_NODES = 20000 }; /* past these, even what the search has visited is left out */

typedef struct OutlineRequest OutlineRequest;

/* Adds the cells of an index to an empty outline. */
typedef void (*OutlineWalk)(Outline *outline, const aoe_index *index, OutlineRequest request);

struct OutlineRequest {
    OutlineWalk walk;       /* the form's */
    const Tallies *tallies; /* what the search has visited is copied... */
    const Trail *trail;     /* ...and so is this */
    bool wants_all;         /* however much that is */
};

void outline_make(Outline *outline, const aoe_index *index, OutlineRequest request);
void outline_clear(Outline *outline);
void outline_copy(Outline *to, const Outline *from);
void outline_free(Outline *outline);

/* The node that has this cell's number and lies where it does, or NULL. */
const OutlineNode *outline_find(const Outline *outline, const Cell *cell);

static inline const aoe_id *members_of(const Outline *outline, const OutlineNode *node) {
    return outline->members.at + node->first_member;
}

/* ---- For the forms ---- */

/* It has no members yet. */
void outline_add_node(Outline *outline, Cell cell);
/* To the last node. */
void outline_add_member(Outline *outline, aoe_id id);
/* A node with the cell's own entities, which are only counted if there are too many. */
void outline_add_cell(Outline *outline, const aoe_index *index, Cell cell, uint32_t most_members);

static inline OutlineNode *last_node(const Outline *outline) {
    return &outline->nodes.at[outline->nodes.count - 1];
}

static inline uint32_t most_in_cell(OutlineRequest request) {
    enum { MAX_IN_CELL = 64 };
    return request.wants_all ? UINT32_MAX : MAX_IN_CELL;
}
