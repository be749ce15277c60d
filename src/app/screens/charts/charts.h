/* The charts view: the chosen chart, and the choice of the others. */
#pragma once

#include "app/screens/charts/chart_type.h"

const ChartType *chart_type(Chart chart);
/* 0 unless the screen is so small that the chart may have to scroll. */
float least_chart_height(const Ui *ui, Chart chart);
void draw_charts(Ui *ui, const Charts *charts, Rect area);
/* The list of the cheapest detectors, in ranking_view.c. */
void draw_ranking(Ui *ui, const Charts *charts, Rect side);
