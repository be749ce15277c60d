/* The cost of a frame against cell size, and against capacity. */
#include "app/screens/charts/chart_type.h"
#include "app/screens/charts/plot.h"

static void draw_sweep(const Ui *ui, const Charts *charts, Rect area, OptionUse use) {
    const Settings *settings = charts->settings;
    const Volley volley =
        volley_of(&settings->combat, settings->generator.seed, charts->world->tick);
    const uint64_t casts =
        (uint64_t)settings->chart_casts * (1 + volley.zone_count) + volley.barrage;
    const Label y_name = label("µs a frame, with %s", counted(casts, "cast", "casts").text);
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

static uint32_t options_in_use(uint32_t detectors) {
    uint32_t uses = 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (detectors >> detector & 1)
            uses |= detector_info(detector)->uses;
    return uses;
}

static void draw_tuning(const Ui *ui, const Charts *charts, Rect area) {
    const bool has_cells = options_in_use(charts->detectors) & USES_CELL_SIZE;
    const bool has_capacity = options_in_use(charts->detectors) & USES_CAPACITY;
    if (!has_cells && !has_capacity) {
        ui_paragraph(ui, &area, plain(TEXT_BODY, ui->theme->text),
                     "None of these detectors has a cell size or a capacity. Add one that has.");
        return;
    }
    if (has_cells && has_capacity) {
        const bool is_wide = area.w > area.h * 1.3F;
        Rect (*const cut)(Rect *, float) = is_wide ? cut_left : cut_top;
        draw_sweep(ui, charts, cut(&area, ((is_wide ? area.w : area.h) - MARGIN) / 2),
                   USES_CELL_SIZE);
        cut(&area, MARGIN);
    }
    draw_sweep(ui, charts, area, has_capacity ? USES_CAPACITY : USES_CELL_SIZE);
}

const ChartType tuning_chart = {"Tuning",
                                draw_tuning,
                                "Which cell size and which capacity cost least?",
                                .picks_several = true,
                                .has_ranking = true,
                                .upright_height = 640};
