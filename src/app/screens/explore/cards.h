/* A card for each detector, with its figures. The chosen one also explains itself. */
#pragma once

#include "app/parts/frame.h"

/* The diagram takes their place, and a slide has plain figures. */
static inline bool has_cards(const Frame *frame) {
    return !has_diagram(frame->settings) && !frame->is_editable;
}

/* Takes their room off the top of the area. They grow to use it, but leave `spare` of it. */
void draw_cards(Ui *ui, const Frame *frame, Rect *area, float spare);
