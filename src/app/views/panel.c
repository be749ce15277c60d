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
    ui_text(ui, cut_top(area, 36), bold(TEXT_TITLE, ui->theme->detectors[detector]),
            aoe_detector_info(detector)->title);
    if (ui->settings->panel == PANEL_FIGURES)
        ui_paragraph(ui, area, plain(TEXT_SMALL, ui->theme->muted),
                     aoe_detector_info(detector)->summary);
    draw_counters(ui, area, detector, 36);
}

void draw_panel(Ui *ui, Rect area) {
    canvas_rect(ui->canvas, area, 12, ui->theme->panel);
    area = rect_inset(area, 0, 4);
    draw_tabs(ui, &area);
    draw_legend(ui, rect_inset(cut_bottom(&area, 32), PADDING, 0));
    Rect rest = ui_scroll_begin(ui, area, PADDING);
    draw_heading(ui, &rest);
    if (ui->settings->panel == PANEL_FIGURES) {
        draw_history(ui, &rest);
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
