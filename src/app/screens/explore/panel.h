/* The paper's overlay: the detectors' cards, or on a slide their figures alone. */
#pragma once

#include "app/parts/sliders.h"

/* It fills the area. Within something that scrolls, it takes as much off the top as it needs. */
void draw_panel(Ui *ui, const Frame *frame, Rect *area);

/* The most that it can use on a presented slide. */
float slide_panel_height(const Ui *ui, const Frame *frame);
