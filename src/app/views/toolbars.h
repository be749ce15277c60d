/* The buttons round the world. Each function takes its room out of the area. */
#pragma once

#include "app/ui/widgets.h"

void draw_detector_bar(const Ui *ui, Rect *area);
void draw_world_bar(const Ui *ui, Rect *area);
void draw_view_bar(const Ui *ui, Rect *area);

/* Play, step and scrub, for the steps view and the race. */
void draw_transport(const Ui *ui, Rect *area);
void draw_status_bar(const Ui *ui, Rect *area);

/* For a view that has nothing to show in this mode: why, and a way out. */
void draw_needs_casts(const Ui *ui, Rect area, const char *reason);
