/* A large array at a glance: all of it, wrapped into lines, with the cells that are read lit. */
#pragma once

#include "app/parts/diagrams/diagram_parts.h"

typedef struct {
    uint32_t cells;      /* from number 0 on */
    uint32_t row_length; /* a line holds whole rows of this many */
    /* These have two blanks: how many of all the cells. */
    const char *are_read, *are_used;
} ArrayShape;

/* Takes what it needs from the top of the area. Returns where it has drawn the cell `focus`. */
Rect draw_array_overview(const Diagram *diagram, Rect *area, ArrayShape shape, uint32_t focus);
