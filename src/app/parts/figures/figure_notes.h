/* What stands beside the figures: details of the chosen detector, its history of samples, and
 * whether the answers agree. Each function takes its room off the top of the area. */
#pragma once

#include "app/parts/mode_view.h"
#include "app/teach/live_figures.h"

#define HISTORY_HEIGHT 60.0F

void draw_history(const Ui *ui, const QueryResult *result, Rect *area);
float details_height(const Ui *ui, const QueryResult *result, float width);
void draw_details(const Ui *ui, const QueryResult *result, Rect *area);
void draw_remark(const Ui *ui, Remark remark, Rect *area);

/* Whether all detectors gave brute force's answer. */
void draw_verdict(const Ui *ui, const QueryResult *result, Rect *area);

/* Call where a time is drawn. If other programs got in its way, the status line of a window says
 * so, and an export tells the person who makes it. */
void note_machine_load(const Ui *ui, MachineLoad load);
