#include "app/screens/charts/plot.h"

#include "app/parts/detector_colour.h"

#define LEAST_VALUE 1e-3
#define TICKS_WIDTH 52.0F /* of the numbers left of the plot */

enum { ROUND_VALUES = 42, FEW_LINES = 5 };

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

/* 1, 2, 5, 10, 20 and so on, from LEAST_VALUE up. */
static double round_value(uint32_t position) {
    static const double digits[] = {1, 2, 5};
    const uint32_t power = position / COUNT_OF(digits);
    return LEAST_VALUE * digits[position % COUNT_OF(digits)] * pow(10, power);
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
    uint32_t first = 0;
    while (first < ROUND_VALUES && round_value(first + 1) <= (high > 0 ? low : 1))
        first++;
    uint32_t last = first + 3;
    while (last < ROUND_VALUES && round_value(last) < high)
        last++;
    plot->min_y = round_value(first);
    plot->max_y = round_value(last);
}

static Label tick_text(double value) {
    return value >= 1e6   ? label("%gM", value / 1e6)
           : value >= 1e4 ? label("%gk", value / 1e3)
                          : short_number(value);
}

static bool lies_within(double value, double least, double most) {
    return value >= least * 0.999 && value <= most * 1.001;
}

/* A small plot has room for few numbers. */
static void draw_x_axis(const Ui *ui, const Plot *plot) {
    const Rect frame = plot->frame;
    float numbered = -INFINITY;
    for (uint32_t position = 0; position <= ROUND_VALUES; position += 3) {
        const double value = round_value(position);
        if (!lies_within(value, plot->min_x, plot->max_x))
            continue;
        const float x = plot_place(plot, (Vector){value, plot->min_y}).x;
        canvas_rect(ui->canvas, (Rect){x, frame.y, 1, frame.h}, 0, faded(ui->theme->line, 0.6F));
        if (x - numbered <= 44)
            continue;
        canvas_text(ui->canvas, x, frame.y + frame.h + 18, aligned(note_style(ui), ALIGN_CENTRE),
                    tick_text(value).text);
        numbered = x;
    }
}

/* `numbered` is the height of the last rule that got a number. */
static void draw_rule(const Ui *ui, const Plot *plot, double value, float *numbered) {
    const Rect frame = plot->frame;
    const float y = plot_place(plot, (Vector){plot->min_x, value}).y;
    canvas_rect(ui->canvas, (Rect){frame.x, y, frame.w, 1}, 0, faded(ui->theme->line, 0.6F));
    if (*numbered - y <= 18)
        return;
    canvas_text(ui->canvas, frame.x - 8, y, aligned(note_style(ui), ALIGN_RIGHT),
                tick_text(value).text);
    *numbered = y;
}

static void draw_y_axis(const Ui *ui, const Plot *plot) {
    float numbered = INFINITY;
    if (plot->linear_top > 0) {
        const double step = pow(10, floor(log10(plot->linear_top / 2)));
        const double stride = plot->linear_top > 8 * step ? 2 * step : step;
        for (uint32_t tick = 0; tick * stride <= plot->linear_top; tick++)
            draw_rule(ui, plot, tick * stride, &numbered);
        return;
    }
    const uint32_t stride = plot->max_y > 101 * plot->min_y ? 3 : 1;
    for (uint32_t position = 0; position <= ROUND_VALUES; position += stride)
        if (lies_within(round_value(position), plot->min_y, plot->max_y))
            draw_rule(ui, plot, round_value(position), &numbered);
}

/* Where the way from one point to the next crosses the top. */
static Vector top_crossing(const Plot *plot, Vector below, Vector above) {
    const double share = plot->linear_top > 0 ? (plot->max_y - below.y) / (above.y - below.y)
                                              : log(plot->max_y / below.y) / log(above.y / below.y);
    return (Vector){below.x * pow(above.x / below.x, share), plot->max_y};
}

/* The position of the first point that lies over the top, or else the count. */
static uint32_t first_over_top(const Plot *plot, const PlotLine *line) {
    uint32_t position = 0;
    while (position < line->count && line->points[position].y <= plot->max_y * 1.001)
        position++;
    return position;
}

/* The last of the line that can be seen. For one that is never in sight, it is the top left. */
static aoe_point visible_end(const Plot *plot, const PlotLine *line) {
    const uint32_t over = first_over_top(plot, line);
    if (over == 0 || over == line->count)
        return plot_place(plot, line->points[over == 0 ? 0 : over - 1]);
    return plot_place(plot, top_crossing(plot, line->points[over - 1], line->points[over]));
}

