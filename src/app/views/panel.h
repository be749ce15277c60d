/* The side panel. */
#pragma once

#include "app/ui/widgets.h"

void draw_panel(Ui *ui, Rect area);
