/* The bars above and below the picture while no slide is presented. */
#pragma once

#include "app/parts/frame.h"

/* Takes their room out of the area. */
void draw_workbench_bars(const Ui *ui, const Frame *frame, Rect *area);

/* The same for a screen that covers the page, which has one bar only. */
void draw_tab_bar(const Ui *ui, const Frame *frame, Rect *area);
