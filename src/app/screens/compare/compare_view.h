/* Two to four detectors side by side, on one world with one cast and one camera. */
#pragma once

#include "app/parts/frame.h"

/* It fills the room. On a phone it may take more off the top than there is. */
void draw_compare(Ui *ui, const Frame *frame, Rect *room);
