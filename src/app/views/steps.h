/* One cast or one build, step by step. */
#pragma once

#include "app/ui/widgets.h"

void draw_steps(Ui *ui, Rect area, Rect side);
