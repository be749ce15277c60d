/* The measured numbers: large counters, the history of samples, and the table of all detectors.
 * Each function takes its room off the top of the area. */
#pragma once

#include "app/views/widgets.h"

void draw_counters(const Ui *ui, Rect *area, uint32_t detector, float size);
void draw_history(const Ui *ui, Rect *area);
void draw_details(const Ui *ui, Rect *area);
void draw_table(const Ui *ui, Rect *area, float row_height);

/* Each detector's time for a frame, against the budget. */
void draw_budget(const Ui *ui, Rect *area, float row_height);

/* Whether all detectors gave brute force's answer. */
void draw_verdict(const Ui *ui, Rect *area);
