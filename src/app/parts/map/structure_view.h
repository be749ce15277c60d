/* What a form draws its cells on the map with. */
#pragma once

#include "app/parts/map/world_parts.h"

/* A detector's cells, and how their lines are drawn. While one detector fades into another, they
 * are not those of the view's record. */
typedef struct CellLines {
    Cells cells;
    const DetectorInfo *info;
    Colour colour;
    Viewport viewport;
    float opacity;
    Cells entered; /* so far */
} CellLines;

/* For the lines of a cell that takes this area. The strength is from 0 to 1. */
Colour line_colour(const WorldView *view, const CellLines *lines, Rect area, float strength);
/* For filling a cell. */
Colour tint_of(const WorldView *view, Colour colour, float strength);

/* As stride_for(), of the frames of these cells. */
uint32_t stride_of_cells(const WorldView *view, Cells cells, bool are_filled);

/* The leaves that the search has entered so far. */
void frame_entered_cells(const WorldView *view);
