/* The strip at the bottom: messages, or else the legend and a hint. Nothing here covers the world.
 */
#pragma once

#include "app/parts/frame.h"
#include "app/state/question.h"

/* Takes its room off the bottom of the area. While presenting, that is none unless it has news. */
void draw_status_line(const Ui *ui, const Frame *frame, const Status *status, Rect *area);
