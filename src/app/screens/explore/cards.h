/* A card for each detector, with its figures. The chosen one also explains itself. */
#pragma once

#include "app/parts/frame.h"

/* Cards hold the first set of figures. The other sets, and a frame's budget, need the table. */
static inline bool has_cards(const Frame *frame) {
    const Settings *settings = frame->settings;
    return !has_diagram(settings) && !frame->is_editable && frame->appearance->columns == 0 &&
           settings->panel != PANEL_CASTS && settings->shows_table &&
           settings->big_figure == BIG_ALL;
}

/* Takes their room off the top of the area. They grow to use it, but leave `spare` of it. */
void draw_cards(Ui *ui, const Frame *frame, Rect *area, float spare);
