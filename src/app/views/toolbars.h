/* The buttons round the world. Each function takes its room out of the area. */
#pragma once

#include "app/teach/playback.h"
#include "app/views/controls.h"

void draw_detector_bar(const Ui *ui, const Controls *controls, Rect *area);
void draw_world_bar(const Ui *ui, const Controls *controls, Rect *area);
void draw_view_bar(const Ui *ui, const Controls *controls, Rect *area);

/* Play, step and scrub, for the steps view and the race. */
void draw_transport(const Ui *ui, const Settings *settings, const Playback *playback, Rect *area);

/* `rate` is in frames a second, and 0 until it is measured. */
void draw_status_bar(const Ui *ui, const Controls *controls, Rect *area, double rate);

/* For a view that has nothing to show in this mode: why, and a way out. */
void draw_needs_casts(const Ui *ui, Rect area, const char *reason);
