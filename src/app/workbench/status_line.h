/* The strip at the bottom: a message, or else what the last change did, the legend and a hint. */
#pragma once

#include "app/parts/frame.h"

/* Takes its room off the bottom of the area. That is the same with and without a message, so that
 * the picture stays put. Only one of more than two lines takes more, or on a phone lies over what
 * is above it. */
Rect cut_status_line(const Ui *ui, const Frame *frame, Rect *area);

/* Call once the screen is drawn. */
void draw_status_line(const Ui *ui, const Frame *frame, Rect strip);
