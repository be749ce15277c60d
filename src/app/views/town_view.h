/* The buildings and workers of the RTS. */
#pragma once

#include "app/ui/widgets.h"

/* `record` may be NULL. */
void draw_town(const Ui *ui, const Viewport *viewport, const QueryRecord *record);
