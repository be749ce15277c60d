/* What the sentence of a step, or of "Why this one?", speaks of. The map and the diagram both take
 * it from here, so that they mark the same things. */
#pragma once

#include "app/parts/frame.h"

enum { MAX_PARTS = 4 };

/* A cell that is missing is zeroed, and so has no place. */
typedef struct {
    Cell step_cell;        /* with a split, it holds all the parts */
    Cell parts[MAX_PARTS]; /* that the step's split has made */
    uint32_t part_count;
    Cell pointed_cell;
} Highlight;

/* The replay is NULL unless the record is being replayed. */
Highlight highlight_of(const Frame *frame, const QueryRecord *record, const Replay *replay);

/* Whether a cell is pointed at. Its number is of the finished structure, and means nothing while a
 * change is under way. */
bool points_at_cell(const Frame *frame, const QueryRecord *record, const Replay *replay);

/* The step's cell if there is one, and else the one that is pointed at. */
static inline const Cell *main_cell(const Highlight *highlight) {
    return has_place(&highlight->step_cell) ? &highlight->step_cell : &highlight->pointed_cell;
}

/* The position of a cell among the parts, or `part_count` if it is none of them. */
static inline uint32_t find_part(const Highlight *highlight, uint32_t number) {
    uint32_t position = 0;
    while (position < highlight->part_count && highlight->parts[position].number != number)
        position++;
    return position;
}

/* Parts that share a side differ in colour. */
static inline Colour colour_of_part(const Theme *theme, uint32_t position) {
    enum { BLUE = 1, ORANGE = 5 };
    return series_colour(theme, position == 1 || position == 2 ? ORANGE : BLUE);
}
