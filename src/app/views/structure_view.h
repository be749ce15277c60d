/* A detector's cells. */
#pragma once

#include "app/ui/widgets.h"

/* `entered` are tinted, under the lines of all `cells`. */
void draw_structure(const Ui *ui, const Viewport *viewport, uint32_t detector,
                    const QueryRecord *record);

/* The keys of buckets that are large enough, and the name of the box under the pointer. */
void draw_cell_names(const Ui *ui, const Viewport *viewport, uint32_t detector,
                     const QueryRecord *record);

/* Text on a plate, centred on a point but kept inside the area. */
void draw_tag(const Ui *ui, Rect area, aoe_point centre, const char *text, Colour edge);
