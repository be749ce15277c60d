#include "app/screens/explore/panel.h"

#include "app/parts/figures/figure_column.h"
#include "app/parts/figures/figure_notes.h"
#include "app/screens/explore/cards.h"
#include "app/ui/bar.h"

#define PANEL_PADDING 14.0F
#define HITS_HEIGHT 52.0F
#define REMARK_HEIGHT 26.0F

/* ---- On a slide ---- */

static float hits_height(const Frame *frame) {
    return frame->settings->big_figure == BIG_ALL ? HITS_HEIGHT : 0;
}

/* Of all that the room sees but the blocks. */
static float height_round_figures(const Ui *ui, const Frame *frame) {
    const Sliders sliders = main_sliders(frame, kept_controls(frame));
    const float verdict = disagreeing(frame->result) ? REMARK_HEIGHT : 0;
    const float remark = mode_view(frame->settings)->audience_details ? REMARK_HEIGHT : 0;
    const float for_sliders =
        sliders.count > 0 ? GAP + slider_height(ui) * (float)sliders.count : 0;
    return 2 * PANEL_PADDING + hits_height(frame) + frame_notes_height(frame) + verdict + remark +
           for_sliders;
}

float slide_panel_height(const Ui *ui, const Frame *frame) {
    return height_round_figures(ui, frame) +
           most_column_height(frame, detectors_with_figures(frame), frame->settings->big_figure);
}

static void draw_for_room(const Ui *ui, const Frame *frame, Rect *area) {
    const Settings *settings = frame->settings;
    const Sliders sliders = main_sliders(frame, kept_controls(frame));
    const Amount hits = hits_amount(ui, frame, settings->detector);
    const float for_figures = area->h - height_round_figures(ui, frame);
    cut_top(area, PANEL_PADDING);
    if (hits_height(frame) > 0)
        draw_amount_within(ui, rect_inset(cut_top(area, HITS_HEIGHT), 0, 4), &hits, 42);
    draw_frame_notes(ui, frame, area);
    draw_figure_column(ui, frame, detectors_with_figures(frame), settings->big_figure, area,
                       for_figures);
    if (disagreeing(frame->result))
        draw_verdict(ui, frame->result, area);
    if (mode_view(settings)->audience_details) {
        cut_top(area, 4);
        draw_remark(ui, mode_view(settings)->audience_details(frame->result->setup), area);
    }
    cut_top(area, sliders.count > 0 ? GAP : 0);
    for (uint32_t i = 0; i < sliders.count; i++)
        ui_slider(ui, area, sliders.at[i]);
}

static void draw_slide_panel(Ui *ui, const Frame *frame, Rect *area) {
    const float least =
        height_round_figures(ui, frame) +
        least_column_height(frame, detectors_with_figures(frame), frame->settings->big_figure);
    const Rect card = cut_top(area, fmaxf(area->h, ui->scroll_depth > 0 ? least : 0));
    ui_card(ui, card);
    Rect rest = ui_scroll_begin(ui, card, card.w < 330 ? PANEL_PADDING : 20);
    draw_for_room(ui, frame, &rest);
    ui_scroll_end(ui, card, rest);
}

/* ---- In the sandbox ---- */

/* A cast that walks through far more cells than entities has cells that are too small for its
 * world. The size that fits is known only for a plane. */
static void draw_cell_offer(const Ui *ui, const QueryResult *result, Rect *area) {
    enum { MANY_CELLS = 2000 };
    const Settings *settings = &result->setup->settings;
    const QueryRecord *record = found_by(result, settings->detector);
    if (!record || result->setup->world.heights ||
        !(detector_info(settings->detector)->uses & USES_CELL_SIZE))
        return;
    const float fitting = fitting_cell_size(&result->setup->world);
    if (record->visited < MANY_CELLS || record->visited < 10 * record->comparisons ||
        fitting < 2 * settings->index_options.cell_size)
        return;
    Bar bar = {0};
    bar_add(&bar, label("Most cells are empty: use size %s", short_number(fitting).text).text,
            do_set(FIELD_CELL, fitting), true)
        ->colour = ui->theme->tested;
    cut_top(area, 4);
    bar_draw(ui, &bar, area);
}

/* The verdict, and beside it the way to the other figures. */
static void draw_footer(const Ui *ui, const Frame *frame, Rect *area) {
    const Settings *settings = frame->settings;
    cut_top(area, fmaxf(area->h - ui->control_height, 0)); /* the button stays under the pointer */
    Rect row = cut_top(area, ui->control_height);
    const bool is_last = frame->appearance->columns + 1 == COLUMN_SETS;
    const Button more =
        button_of(is_last ? "First figures" : "More figures", do_action(ACTION_COLUMNS, 1), false);
    const bool is_verdict_short = !disagreeing(frame->result) &&
                                  failure_of(frame->result, reference_detector()) == AOE_OK &&
                                  failure_of(frame->result, settings->detector) == AOE_OK;
    if (ui->is_live && is_verdict_short)
        ui_button(ui, cut_right(&row, button_width(ui, &more, 10)), &more);
    cut_top(&row, (row.h - 26) / 2);
    if (!draws_polygon(frame->window)) /* there is no cast to check yet */
        draw_verdict(ui, frame->result, &row);
}

void draw_panel(Ui *ui, const Frame *frame, Rect *area) {
    if (ui->is_for_room) {
        draw_slide_panel(ui, frame, area);
        return;
    }
    const Rect all = *area;
    *area = ui_scroll_begin(ui, all, 0);
    draw_cell_offer(ui, frame->result, area);
    draw_cards(ui, frame, area, ui->control_height);
    draw_footer(ui, frame, area);
    ui_scroll_end(ui, all, *area);
}
