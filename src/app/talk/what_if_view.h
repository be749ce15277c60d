/* Every control of the experiment, for the question from the room. */
#pragma once

#include "app/parts/frame.h"

/* Takes their room off the area, as far as they have slid in: off its bottom, or if it is wide off
 * its right. They are drawn last, so that they are what scrolls. */
Rect cut_what_if(const Ui *ui, const Frame *frame, Rect *area);
void draw_what_if(Ui *ui, const Frame *frame, Rect place);
