/* What stands beside the horde: its frame rate, a card for each detector, and the count. */
#pragma once

#include "app/parts/frame.h"

/* As in MapLayout. */
void draw_horde_panel(Ui *ui, const Frame *frame, Rect *area);
