/* Measured costs as charts, and which detector is cheapest for this world. */
#pragma once

#include "app/jobs/chart_timing.h"
#include "app/ui/widgets.h"

typedef struct {
    const Settings *settings;
    const ChartData *data;
} Charts;

/* `side` may be empty, which leaves out the ranking. */
void draw_charts(Ui *ui, const Charts *charts, Rect area, Rect side);
