#include "app/screens/charts/plot.h"

#include "app/parts/detector_colour.h"

#define LEAST_VALUE 1e-3
#define TICKS_WIDTH 52.0F /* of the numbers left of the plot */

aoe_point plot_place(const Plot *plot, Vector value) {
    const Rect frame = plot->frame;
    return (aoe_point){
        frame.x +
            frame.w * (float)range_share((Range){plot->min_x, plot->max_x, true, false}, value.x),
        frame.y + frame.h * (float)(1 - range_share((Range){plot->min_y, plot->max_y,
                                                            plot->linear_top == 0, false},
                                                    value.y))};
}

PlotLine *plot_add_line(Plot *plot, const char *name, Colour colour) {
    plot->lines[plot->line_count] = (PlotLine){.name = name, .colour = colour};
    return &plot->lines[plot->line_count++];
}

static void fit_height(Plot *plot) {
    if (plot->linear_top > 0) {
        plot->min_y = 0;
        plot->max_y = plot->linear_top;
        return;
    }
    double low = INFINITY;
    double high = 0;
    for (const PlotLine *line = plot->lines; line < plot->lines + plot->line_count; line++) {
        for (uint32_t i = 0; i < line->count && !line->is_reference; i++) {
            low = lesser(low, greater(line->points[i].y, LEAST_VALUE));
            high = greater(high, line->points[i].y);
        }
    }
    plot->min_y = high > 0 ? pow(10, floor(log10(low))) : 1;
    plot->max_y = greater(pow(10, ceil(log10(greater(high, LEAST_VALUE)))), plot->min_y * 10);
}

static Label tick_text(double value) {
    return value >= 1e6   ? label("%gM", value / 1e6)
           : value >= 1e4 ? label("%gk", value / 1e3)
                          : short_number(value);
}

static void draw_axes(const Ui *ui, const Plot *plot) {
    const Rect frame = plot->frame;
    const TextStyle style = note_style(ui);
    const Colour rule = faded(ui->theme->line, 0.6F);
    aoe_point last = {-INFINITY,
                      INFINITY}; /* of the ticks with a number; a small plot has room for few */
    for (int32_t power = -3; power <= 10; power++) {
        const double value = pow(10, power);
        const aoe_point at = plot_place(plot, (Vector){value, value});
        if (value >= plot->min_x * 0.999 && value <= plot->max_x * 1.001) {
            canvas_rect(ui->canvas, (Rect){at.x, frame.y, 1, frame.h}, 0, rule);
            if (at.x - last.x > 44)
                canvas_text(ui->canvas, last.x = at.x, frame.y + frame.h + 16,
                            aligned(style, ALIGN_CENTRE), tick_text(value).text);
        }
        if (plot->linear_top == 0 && value >= plot->min_y * 0.999 && value <= plot->max_y * 1.001) {
            canvas_rect(ui->canvas, (Rect){frame.x, at.y, frame.w, 1}, 0, rule);
            if (last.y - at.y > 18)
                canvas_text(ui->canvas, frame.x - 8, last.y = at.y, aligned(style, ALIGN_RIGHT),
                            tick_text(value).text);
        }
    }
    const double step =
        plot->linear_top > 0 ? pow(10, floor(log10(plot->linear_top / 2))) : INFINITY;
    const double stride = plot->linear_top > 8 * step ? 2 * step : step;
    for (uint32_t tick = 0; plot->linear_top > 0 && tick * stride <= plot->linear_top; tick++) {
        const float y = plot_place(plot, (Vector){plot->min_x, tick * stride}).y;
        canvas_rect(ui->canvas, (Rect){frame.x, y, frame.w, 1}, 0, rule);
        if (last.y - y > 18)
            canvas_text(ui->canvas, frame.x - 8, last.y = y, aligned(style, ALIGN_RIGHT),
                        tick_text(tick * stride).text);
    }
}

/* Where the way from one point to the next crosses the top. */
static Vector top_crossing(const Plot *plot, Vector below, Vector above) {
    const double share = plot->linear_top > 0 ? (plot->max_y - below.y) / (above.y - below.y)
                                              : log(plot->max_y / below.y) / log(above.y / below.y);
    return (Vector){below.x * pow(above.x / below.x, share), plot->max_y};
}

/* The last of the line that can be seen. Its first point is within the plot. */
static aoe_point visible_end(const Plot *plot, const PlotLine *line) {
    for (uint32_t i = 1; i < line->count; i++)
        if (line->points[i].y > plot->max_y)
            return plot_place(plot, top_crossing(plot, line->points[i - 1], line->points[i]));
    return plot_place(plot, line->points[line->count - 1]);
}

/* Names a reference that leaves the top far from the margin, where it leaves. One that is never in
 * sight gets no name. False for a line that is to be named in the margin. */
