/* A copy of as much of a detector's structure as a diagram can use. A job makes it from the real
 * index, which the window never sees. */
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

typedef struct {
    CellStorage storage;
    const Tallies *tallies; /* what the search has visited is copied... */
    const Trail *trail;     /* ...and so is this */
    bool wants_all;         /* however much that is */
} OutlineRequest;

void outline_make(Outline *outline, const aoe_index *index, OutlineRequest request);
void outline_copy(Outline *to, const Outline *from);
void outline_free(Outline *outline);

static inline const aoe_id *members_of(const Outline *outline, const OutlineNode *node) {
    return outline->members.at + node->first_member;
}
