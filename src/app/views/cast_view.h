/* The casts in the world. */
#pragma once

#include "app/views/widgets.h"

/* What lies under the entities. */
void draw_cast_area(const Ui *ui, const Viewport *viewport);

/* What lies over them. */
void draw_cast_edges(const Ui *ui, const Viewport *viewport);
