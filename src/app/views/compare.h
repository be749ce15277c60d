/* Two to four detectors side by side, on one world with one cast and one camera. */
#pragma once

#include "app/ui/widgets.h"
#include "app/views/map.h"

void draw_compare(Ui *ui, const Map *map, Rect area);
