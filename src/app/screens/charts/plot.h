/* Axes, logarithmic unless told otherwise, and lines on them. */
#pragma once

#include "app/screens/charts/line_names.h"

enum { MAX_LINE_POINTS = 32 };

typedef struct {
    Vector points[MAX_LINE_POINTS];
    uint32_t count;
    const char *name;
    char note[12];     /* after its name */
    bool is_reference; /* it is dashed, and does not stretch the axes */
    Colour colour;
    bool has_dots; /* each point was measured, not worked out */
} PlotLine;

typedef struct {
    const char *x_name, *y_name;
    double min_x, max_x;
    double linear_top; /* unless it is 0, y runs evenly from 0 to this */
    const char *notes_name;
    float headroom; /* that is left free over the frame */
    PlotLine lines[MAX_LINES];
    uint32_t line_count;

    Rect frame; /* these are set by draw_plot */
    double min_y, max_y;
} Plot;

PlotLine *plot_add_line(Plot *plot, const char *name, Colour colour);
PlotLine *plot_add_detector(const Ui *ui, Plot *plot, uint32_t detector, bool has_dots);
void draw_plot(const Ui *ui, Rect area, Plot *plot);

/* Where a value lies on the canvas. */
aoe_point plot_place(const Plot *plot, Vector value);
