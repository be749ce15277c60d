/* Measured costs as charts, and which detector is cheapest for this world. */
#pragma once

#include "app/ui/widgets.h"

/* `side` may be empty, which leaves out the ranking. */
void draw_charts(Ui *ui, Rect area, Rect side);
