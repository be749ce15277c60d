/* The side panel. */
#pragma once

#include "app/views/widgets.h"

void draw_panel(Ui *ui, Rect area);