static bool name_in_place(const Ui *ui, const Plot *plot, const PlotLine *line) {
    if (!line->is_reference)
        return false;
    if (line->points[0].y > plot->max_y)
        return true;
    const aoe_point end = visible_end(plot, line);
    if (end.y > plot->frame.y + 1 || end.x > plot->frame.x + plot->frame.w - 90)
        return false;
    canvas_text(ui->canvas, end.x + 6, end.y + 12, bold(TEXT_SMALL, line->colour), line->name);
    return true;
}

/* Each line is named at its end. Names that would collide are pushed apart. */
static void draw_names(const Ui *ui, const Plot *plot) {
    const PlotLine *order[MAX_LINES];
    float heights[MAX_LINES];
    uint32_t count = 0;
    for (const PlotLine *line = plot->lines; line < plot->lines + plot->line_count; line++) {
        if (line->count == 0 || name_in_place(ui, plot, line))
            continue;
        const float height = plot_place(plot, line->points[line->count - 1]).y;
        uint32_t at = count++;
        for (; at > 0 && heights[at - 1] > height; at--) {
            order[at] = order[at - 1];
            heights[at] = heights[at - 1];
        }
        order[at] = line;
        heights[at] = height;
    }
    for (uint32_t i = 1; i < count; i++)
        heights[i] = fmaxf(heights[i], heights[i - 1] + 18);
    float lowest = plot->frame.y + plot->frame.h;
    for (uint32_t i = count; i-- > 0;) {
        lowest = fminf(lowest, heights[i]);
        canvas_text(ui->canvas, plot->frame.x + plot->frame.w + 10, lowest,
                    bold(TEXT_SMALL, order[i]->colour), order[i]->name);
        canvas_text(ui->canvas, plot->frame.x + plot->frame.w + 160, lowest,
                    aligned(plain(TEXT_SMALL, order[i]->colour), ALIGN_RIGHT), order[i]->note);
        lowest -= 18;
    }
}

static void draw_dashes(const Ui *ui, aoe_point from, aoe_point to, Colour colour) {
    const Vector way = minus(vector_of(to), vector_of(from));
    const uint32_t dashes = (uint32_t)greater(length_of(way) / 11, 1);
    for (uint32_t i = 0; i < dashes; i++)
        canvas_line(ui->canvas, point_of(plus(vector_of(from), times(way, (double)i / dashes))),
                    point_of(plus(vector_of(from), times(way, (i + 0.45) / dashes))), 1.6F, colour);
}

/* A line ends where it leaves the top. */
static void draw_line(const Ui *ui, const Plot *plot, const PlotLine *line) {
    for (uint32_t i = 0; i < line->count; i++) {
        const Vector before = line->points[i > 0 ? i - 1 : 0];
        Vector point = line->points[i];
        if (before.y > plot->max_y)
            return;
        const bool leaves = point.y > plot->max_y;
        if (leaves)
            point = top_crossing(plot, before, point);
        const aoe_point at = plot_place(plot, point);
        if (i > 0 && line->is_reference)
            draw_dashes(ui, plot_place(plot, before), at, line->colour);
        else if (i > 0)
            canvas_line(ui->canvas, plot_place(plot, before), at, 2.5F, line->colour);
        if (line->has_dots && !leaves)
            canvas_ring(ui->canvas, at, 0, 4, line->colour);
    }
}

/* Takes their room off the area. */
static void draw_axis_names(const Ui *ui, Rect *area, const Plot *plot, float names_width) {
    const TextStyle style = bold(TEXT_SMALL, ui->theme->text);
    const TextStyle notes = aligned(note_style(ui), ALIGN_RIGHT);
    Rect top = cut_top(area, 26);
    const float taken = ui_text(ui, top, style, plot->y_name);
    if (plot->notes_name && taken + GAP + ui_width(ui, notes, plot->notes_name) > top.w)
        top = cut_top(area, 20);
    if (plot->notes_name)
        ui_text(ui, top, notes, plot->notes_name);
    Rect foot = cut_bottom(area, ui_paragraph_height(ui, area->w, style, plot->x_name) + 2);
    const float middle = (TICKS_WIDTH + foot.w - names_width) / 2;
    cut_left(&foot, fmaxf(middle - ui_width(ui, style, plot->x_name) / 2, 0));
    ui_paragraph(ui, &foot, style, plot->x_name);
}

void draw_plot(const Ui *ui, Rect area, Plot *plot) {
    const float names_width = plot->notes_name ? 160 : 108;
    draw_axis_names(ui, &area, plot, names_width);
    plot->frame =
        (Rect){area.x + TICKS_WIDTH, area.y + 10, fmaxf(area.w - TICKS_WIDTH - names_width, 20),
               fmaxf(area.h - 10 - 27, 20)};
    fit_height(plot);
    draw_axes(ui, plot);
    for (uint32_t i = 0; i < plot->line_count; i++)
        draw_line(ui, plot, &plot->lines[i]);
    draw_names(ui, plot);
}

PlotLine *plot_add_detector(const Ui *ui, Plot *plot, uint32_t detector, bool has_dots) {
    PlotLine *line =
        plot_add_line(plot, detector_info(detector)->title, detector_colour(ui->theme, detector));
    line->has_dots = has_dots;
    return line;
}
