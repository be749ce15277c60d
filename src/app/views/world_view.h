/* The world as one detector sees it. */
#pragma once

#include "app/ui/widgets.h"

void draw_world(Ui *ui, Rect area, uint32_t detector);

/* What the markers mean, on one line. */
void draw_legend(const Ui *ui, Rect area);
