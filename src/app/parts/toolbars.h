/* The buttons round the picture. Each function takes its room out of the area. */
#pragma once

#include "app/parts/sliders.h"
#include "app/ui/bar.h"

void draw_bar_at_bottom(const Ui *ui, const Bar *bar, Rect *area);

/* The controls that a slide keeps while it is presented. */
void draw_slide_controls(const Ui *ui, const Frame *frame, Rect *area, bool has_sliders);

/* Play, step and scrub, for the steps view and the race. */
void draw_transport(const Ui *ui, const Settings *settings, const Playback *playback, Rect *area);
