#include "app/screens/charts/charts.h"

#include "app/parts/figures/figures.h"

#define AS_DECLARATION(enumerator, type, ...) extern const ChartType type;
#define AS_ADDRESS(enumerator, type, ...) &(type),
EACH_CHART(AS_DECLARATION)

const ChartType *chart_type(Chart chart) {
    static const ChartType *const types[CHARTS] = {EACH_CHART(AS_ADDRESS)};
    return types[chart];
}

float least_chart_height(const Ui *ui, Chart chart) {
    if (ui->is_upright)
        return chart_type(chart)->upright_height;
    return ui->is_short ? 330 : 0;
}

static void draw_progress(const Ui *ui, Rect card, const ChartData *data) {
    Rect foot = rect_inset(cut_bottom(&card, 30), 20, 0);
    const Rect track = rect_inset(cut_bottom(&foot, 8), 0, 2);
    if (data->is_measuring) {
        ui_meter(ui, track, data->progress, ui->theme->good);
        ui_text(ui, foot, aligned(note_style(ui), ALIGN_RIGHT),
                label("Measuring… %.0f%%", floor(100 * data->progress)).text);
    } else if (data->elapsed_us > BUSY_SLOWDOWN * data->running_us && ui->is_live) {
        (void)draw_machine_load(ui, MACHINE_BUSY, foot);
    }
}

void draw_charts(Ui *ui, const Charts *charts, Rect area) {
    const ChartType *type = chart_type(charts->settings->chart);
    if (!ui->is_for_room && type->has_ranking && area.w > 900) {
        draw_ranking(ui, charts, cut_right(&area, area.w > 1300 ? 400 : 320));
        cut_right(&area, 12);
    }
    const Rect card = area;
    ui_card(ui, card);
    area = rect_inset(card, ui->is_upright ? 10 : 20, MARGIN);

    if (ui->is_upright)
        cut_bottom(&area, 16); /* elsewhere the progress has room beside the name of the axis */
    draw_progress(ui, card, charts->data);
    if (charts->detectors == 0)
        ui_paragraph(ui, &area, plain(TEXT_BODY, ui->theme->text),
                     "Charts leave out your own program. Choose another detector.");
    else
        type->draw(ui, charts, area);
}
