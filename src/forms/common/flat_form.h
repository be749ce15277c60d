/* What the forms share whose cells do not lie inside each other. */
#pragma once

#include "app/parts/map/structure_view.h"

#define LEAST_NUMBERED 70.0F /* the width of a cell that shows its key */

extern const Plural cells_visited;

/* For many small cells. Neighbours that nothing is asked of share a node. */
void outline_array(Outline *outline, const aoe_index *index, OutlineRequest request);
/* For a few long lists, each of which has a node. */
void outline_lists(Outline *outline, const aoe_index *index, OutlineRequest request);
void outline_half_built_flat(Replay *replay, const Outline *whole);

void draw_rows_of_cells(const WorldView *view, const CellLines *lines);
/* In each cell that is large enough, what the structure finds it by. */
void draw_cell_keys(const WorldView *view, Label (*key_of)(const Cell *cell));

/* "3,2" */
Label column_and_row(const Cell *cell);

/* The members of a FormType whose search reads stretches of cells, and frames each on the map. */
#define STRETCHES_OF_CELLS                                                                         \
    .outline = outline_lists, .outline_half_built = outline_half_built_flat,                       \
    .reads_stretches = true, .shaded_events = ON(EVENT_ENTER), .draw_lines = draw_rows_of_cells,   \
    .draw_entered = frame_entered_cells