/* Their ends hold once the plot has its frame. A reference that is never in sight gets no name. */
static LineNames names_of(const Plot *plot, float size) {
    LineNames names = {.size = size, .usual_note = plot->notes_name ? "+0.11" : ""};
    for (const PlotLine *line = plot->lines; line < plot->lines + plot->line_count; line++) {
        const uint32_t over = first_over_top(plot, line);
        if (line->count > 0 && (over > 0 || !line->is_reference))
            names.at[names.count++] =
                (LineName){line->name,         line->note,         line->colour,
                           line->is_reference, over < line->count, visible_end(plot, line)};
    }
    return names;
}

static void draw_dashes(const Ui *ui, aoe_point from, aoe_point to, Colour colour) {
    const Vector way = minus(vector_of(to), vector_of(from));
    const uint32_t dashes = (uint32_t)greater(length_of(way) / 11, 1);
    for (uint32_t i = 0; i < dashes; i++)
        canvas_line(ui->canvas, point_of(plus(vector_of(from), times(way, (double)i / dashes))),
                    point_of(plus(vector_of(from), times(way, (i + 0.45) / dashes))), 1.6F, colour);
}

/* A line ends where it leaves the top. */
static void draw_line(const Ui *ui, const Plot *plot, const PlotLine *line, float width) {
    const uint32_t over = first_over_top(plot, line);
    for (uint32_t i = 0; over > 0 && i <= over && i < line->count; i++) {
        const Vector before = line->points[i > 0 ? i - 1 : 0];
        Vector point = line->points[i];

        const bool leaves = i == over;
        if (leaves)
            point = top_crossing(plot, before, point);
        const aoe_point at = plot_place(plot, point);
        if (i > 0 && line->is_reference)
            draw_dashes(ui, plot_place(plot, before), at, line->colour);
        else if (i > 0)
            canvas_line(ui->canvas, plot_place(plot, before), at, width, line->colour);
        if (line->has_dots && !leaves)
            canvas_ring(ui->canvas, at, 0, width + 1.5F, line->colour);
    }
}

/* Takes their room off the area. */
static void draw_axis_names(const Ui *ui, Rect *area, const Plot *plot, float margin) {
    const TextStyle style = bold(TEXT_SMALL, ui->theme->text);
    const TextStyle notes = aligned(note_style(ui), ALIGN_RIGHT);
    Rect top = cut_top(area, 26);
    const float taken = ui_text(ui, top, style, plot->y_name);
    if (plot->notes_name && taken + GAP + ui_width(ui, notes, plot->notes_name) > top.w)
        top = cut_top(area, 20);
    if (plot->notes_name)
        ui_text(ui, top, notes, plot->notes_name);
    Rect foot = cut_bottom(area, ui_paragraph_height(ui, area->w, style, plot->x_name) + 2);
    const float middle = (TICKS_WIDTH + foot.w - margin) / 2;
    cut_left(&foot, fmaxf(middle - ui_width(ui, style, plot->x_name) / 2, 0));
    ui_paragraph(ui, &foot, style, plot->x_name);
}

/* Few lines in a large area are drawn heavier, for the back row. */
static bool is_roomy(const Plot *plot, Rect area) {
    uint32_t measured = 0;
    for (uint32_t i = 0; i < plot->line_count; i++)
        measured += !plot->lines[i].is_reference;
    return measured <= FEW_LINES && area.w > 560 && area.h > 140 + 24 * (float)plot->line_count;
}

void draw_plot(const Ui *ui, Rect area, Plot *plot) {
    const bool is_heavy = is_roomy(plot, area);
    fit_height(plot);
    LineNames names = names_of(plot, is_heavy ? 21 : TEXT_SMALL);
    const float margin = names_width(ui, &names);
    draw_axis_names(ui, &area, plot, margin);
    cut_top(&area, 10 + plot->headroom + names_height(&names));
    plot->frame = (Rect){area.x + TICKS_WIDTH, area.y, fmaxf(area.w - TICKS_WIDTH - margin, 20),
                         fmaxf(area.h - 29, 20)};
    draw_x_axis(ui, plot);
    draw_y_axis(ui, plot);
    for (uint32_t i = 0; i < plot->line_count; i++)
        draw_line(ui, plot, &plot->lines[i], is_heavy ? 4 : 2.5F);
    names = names_of(plot, names.size);
    draw_line_names(ui, &names, plot->frame, area.x + area.w);
}

PlotLine *plot_add_detector(const Ui *ui, Plot *plot, uint32_t detector, bool has_dots) {
    PlotLine *line =
        plot_add_line(plot, detector_info(detector)->title, detector_colour(ui->theme, detector));
    line->has_dots = has_dots;
    return line;
}
