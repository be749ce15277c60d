/* The paper's overlay: the detectors' cards, or else the chosen one's figures and a table. */
#pragma once

#include "app/parts/sliders.h"

/* It fills the area. Within something that scrolls, it takes as much off the top as it needs. */
void draw_panel(Ui *ui, const Frame *frame, Rect *area);

/* The height that it needs on a presented slide. */
float audience_panel_height(const Ui *ui, const Frame *frame);

/* The table alone, or the budget. Both give 0 and draw nothing where it is not to be shown. */
float table_height(const Ui *ui, const Frame *frame);
void draw_listing(const Ui *ui, const Frame *frame, Rect *area);
