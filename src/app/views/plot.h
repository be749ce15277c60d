/* Log-log axes, and lines on them. */
#pragma once

#include "app/ui/widgets.h"
#include "core/inspect.h"

enum { MAX_LINE_POINTS = 32 };

typedef struct {
    Vector points[MAX_LINE_POINTS];
    uint32_t count;
    const char *name;
    Colour colour;
    bool has_dots; /* each point was measured, not worked out */
} PlotLine;

typedef struct {
    const char *x_name, *y_name;
    double min_x, max_x;
    PlotLine lines[MAX_DETECTORS];
    uint32_t line_count;

    Rect frame; /* these are set by draw_plot */
    double min_y, max_y;
} Plot;

void draw_plot(const Ui *ui, Rect area, Plot *plot);

/* Where a value lies on the canvas. */
aoe_point plot_place(const Plot *plot, Vector value);
