/* Short messages over the top of the world. */
#pragma once

#include "app/ui/widgets.h"

void draw_notices(const Ui *ui, Rect area);
