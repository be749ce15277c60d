#include "app/views/plot.h"

#define LEAST_VALUE 1e-3

aoe_point plot_place(const Plot *plot, Vector value) {
    const Rect frame = plot->frame;
    return (aoe_point){
        frame.x +
            frame.w * (float)range_share((Range){plot->min_x, plot->max_x, true, false}, value.x),
        frame.y + frame.h * (float)(1 - range_share((Range){plot->min_y, plot->max_y, true, false},
                                                    value.y))};
}

static void fit_height(Plot *plot) {
    double low = INFINITY;
    double high = 0;
    for (const PlotLine *line = plot->lines; line < plot->lines + plot->line_count; line++) {
        for (uint32_t i = 0; i < line->count; i++) {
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
    const TextStyle style = plain(TEXT_SMALL, ui->theme->muted);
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
        if (value >= plot->min_y * 0.999 && value <= plot->max_y * 1.001) {
            canvas_rect(ui->canvas, (Rect){frame.x, at.y, frame.w, 1}, 0, rule);
            if (last.y - at.y > 18)
                canvas_text(ui->canvas, frame.x - 8, last.y = at.y, aligned(style, ALIGN_RIGHT),
                            tick_text(value).text);
        }
    }
    canvas_text(ui->canvas, frame.x + frame.w / 2, frame.y + frame.h + 37,
                aligned(bold(TEXT_SMALL, ui->theme->text), ALIGN_CENTRE), plot->x_name);
}

/* Each line is named at its end. Names that would collide are pushed apart. */
static void draw_names(const Ui *ui, const Plot *plot) {
    const PlotLine *order[MAX_DETECTORS];
    float heights[MAX_DETECTORS];
    uint32_t count = 0;
    for (const PlotLine *line = plot->lines; line < plot->lines + plot->line_count; line++) {
        if (line->count == 0)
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
        lowest -= 18;
    }
}

void draw_plot(const Ui *ui, Rect area, Plot *plot) {
    ui_text(ui, cut_top(&area, 26), bold(TEXT_SMALL, ui->theme->text), plot->y_name);
    plot->frame =
        (Rect){area.x + 52, area.y + 10, fmaxf(area.w - 52 - 108, 20), fmaxf(area.h - 10 - 50, 20)};

    fit_height(plot);
    draw_axes(ui, plot);
    for (const PlotLine *line = plot->lines; line < plot->lines + plot->line_count; line++) {
        for (uint32_t i = 0; i < line->count; i++) {
            const aoe_point at = plot_place(plot, line->points[i]);
            if (i > 0)
                canvas_line(ui->canvas, plot_place(plot, line->points[i - 1]), at, 2.5F,
                            line->colour);
            if (line->has_dots)
                canvas_ring(ui->canvas, at, 0, 4, line->colour);
        }
    }
    draw_names(ui, plot);
}
