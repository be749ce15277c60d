#include "app/screens/charts/charts.h"

#include "app/parts/figures/figure_notes.h"

#define AS_DECLARATION(enumerator, type, ...) extern const ChartType type;
#define AS_ADDRESS(enumerator, type, ...) &(type),
EACH_CHART(AS_DECLARATION)

const ChartType *chart_type(Chart chart) {
    static const ChartType *const types[CHARTS] = {EACH_CHART(AS_ADDRESS)};
    return types[chart];
}

float least_chart_height(const Ui *ui, const Charts *charts) {
    const float for_more_names = 28 * fmaxf((float)count_bits(charts->detectors) - 3, 0);
    if (ui->is_upright)
        return chart_type(charts->settings->chart)->upright_height + for_more_names;
    return ui->is_for_room && !ui->is_short ? 0 : 330 + for_more_names;
}

static void draw_progress(const Ui *ui, Rect card, const ChartData *data) {
    Rect foot = rect_inset(cut_bottom(&card, 30), 20, 0);
    const Rect track = rect_inset(cut_bottom(&foot, 8), 0, 2);
    if (data->is_measuring) {
        ui_meter(ui, track, data->progress, ui->theme->good);
        ui_text(ui, foot, aligned(note_style(ui), ALIGN_RIGHT),
                label("Measuring… %.0f%%", floor(100 * data->progress)).text);
    } else if (data->elapsed_us > BUSY_SLOWDOWN * data->running_us) {
        note_machine_load(ui, MACHINE_BUSY);
    }
}

/* A slide has a title of its own, and a picture has no buttons. */
static void draw_heading(const Ui *ui, const Charts *charts, Rect *area) {
    if (ui->is_for_room || !ui->is_live)
        return;
    const char *question = chart_type(charts->settings->chart)->question;
    const TextStyle style = bold(is_small(ui) ? TEXT_BODY : 21, ui->theme->text);
    Rect words = *area;
    if (charts->adder) {
        Rect place = cut_right(&words, button_width(ui, charts->adder, 12));
        ui_button(ui, cut_top(&place, ui->control_height), charts->adder);
        cut_right(&words, GAP);
    }
    const float height = ui_paragraph_height(ui, words.w, style, question);
    cut_top(&words, fmaxf(ui->control_height - height, 0) / 2);
    ui_paragraph(ui, &words, style, question);
    cut_top(area, fmaxf(ui->control_height, height) + GAP);
}

void draw_charts(Ui *ui, const Charts *charts, Rect area) {
    const ChartType *type = chart_type(charts->settings->chart);
    if (!ui->is_for_room && type->has_ranking && area.w > 900) {
        draw_ranking(ui, charts, cut_right(&area, area.w > 1300 ? 400 : 350));
        cut_right(&area, 12);
    }
    const Rect card = area;
    ui_card(ui, card);
    area = rect_inset(card, ui->is_upright ? 10 : 20, MARGIN);

    if (ui->is_upright)
        cut_bottom(&area, 16); /* elsewhere the progress has room beside the name of the axis */
    draw_progress(ui, card, charts->data);
    draw_heading(ui, charts, &area);
    if (charts->detectors == 0)
        ui_paragraph(ui, &area, plain(TEXT_BODY, ui->theme->text),
                     "Charts leave out your own program. Choose another detector.");
    else
        type->draw(ui, charts, area);
}
