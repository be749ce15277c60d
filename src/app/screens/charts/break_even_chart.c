/* The cost of a frame against the number of casts in it. */
#include "app/parts/detector_colour.h"
#include "app/screens/charts/chart_type.h"
#include "app/screens/charts/plot.h"

static void draw_break_even(const Ui *ui, const Charts *charts, Rect area) {
    const uint32_t casts = charts->settings->chart_casts;
    const Assessment *brute = cheapest_setting(charts->data, reference_detector(), casts);
    Plot plot = {.x_name = cast_words(charts->settings).axis,
                 .y_name = "µs a frame: the update plus all casts",
                 .min_x = 1,
                 .max_x = MOST_CASTS,
                 .headroom = 34};
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const Assessment *best = cheapest_setting(charts->data, detector, casts);
        PlotLine *line = best && (charts->detectors >> detector & 1)
                             ? plot_add_detector(ui, &plot, detector, false)
                             : NULL;
        for (uint32_t i = 0; line && i < MAX_LINE_POINTS; i++) {
            const double x = pow(MOST_CASTS, i / (MAX_LINE_POINTS - 1.0));
            line->points[line->count++] = (Vector){x, frame_us(best, x)};
        }
    }
    draw_plot(ui, area, &plot);
    for (uint32_t detector = 0; brute && detector < detector_count(); detector++) {
        const Assessment *best = cheapest_setting(charts->data, detector, casts);
        if (!best || !(charts->detectors >> detector & 1) || break_even(brute, best) > MOST_CASTS)
            continue;
        const double x = greater(break_even(brute, best), 1);
        const aoe_point at = plot_place(&plot, (Vector){x, frame_us(best, x)});
        canvas_ring(ui->canvas, at, 6, 10, detector_colour(ui->theme, detector));
        if (detector != charts->settings->detector)
            continue;
        canvas_line(ui->canvas, (aoe_point){at.x, at.y - 10}, (aoe_point){at.x, plot.frame.y - 10},
                    1.5F, detector_colour(ui->theme, detector));
        const Label text = pays_for_rest(brute, best)
                               ? label("%s pays for the barrage alone", detector_title(detector))
                               : label("%s breaks even at %s", detector_title(detector),
                                       counted((uint64_t)ceil(x), "cast", "casts").text);
        ui_tag(ui, area, (aoe_point){at.x, plot.frame.y - 24}, text.text,
               detector_colour(ui->theme, detector));
    }
}

const ChartType break_even_chart = {
    "Break-even",          draw_break_even,     "From how many casts a frame does an index pay?",
    .picks_several = true, .has_ranking = true, .upright_height = 420};
