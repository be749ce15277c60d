/* The cost of a frame against cell size, and against capacity. */
#include "app/screens/charts/chart_type.h"
#include "app/screens/charts/plot.h"

static void draw_sweep(const Ui *ui, const Charts *charts, Rect area, OptionUse use) {
    const Settings *settings = charts->settings;
    const Label y_name =
        label("µs a frame, with %s", counted(settings->chart_casts, "cast", "casts").text);
    Plot plot = {.x_name = use == USES_CELL_SIZE ? "cell size" : "node capacity",
                 .y_name = y_name.text,
                 .min_x = 1,
                 .max_x = 1U << (SWEEP_STEPS - 1)};
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const Series *series = &charts->data->sweeps[detector];
        if (!(detector_info(detector)->uses & use) || !(charts->detectors >> detector & 1))
            continue;
        if (use == USES_CELL_SIZE) {
            plot.min_x =
                sweep_tuning(detector, settings->index_options, &settings->cast, 0).cell_size;
            plot.max_x = greater(
                sweep_tuning(detector, settings->index_options, &settings->cast, SWEEP_STEPS - 1)
                    .cell_size,
                2 * plot.min_x);
        }
        PlotLine *line = plot_add_detector(ui, &plot, detector, true);
        for (const Assessment *point = series->points; point < series->points + series->count;
             point++)
            if (is_assessed(point))
                line->points[line->count++] =
                    (Vector){use == USES_CELL_SIZE ? point->index_options.cell_size
                                                   : (double)point->index_options.capacity,
                             frame_us(point, settings->chart_casts)};
    }
    draw_plot(ui, area, &plot);
}

static void draw_tuning(const Ui *ui, const Charts *charts, Rect area) {
    const Rect first =
        area.w > area.h * 1.3F ? cut_left(&area, area.w / 2) : cut_top(&area, area.h / 2);
    draw_sweep(ui, charts, first, USES_CELL_SIZE);
    draw_sweep(ui, charts, area, USES_CAPACITY);
}

const ChartType tuning_chart = {"Tuning", draw_tuning, .has_ranking = true, .upright_height = 640};
