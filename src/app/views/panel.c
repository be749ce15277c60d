#include "app/views/panel.h"

#include "app/views/figures.h"
#include "app/views/world_view.h"
#include "core/box.h"

#define PADDING 20.0F

static void draw_sliders(const Ui *ui, Rect *area) {
    const double side = box_longer_side(box_of(ui->world->bounds));
    ui_slider(ui, area, "Entities", grouped(ui->world->count).text, ui->world->count,
              (Range){10, 1e6, true, true}, do_set(FIELD_COUNT, 0));
    const double size = ui->settings->cast.shape.radius;
    ui_slider(ui, area, "Radius", short_number(size).text, size,
              (Range){side / 600, side, true, false}, do_action(ACTION_CAST_SIZE, 0));
    const uint32_t uses = aoe_detector_info(ui->settings->detector)->uses;
    if (uses & USES_CELL_SIZE)
        ui_field_slider(ui, area, "Cell size", FIELD_CELL,
                        (Range){side / 600, side / 2, true, false});
    if (uses & USES_CAPACITY)
        ui_field_slider(ui, area, "Node capacity", FIELD_CAPACITY, (Range){1, 500, true, true});
    if (uses & USES_DEPTH)
        ui_field_slider(ui, area, "Depth limit", FIELD_DEPTH, (Range){0, 14, false, true});
}

void draw_panel(Ui *ui, Rect area) {
    canvas_rect(ui->canvas, area, 12, ui->theme->panel);
    area = rect_inset(area, 0, GAP);
    draw_legend(ui, rect_inset(cut_bottom(&area, 30), PADDING, 0));
    Rect rest = ui_scroll_begin(ui, area, PADDING);
    const uint32_t detector = ui->settings->detector;
    ui_text(ui, cut_top(&rest, 38), bold(TEXT_TITLE, ui->theme->detectors[detector]),
            aoe_detector_info(detector)->title);
    ui_paragraph(ui, &rest, plain(TEXT_SMALL, ui->theme->muted),
                 aoe_detector_info(detector)->summary);
    cut_top(&rest, 4);
    draw_counters(ui, &rest, detector, 36);
    draw_history(ui, &rest);
    draw_details(ui, &rest);
    cut_top(&rest, GAP);
    draw_table(ui, &rest, 33);
    draw_verdict(ui, &rest);
    draw_sliders(ui, &rest);
    ui_scroll_end(ui, area, rest);
}
