/* The pseudocode, and the sentence for the current step. */
#pragma once

#include "app/parts/frame.h"

/* The room that the pseudocode needs at least, with the margins of its card. */
Rect code_size(const Ui *ui, const Frame *frame);
void draw_code(const Ui *ui, const Frame *frame, Rect area);

/* Takes its room off the bottom of the area. */
void draw_narration(const Ui *ui, const Frame *frame, Rect *area);
