/* The charts view: the chosen chart, and the choice of the others. */
#pragma once

#include "app/parts/sliders.h"
#include "app/screens/charts/chart_type.h"

const ChartType *chart_type(Chart chart);

/* In less room the chart scrolls. */
float least_chart_height(const Ui *ui, const Charts *charts);
void draw_charts(Ui *ui, const Charts *charts, Rect area);

/* In ranking_view.c: the list of the cheapest detectors, and what its frame is made of. */
void draw_ranking(Ui *ui, const Charts *charts, Rect side);
Sliders frame_sliders(const Settings *settings);
