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
    uint32_t count;              /* of its entities */
    double sure_key; /* all of the grid's entities with at most this key lie in the block */
} Block;

/* Finds the block that is likely to hold all that a new search wants, unless it would be large. */
static inline bool find_block(const Packed *packed, const Grid *grid, const Seek *seek,
                              Block *block) {
    const Vector point = seek->from;
    /* So wide a circle holds too few about once in fifty times. */
    double reach = (sqrtf((float)seek->best.room) + 1) * grid->reach_of_one;
    block->sure_key = reach * reach;
    if (seek->best.ceiling.key < block->sure_key) { /* its range is shorter */
        block->sure_key = seek->best.ceiling.key;
        reach = sqrt(block->sure_key);
    }
    const double wide = reach + grid->drift + ROUNDING_SLACK;
    block->first_row = row_of(grid, point.y - wide);
    block->first_column = column_of(grid, point.x - wide);
    block->rows = row_of(grid, point.y + wide) + 1 - block->first_row;
    block->columns = column_of(grid, point.x + wide) + 1 - block->first_column;
    if (block->rows > MOST_BLOCK_ROWS)
        return false;
    uint32_t cell = grid->starts + block->first_row * grid->columns + block->first_column;
    block->count = 0;
    for (uint32_t row = 0; row < MOST_BLOCK_ROWS; row++) {
        const uint32_t columns = row < block->rows ? block->columns : 0;
        block->spans[row] = (Span){packed->starts[cell], packed->starts[cell + columns]};
        block->count += block->spans[row].to - block->spans[row].from;
        cell += row + 1 < block->rows ? grid->columns : 0;
    }
    return block->count <= MOST_IN_BLOCK;
}

/* Offers the span's entities to a search for the nearest that has no floor, walls or tracer. */
void aoe_packed_offer(const Columns *columns, Span span, Seek *seek);

/* The same for a block, to a list that is still empty. */
void aoe_packed_offer_block(const Columns *columns, const Block *block, Seek *seek);
