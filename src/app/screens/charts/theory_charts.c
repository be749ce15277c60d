/* How cost grows with the count, beside the curves that theory gives. */
#include "app/screens/charts/chart_type.h"

#include "app/screens/charts/plot.h"

#include <stdio.h>

enum { FITTED_FROM = 3000 }; /* in smaller worlds the edges matter, and the cast covers most */

static double value_of(const Assessment *point, Measure measure) {
    if (measure == MEASURE_TIME)
        return point->cast_us;
    return measure == MEASURE_COMPARISONS ? point->comparisons : point->visited;
}

/* A figure that says how a line grows. */
typedef struct {
    const char *name;
    Label (*text)(const Vector *points, uint32_t count);
} GrowthNote;

static Label exponent_text(const Vector *points, uint32_t count) {
    const double exponent = fitted_exponent(points, count);
    return fabs(exponent) < 0.005 ? label("0") : label("%.2f", exponent);
}

/* A logarithm has no exponent. It adds the same amount whenever n is multiplied. */
static Label increase_text(const Vector *points, uint32_t count) {
    const Vector last = points[count - 1];
    const double increase = (last.y - points[0].y) / log10(last.x / points[0].x);
    if (last.y > 3 * points[0].y)
        return label("×%.0f", pow(10, fitted_exponent(points, count)));
    if (fabs(increase) < 0.005)
        return label("about 0");
    return label(fabs(increase) < 1 ? "%+.2f" : "%+.1f", increase);
}

static const GrowthNote as_power = {"grows like n to the power", exponent_text};
static const GrowthNote as_increase = {"for ten times the crowd", increase_text};

static void add_measured(const Ui *ui, Plot *plot, uint32_t detector, const Series *series,
                         Measure measure, const GrowthNote *note) {
    PlotLine *line = plot_add_detector(ui, plot, detector, true);
    uint32_t small = 0;
    for (const Assessment *point = series->points; point < series->points + series->count;
         point++) {
        if (point->status != AOE_OK || value_of(point, measure) <= 0)
            continue;
        line->points[line->count++] = (Vector){point->count, value_of(point, measure)};
        small += point->count < FITTED_FROM;
    }
    if (line->count >= small + 3)
        (void)snprintf(line->note, sizeof line->note, "%.11s",
                       note->text(line->points + small, line->count - small).text);
}

/* k is the measured number of hits. Against time, a step of theory is one of brute force's
 * comparisons, as measured. */
static void add_theory(const Ui *ui, Plot *plot, const Series *series, double unit) {
    PlotLine *lines[] = {plot_add_line(plot, "n", ui->theme->muted),
                         plot_add_line(plot, "√n + k", ui->theme->muted),
                         plot_add_line(plot, "log₂ n + k", ui->theme->muted)};
    for (const Assessment *point = series->points; point < series->points + series->count;
         point++) {
        const double n = point->count;
        const double values[] = {n, sqrt(n) + point->hits, log2(n) + point->hits};
        for (uint32_t i = 0; i < COUNT_OF(values) && point->status == AOE_OK; i++) {
            lines[i]->is_reference = true;
            lines[i]->points[lines[i]->count++] = (Vector){n, unit * values[i]};
        }
    }
}

/* High enough for the lines that grow slowly. The others leave through the top. */
static double top_for(const Plot *plot) {
    double top = 0;
    for (const PlotLine *line = plot->lines; line < plot->lines + plot->line_count; line++) {
        const bool is_slow =
            line->count > 0 && line->points[line->count - 1].y < 12 * line->points[0].y;
        for (uint32_t i = 0; is_slow && i < line->count; i++)
            top = greater(top, line->points[i].y);
    }
    return top > 0 ? 1.25 * top : 1;
}

/* All detectors have the same hits, so theory takes them from the one that has come furthest. */
static const Series *longest_series(const Series *all) {
    const Series *longest = all;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (all[detector].count > longest->count)
            longest = &all[detector];
    return longest;
}

static Plot plot_of_growth(const Ui *ui, const Charts *charts, const Series *all,
                           const char *x_name, const GrowthNote *note) {
    const Measure measure = charts->settings->measure;
    const Series *own = longest_series(all);
    Plot plot = {.x_name = x_name,
                 .y_name = measure_title(measure),
                 .notes_name = note->name,
                 .min_x = scaling_count(0),
                 .max_x = scaling_count(SCALING_STEPS - 1)};
    const Series *brute = &all[reference_detector()];
    const Assessment *middle = &brute->points[brute->count / 2];
    if (measure != MEASURE_TIME)
        add_theory(ui, &plot, own, 1);
    else if (brute->count > 0)
        add_theory(ui, &plot, own, middle->cast_us / middle->count);
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (charts->detectors >> detector & 1)
            add_measured(ui, &plot, detector, &all[detector], measure, note);
    return plot;
}

static void draw_scaling(const Ui *ui, const Charts *charts, Rect area) {
    Plot plot = plot_of_growth(ui, charts, charts->data->scaling,
                               "n entities at this world's density, with k hits", &as_power);
    draw_plot(ui, area, &plot);
}

static void draw_few_hits(const Ui *ui, const Charts *charts, Rect area) {
    const Series *own = longest_series(charts->data->few_hits);
    const Label hits =
        own->count > 0 ? label("k = %.1f", own->points[own->count - 1].hits) : label("k");
    const Label x_name =
        label("n entities, with %s hits: here a logarithm is a straight line", hits.text);
    Plot plot = plot_of_growth(ui, charts, charts->data->few_hits, x_name.text, &as_increase);
    plot.linear_top = top_for(&plot);
    draw_plot(ui, area, &plot);
}

const ChartType scaling_chart = {"Scaling",
                                 draw_scaling,
                                 "How does the cost of a cast grow with the crowd?",
                                 .picks_several = true,
                                 .follows_measure = true,
                                 .has_ranking = true,
                                 .upright_height = 420};
const ChartType few_hits_chart = {"Few hits",
                                  draw_few_hits,
                                  "What does a cast cost if it hits only a few?",
                                  .picks_several = true,
                                  .follows_measure = true,
                                  .upright_height = 420};
