/* The buildings and workers of the RTS. */
#pragma once

#include "app/ui/widgets.h"

/* `sight` may be NULL. */
void draw_town(const Ui *ui, const Viewport *viewport, const Sight *sight);
