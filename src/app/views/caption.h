#pragma once

#include "app/views/widgets.h"

/* Takes its room off the top of the area, if there is a title or a caption. */
void draw_caption(const Ui *ui, Rect *area);
