/* Morton codes. The world is halved `level` times each way, and a square's code takes its bits in
 * turn from its row and its column. Counting through the codes draws a Z within each quadrant.
 *
 *              column  00 01 10 11
 *             row 00    0  1  4  5          row      1 0
 *                 01    2  3  6  7          column    1 1
 *                 10    8  9 12 13          code     1101 = 13
 *                 11   10 11 14 15
 */
#pragma once

#include "core/box.h"

typedef struct {
    uint32_t column, row;
    uint32_t level;
} Square;

/* Puts a 0 in front of each bit: 111 becomes 010101. Each line halves the groups of bits. */
static inline uint64_t spread_bits(uint32_t number) {
    uint64_t bits = number;
    bits = (bits | bits << 16) & 0x0000FFFF0000FFFFU;
    bits = (bits | bits << 8) & 0x00FF00FF00FF00FFU;
    bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0FU;
    bits = (bits | bits << 2) & 0x3333333333333333U;
    return (bits | bits << 1) & 0x5555555555555555U;
}

static inline uint64_t morton_code(Square square) {
    return spread_bits(square.row) << 1 | spread_bits(square.column);
}

/* Which of 2^level equal parts holds the place. One outside belongs to the nearest part. */
static inline uint32_t part_along(double low, double high, uint32_t level, double place) {
    const uint32_t parts = 1U << level;
    const double share = high > low ? (place - low) / (high - low) : 0;
    return (uint32_t)clamped(share * parts, 0, parts - 1);
}

static inline Square square_at(aoe_bounds world, uint32_t level, double x, double y) {
    return (Square){part_along(world.min_x, world.max_x, level, x),
                    part_along(world.min_y, world.max_y, level, y), level};
}

/* The quadrants are numbered from 0 to 3, in the order of their codes. */
static inline Square quadrant_of_square(Square square, uint32_t quadrant) {
    return (Square){2 * square.column + quadrant % 2, 2 * square.row + quadrant / 2,
                    square.level + 1};
}

/* The square that holds this one, so many levels up. */
static inline Square square_above(Square square, uint32_t levels) {
    return (Square){square.column >> levels, square.row >> levels, square.level - levels};
}

static inline Box box_of_square(aoe_bounds world, Square square) {
    const double width = ((double)world.max_x - world.min_x) / (1U << square.level);
    const double height = ((double)world.max_y - world.min_y) / (1U << square.level);
    const double left = world.min_x + square.column * width;
    const double top = world.min_y + square.row * height;
    return (Box){left, top, left + width, top + height};
}
