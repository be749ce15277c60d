/* The nearest, and a ray, among square cells: rings that widen, or a walk along the ray. */
#pragma once

#include "core/query/seek.h"

/* A rectangle of cells. All four sides are inclusive. */
typedef struct {
    int32_t left, top, right, bottom;
} Block;

static inline bool block_has(Block block, int32_t column, int32_t row) {
    return column >= block.left && column <= block.right && row >= block.top && row <= block.bottom;
}

typedef struct {
    const aoe_index *index;
    Vector corner; /* of the cell in column 0 and row 0 */
    double size;
    Block cells;   /* that are in use */
    double margin; /* how far an entity reaches out of its cell */
    uint64_t max_visits;
    /* Counts the visit, and tests the cell's entities if it is wanted. */
    void (*visit)(const aoe_index *index, Query *query, int32_t column, int32_t row,
                  bool is_wanted);
} Lattice;

/* False if the search has used up `max_visits`. The cells in `done` must then not be tested again.
 */
bool aoe_lattice_seek(const Lattice *lattice, Query *query, Block *done);
