#include "app/screens/explore/panel.h"

#include "app/parts/figures/figures.h"
#include "app/screens/explore/cards.h"
#include "app/ui/bar.h"

#define ROW_HEIGHT 32.0F
#define HEADING_HEIGHT 38.0F
#define PANEL_PADDING 6.0F       /* above and below */
#define BIG_FIGURE_HEIGHT 160.0F /* that one figure wants, and that the three counters want */
#define COUNTERS_HEIGHT 254.0F

float table_height(const Ui *ui, const Frame *frame) {
    const uint32_t rows = count_bits(listed_detectors(frame->settings, frame->appearance));
    const bool is_dull = rows == 1 && ui->is_for_room && frame->settings->panel != PANEL_CASTS;
    return frame->settings->shows_table && !is_dull ? 30 + ROW_HEIGHT * (float)rows : 0;
}

void draw_listing(const Ui *ui, const Frame *frame, Rect *area) {
    const uint32_t listed = listed_detectors(frame->settings, frame->appearance);
    if (table_height(ui, frame) == 0)
        return;
    if (frame->settings->panel == PANEL_CASTS)
        draw_budget(ui, frame->result, area, listed, ROW_HEIGHT);
    else
        draw_table(ui, frame->result, area, listed, frame->appearance->columns, ROW_HEIGHT);
}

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

static void draw_heading(const Ui *ui, const Frame *frame, Rect *area) {
    const DetectorInfo *info =
        tuned_info(frame->settings->detector, &frame->settings->index_options);
    ui_text(ui, cut_top(area, HEADING_HEIGHT), bold(TEXT_TITLE, chosen_colour(ui, frame)),
            info->title);
    if (ui->is_for_room)
        return;
    /* Its room is the same for every detector, so that the figures stay put. */
    Rect words = cut_top(area, 2 * TEXT_SMALL * LINE_SPACING + GAP);
    ui_paragraph_within(ui, &words, note_style(ui), info->summary, words.h);
}

/* They are as large as `height` leaves room for. */
static void draw_large_figures(const Ui *ui, const Frame *frame, Rect *area, float height) {
    const uint32_t detector = frame->settings->detector;
    const float size = fminf((height / 3 - 22) / 1.2F, ui->is_for_room ? 52 : 72);
    if (frame->settings->big_figure == BIG_NONE)
        return;
    if (frame->settings->big_figure != BIG_ALL)
        draw_big_figure(ui, frame, cut_top(area, (float)clamped(height, 70, 190)));
    else if (size >= (area->w > 300 ? 36.0F : 24.0F))
        draw_counters(ui, frame->result, area, detector, size, true);
    else if (height > 56 || !ui->is_for_room)
        draw_counters(ui, frame->result, area, detector, area->w > 300 ? 38 : 28, false);
    cut_top(area, GAP);
}

static void draw_sliders(const Ui *ui, const Sliders *sliders, Rect *area) {
    for (uint32_t i = 0; i < sliders->count; i++)
        ui_slider(ui, area, sliders->at[i]);
}

/* Of all that the room sees below the large figures. */
static float height_below_figures(const Ui *ui, const Frame *frame) {
    const Sliders sliders = main_sliders(frame, frame->settings->controls);
    const float verdict = disagreeing(frame->result) ? 26 : 0;
    const float details = mode_view(frame->settings)->audience_details ? 38 : 14;
    return table_height(ui, frame) + slider_height(ui) * (float)sliders.count + verdict + details;
}

float audience_panel_height(const Ui *ui, const Frame *frame) {
    const BigFigure figure = frame->settings->big_figure;
    const float large = figure == BIG_ALL ? COUNTERS_HEIGHT : BIG_FIGURE_HEIGHT;
    return 2 * PANEL_PADDING + HEADING_HEIGHT + (figure == BIG_NONE ? 0 : large) +
           height_below_figures(ui, frame);
}

static void draw_for_audience(const Ui *ui, const Frame *frame, Rect *area) {
    const Sliders sliders = main_sliders(frame, frame->settings->controls);
    draw_large_figures(ui, frame, area, area->h - height_below_figures(ui, frame));
    draw_listing(ui, frame, area);
    if (disagreeing(frame->result))
        draw_verdict(ui, frame->result, area);
    const ModeView *mode = mode_view(frame->settings);
    if (mode->audience_details)
        draw_remark(ui, mode->audience_details(frame->result->setup), area);
    cut_top(area, 4);
    draw_sliders(ui, &sliders, area);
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
    if (ui->is_live && settings->shows_table && settings->panel != PANEL_CASTS && is_verdict_short)
        ui_button(ui, cut_right(&row, button_width(ui, &more, 10)), &more);
    cut_top(&row, (row.h - 26) / 2);
    if (!draws_polygon(frame->window)) /* there is no cast to check yet */
        draw_verdict(ui, frame->result, &row);
}

static void draw_for_user(const Ui *ui, const Frame *frame, Rect *area) {
    Sliders sliders = main_sliders(frame, 1U << CONTROL_OPTIONS);
    sliders.count = sliders.count > 0; /* the rest are in the menu */
    const float details = tests_sight(frame->result->setup) ? 132 : 110;
    const float spare = area->h - table_height(ui, frame) - slider_height(ui) - details;
    const bool has_history = spare > 140;
    draw_large_figures(ui, frame, area, spare - (has_history ? 60.0F : 0.0F));
    if (has_history)
        draw_history(ui, frame->result, area);
    draw_details(ui, frame->result, area);
    draw_cell_offer(ui, frame->result, area);
    cut_top(area, GAP);
    draw_listing(ui, frame, area);
    cut_top(area, 4);
    draw_sliders(ui, &sliders, area);
    cut_top(area, GAP);
    draw_footer(ui, frame, area);
}

static void draw_card_panel(Ui *ui, const Frame *frame, Rect *area) {
    draw_cell_offer(ui, frame->result, area);
    draw_cards(ui, frame, area, ui->control_height);
    draw_footer(ui, frame, area);
}

static float least_table_panel_height(const Ui *ui, const Frame *frame) {
    const float sliders =
        ui->is_for_room ? (float)main_sliders(frame, frame->settings->controls).count : 1;
    const float rest = ui->is_for_room ? 160 : 260 + ui->control_height;
    return table_height(ui, frame) + sliders * slider_height(ui) + rest;
}

static void draw_table_panel(Ui *ui, const Frame *frame, Rect area) {
    ui_card(ui, area);
    area = rect_inset(area, 0, PANEL_PADDING);
    Rect rest = ui_scroll_begin(ui, area, area.w < (ui->is_for_room ? 330.0F : 390.0F) ? 14 : 20);
    draw_heading(ui, frame, &rest);
    if (ui->is_for_room)
        draw_for_audience(ui, frame, &rest);
    else
        draw_for_user(ui, frame, &rest);
    ui_scroll_end(ui, area, rest);
}

void draw_panel(Ui *ui, const Frame *frame, Rect *area) {
    if (!ui->is_for_room && has_cards(frame)) {
        const Rect all = *area;
        *area = ui_scroll_begin(ui, all, 0);
        draw_card_panel(ui, frame, area);
        ui_scroll_end(ui, all, *area);
        return;
    }
    const float least = ui->scroll_depth > 0 ? least_table_panel_height(ui, frame) : 0;
    draw_table_panel(ui, frame, cut_top(area, fmaxf(area->h, least)));
}
