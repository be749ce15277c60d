/* The sliders and buttons of the panel's tabs. Each takes its room off the top of the area. */
#pragma once

#include "app/ui/bar.h"

void draw_main_sliders(const Ui *ui, Rect *area);
void draw_cast_controls(const Ui *ui, Rect *area);
void draw_world_controls(const Ui *ui, Rect *area);
void draw_scene_controls(const Ui *ui, Rect *area);
