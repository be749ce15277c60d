#include "app/views/panel.h"

#include "app/views/controls.h"
#include "app/views/figures.h"
#include "app/views/setting_widgets.h"
#include "app/views/world_view.h"

#define PADDING 20.0F

static void draw_tabs(const Ui *ui, const Controls *controls, Rect *area) {
    Rect strip = rect_inset(cut_top(area, 34), PADDING, 0);
    canvas_rect(ui->canvas, (Rect){strip.x, strip.y + strip.h - 1, strip.w, 1}, 0, ui->theme->line);
    const float width = strip.w / PANELS;
    for (Panel panel = 0; panel < PANELS; panel++) {
        const Rect tab = cut_left(&strip, width);
        const bool is_open = panel == controls->settings->panel;
        const bool is_lit = ui_hotspot(ui, tab, do_set(FIELD_PANEL, panel)) || is_open;
        const Label name = capitalised(panel_name(panel));
        ui_text(
            ui, tab,
            aligned(bold(TEXT_SMALL, is_lit ? ui->theme->text : ui->theme->muted), ALIGN_CENTRE),
            name.text);
        if (is_open)
            canvas_rect(ui->canvas, (Rect){tab.x, tab.y + tab.h - 2.5F, tab.w, 2.5F}, 1,
                        ui->theme->text);
    }
    cut_top(area, 4);
}

static void draw_heading(const Ui *ui, const Controls *controls, const Findings *findings,
                         Rect *area) {
    const uint32_t detector = controls->settings->detector;
    ui_text(ui, cut_top(area, 36), bold(TEXT_TITLE, series_colour(ui->theme, detector)),
            aoe_detector_info(detector)->title);
    if (ui->is_presenting)
        return;
    if (controls->settings->panel == PANEL_FIGURES)
        ui_paragraph(ui, area, plain(TEXT_SMALL, ui->theme->muted),
                     aoe_detector_info(detector)->summary);
    draw_counters(ui, findings, area, detector, 36, false);
}

/* A cast that walks through far more cells than entities has cells that are too small for its
 * world. */
static void draw_cell_offer(const Ui *ui, const Findings *findings, Rect *area) {
    enum { MANY_CELLS = 2000 };
    const Settings *settings = &findings->setup->settings;
    const QueryRecord *record = found_by(findings, settings->detector);
    if (!record || !(aoe_detector_info(settings->detector)->uses & USES_CELL_SIZE))
        return;
    const float fitting = fitting_cell_size(&findings->setup->world);
    if (record->visited < MANY_CELLS || record->visited < 10 * record->comparisons ||
        fitting < 2 * settings->tuning.cell_size)
        return;
    Bar bar = {0};
    bar_add(&bar, label("Most cells are empty: use size %s", short_number(fitting).text).text,
            do_set(FIELD_CELL, fitting), true)
        ->colour = ui->theme->tested;
    cut_top(area, 4);
    bar_draw(ui, &bar, area);
}

/* The counters are as large as the rest leaves room for. */
static void draw_for_audience(const Ui *ui, const Controls *controls, const Findings *findings,
                              Rect *area) {
    float rest = controls->settings->mode == MODE_RTS ? 72 : 46;
    for (uint32_t i = 0; i < aoe_detector_count(); i++)
        rest += lists_detector(ui, controls->settings, i) ? 32 : 0;
    for (Control control = CONTROL_COUNT; control < CONTROLS; control++)
        rest += offers_control(ui, controls->settings, control) ? 46 : 0;
    const float size = fminf(((area->h - rest) / 3 - 22) / 1.2F, 52);
    if (size >= 24)
        draw_counters(ui, findings, area, controls->settings->detector, size, true);
    else if (area->h - rest > 60)
        draw_counters(ui, findings, area, controls->settings->detector, 28, false);
    cut_top(area, GAP);
    if (controls->settings->panel == PANEL_CASTS)
        draw_budget(ui, findings, area, 32);
    else if (controls->settings->compared & ~(1U << controls->settings->detector))
        draw_table(ui, findings, area, controls->look->columns, 32);
    if (!is_agreed(findings))
        draw_verdict(ui, findings, area);
    if (controls->settings->mode == MODE_RTS)
        draw_details(ui, findings, area);
    cut_top(area, 4);
    draw_main_sliders(ui, controls, area);
}

void draw_panel(Ui *ui, const Controls *controls, const Findings *findings, Rect area) {
    const bool is_presenting = ui->is_presenting;
    const float padding = area.w < 380 ? 14 : PADDING;
    canvas_rect(ui->canvas, area, 12, ui->theme->panel);
    area = rect_inset(area, 0, 4);
    if (!is_presenting)
        draw_tabs(ui, controls, &area);
    draw_legend(ui, controls->settings->mode, rect_inset(cut_bottom(&area, 32), padding, 0));
    Rect rest = ui_scroll_begin(ui, area, padding);
    draw_heading(ui, controls, findings, &rest);
    if (is_presenting) {
        draw_for_audience(ui, controls, findings, &rest);
    } else if (controls->settings->panel == PANEL_FIGURES) {
        if (area.h > 640 || area.h < 560)
            draw_history(ui, findings, &rest); /* it folds away where that saves scrolling */
        draw_details(ui, findings, &rest);
        draw_cell_offer(ui, findings, &rest);
        cut_top(&rest, 6);
        draw_table(ui, findings, &rest, controls->look->columns, 31);
        draw_verdict(ui, findings, &rest);
        draw_main_sliders(ui, controls, &rest);
    } else if (controls->settings->panel == PANEL_CASTS) {
        cut_top(&rest, GAP);
        draw_cast_controls(ui, controls, &rest);
        draw_budget(ui, findings, &rest, 33);
    } else {
        cut_top(&rest, GAP);
        if (controls->settings->panel == PANEL_WORLD)
            draw_world_controls(ui, controls, &rest);
        else
            draw_scene_controls(ui, controls, &rest);
    }
    ui_scroll_end(ui, area, rest);
}
