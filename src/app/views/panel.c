#include "app/views/panel.h"

#include "app/views/controls.h"
#include "app/views/figures.h"
#include "app/views/world_view.h"

#define PADDING 20.0F

static void draw_tabs(const Ui *ui, Rect *area) {
    Rect strip = rect_inset(cut_top(area, 34), PADDING, 0);
    canvas_rect(ui->canvas, (Rect){strip.x, strip.y + strip.h - 1, strip.w, 1}, 0, ui->theme->line);
    const float width = strip.w / PANELS;
    for (Panel panel = 0; panel < PANELS; panel++) {
        const Rect tab = cut_left(&strip, width);
        const bool is_open = panel == ui->settings->panel;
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

static void draw_heading(const Ui *ui, Rect *area) {
    const uint32_t detector = ui->settings->detector;
    ui_text(ui, cut_top(area, 36), bold(TEXT_TITLE, series_colour(ui->theme, detector)),
            aoe_detector_info(detector)->title);
    if (ui->app->look.is_presenting)
        return;
    if (ui->settings->panel == PANEL_FIGURES)
        ui_paragraph(ui, area, plain(TEXT_SMALL, ui->theme->muted),
                     aoe_detector_info(detector)->summary);
    draw_counters(ui, area, detector, 36, false);
}

/* The counters are as large as the rest leaves room for. */
static void draw_for_audience(const Ui *ui, Rect *area) {
    float rest = ui->settings->mode == MODE_RTS ? 72 : 46;
    for (uint32_t i = 0; i < aoe_detector_count(); i++)
        rest += ui_lists(ui, i) ? 32 : 0;
    for (Control control = CONTROL_COUNT; control < CONTROLS; control++)
        rest += ui_offers(ui, control) ? 46 : 0;
    const float size = fminf(((area->h - rest) / 3 - 22) / 1.2F, 52);
    if (size >= 24)
        draw_counters(ui, area, ui->settings->detector, size, true);
    else if (area->h - rest > 60)
        draw_counters(ui, area, ui->settings->detector, 28, false);
    cut_top(area, GAP);
    if (ui->settings->panel == PANEL_CASTS)
        draw_budget(ui, area, 32);
    else if (ui->settings->compared & ~(1U << ui->settings->detector))
        draw_table(ui, area, 32);
    if (!is_agreed(ui))
        draw_verdict(ui, area);
    if (ui->settings->mode == MODE_RTS)
        draw_details(ui, area);
    cut_top(area, 4);
    draw_main_sliders(ui, area);
}

void draw_panel(Ui *ui, Rect area) {
    const bool is_presenting = ui->app->look.is_presenting;
    const float padding = area.w < 380 ? 14 : PADDING;
    canvas_rect(ui->canvas, area, 12, ui->theme->panel);
    area = rect_inset(area, 0, 4);
    if (!is_presenting)
        draw_tabs(ui, &area);
    draw_legend(ui, rect_inset(cut_bottom(&area, 32), padding, 0));
    Rect rest = ui_scroll_begin(ui, area, padding);
    draw_heading(ui, &rest);
    if (is_presenting) {
        draw_for_audience(ui, &rest);
    } else if (ui->settings->panel == PANEL_FIGURES) {
        if (area.h > 640 || area.h < 560)
            draw_history(ui, &rest); /* it folds away where that saves scrolling */
        draw_details(ui, &rest);
        cut_top(&rest, 6);
        draw_table(ui, &rest, 31);
        draw_verdict(ui, &rest);
        draw_main_sliders(ui, &rest);
    } else if (ui->settings->panel == PANEL_CASTS) {
        cut_top(&rest, GAP);
        draw_cast_controls(ui, &rest);
        draw_budget(ui, &rest, 33);
    } else {
        cut_top(&rest, GAP);
        (ui->settings->panel == PANEL_WORLD ? draw_world_controls : draw_scene_controls)(ui, &rest);
    }
    ui_scroll_end(ui, area, rest);
}
