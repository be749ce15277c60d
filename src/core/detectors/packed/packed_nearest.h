/* The first part of a search for the nearest few. A block of cells that nearly always holds them
 * all is read at once, which leaves the processor few branches to guess. */
#pragma once

#include "core/detectors/packed/packed.h"
#include "core/query/seek.h"

enum { MOST_IN_BLOCK = 160, MOST_BLOCK_ROWS = 3 };

/* A zeroed Block is empty. */
typedef struct {
    uint32_t first_row, rows;
    uint32_t first_column, columns;
    Span spans[MOST_BLOCK_ROWS]; /* empty past its last row */
    double sure_key; /* all of the grid's entities with at most this key lie in the block */
} Block;

static inline bool is_in_block(const Block *block, uint32_t row, uint32_t column) {
    return row - block->first_row < block->rows && column - block->first_column < block->columns;
}

/* Finds the block round a point in which `wanted` entities are likely, unless it would be large. */
static inline bool find_block(const Packed *packed, const Grid *grid, Vector point, uint32_t wanted,
                              Block *block) {
    /* So wide a circle holds too few about once in fifty times. */
    const double reach = (sqrtf((float)wanted) + 1) * grid->reach_of_one;
    const double wide = reach + grid->drift + ROUNDING_SLACK;
    block->sure_key = reach * reach;
    block->first_row = row_of(grid, point.y - wide);
    block->first_column = column_of(grid, point.x - wide);
    block->rows = row_of(grid, point.y + wide) + 1 - block->first_row;
    block->columns = column_of(grid, point.x + wide) + 1 - block->first_column;
    if (block->rows > MOST_BLOCK_ROWS)
        return false;
    uint32_t cell = grid->starts + block->first_row * grid->columns + block->first_column;
    uint32_t count = 0;
    for (uint32_t row = 0; row < MOST_BLOCK_ROWS; row++) {
        const uint32_t columns = row < block->rows ? block->columns : 0;
        block->spans[row] = (Span){packed->starts[cell], packed->starts[cell + columns]};
        count += block->spans[row].to - block->spans[row].from;
        cell += row + 1 < block->rows ? grid->columns : 0;
    }
    return count <= MOST_IN_BLOCK;
}

/* Fills an empty list, which is short and has no floor, with the best of the block's entities.
 * Returns how many it compared. */
uint32_t aoe_packed_take_nearest(const Columns *columns, const Block *block, Shortlist *best);
