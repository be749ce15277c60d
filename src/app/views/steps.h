/* One cast or one build, step by step. */
#pragma once

#include "app/ui/widgets.h"
#include "app/views/map.h"

void draw_steps(Ui *ui, const Map *map, Rect area, Rect side);
