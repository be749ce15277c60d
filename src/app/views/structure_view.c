#include "app/views/structure_view.h"

#include "app/views/thinning.h"

enum { DEPTH_COLOURS = 6 };

static void draw_cell(const Ui *ui, const Map *map, const Viewport *viewport, uint32_t detector,
                      const Cell *cell) {
    const Rect area = viewport_rect(viewport, cell->bounds);
    const DetectorInfo *info = aoe_detector_info(detector);
    if (info->has_overlaps) {
        /* Boxes that overlap are told apart by depth: each level has a colour, and upper ones stand
         * out. */
        const float outset = fmaxf(0, 4 - (float)cell->depth * 0.7F);
        canvas_frame(ui->canvas, rect_inset(area, -outset, -outset), cell->depth < 3 ? 2 : 1,
                     faded(series_colour(ui->theme, cell->depth % DEPTH_COLOURS),
                           cell->depth < 5 ? 0.6F : 0.35F));
        return;
    }
    if (cell->has_key && !is_tree(info))
        canvas_rect(ui->canvas, area, 0, faded(ui->theme->line, 0.18F)); /* a bucket that exists */
    canvas_frame(ui->canvas, area, area.w > 24 ? 1.25F : 0.7F, ui->theme->line);
    /* While a build is replayed, a node that has just split has no children on the list yet. */
    if (!cell->is_leaf && !cell->has_key && is_tree(info) && map->settings->view == VIEW_STEPS) {
        canvas_frame(ui->canvas, (Rect){area.x, area.y, area.w / 2, area.h / 2}, 1,
                     ui->theme->line);
        canvas_frame(ui->canvas,
                     (Rect){area.x + area.w / 2, area.y + area.h / 2, area.w / 2, area.h / 2}, 1,
                     ui->theme->line);
    }
}

static uint32_t stride_of_cells(const Viewport *viewport, const Cell *cells, uint32_t count,
                                bool are_filled) {
    double cost = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Rect area = viewport_rect(viewport, cells[i].bounds);
        cost += cost_of_frame(viewport->area, area);
        if (are_filled && cells[i].is_leaf)
            cost += cost_of_fill(viewport->area, area);
    }
    return stride_for(cost);
}

void draw_structure(const Ui *ui, const Map *map, const Viewport *viewport, uint32_t detector,
                    const QueryRecord *record) {
    const Colour colour = series_colour(ui->theme, detector);
    const Cell *entered = record->entered.at;
    const uint32_t entered_stride = stride_of_cells(viewport, entered, record->entered.count, true);
    const uint32_t cell_stride =
        stride_of_cells(viewport, record->cells.at, record->cells.count, false);
    for (uint32_t i = 0; i < record->entered.count; i += entered_stride)
        if (entered[i].is_leaf)
            canvas_rect(ui->canvas, viewport_rect(viewport, entered[i].bounds), 0,
                        faded(colour, 0.14F));
    for (uint32_t i = 0; i < record->cells.count; i += cell_stride)
        draw_cell(ui, map, viewport, detector, &record->cells.at[i]);
    for (uint32_t i = 0; i < record->entered.count; i += entered_stride) {
        const Rect area = viewport_rect(viewport, entered[i].bounds);
        if (entered[i].is_leaf && area.h > 4)
            canvas_frame(ui->canvas, area, 1, faded(colour, 0.4F));
    }
}

static void draw_key(const Ui *ui, Rect area, const Cell *cell) {
    const TextStyle style = mono(TEXT_SMALL, ui->theme->muted);
    const Label key = label("%d,%d", cell->column, cell->row);
    if (ui_width(ui, style, key.text) + 8 < area.w)
        ui_text(ui, (Rect){area.x + 5, area.y + 3, area.w, 20}, style, key.text);
}

void draw_cell_names(const Ui *ui, const Map *map, const Viewport *viewport, uint32_t detector,
                     const QueryRecord *record) {

    const bool is_hovering = map->tools->grip == GRIP_NONE && ui_is_pointing_at(ui, viewport->area);
    const Cell *hovered = NULL;
    for (const Cell *cell = record->cells.at;
         cell < record->cells.at + record->cells.count && cell->has_key; cell++) {
        const Rect area = viewport_rect(viewport, cell->bounds);
        if (!is_tree(aoe_detector_info(detector)) && area.w > 70)
            draw_key(ui, area, cell);
        else if (is_tree(aoe_detector_info(detector)) && is_hovering &&
                 rect_contains(area, ui->pointer))
            hovered = cell;
    }
    if (!hovered)
        return;
    canvas_frame(ui->canvas, viewport_rect(viewport, hovered->bounds), 2,
                 series_colour(ui->theme, detector));
    const Label name =
        label("level %u, row %d, column %d", hovered->level, hovered->row, hovered->column);
    ui_tag(ui, viewport->area, (aoe_point){ui->pointer.x, ui->pointer.y - 44}, name.text,
           series_colour(ui->theme, detector));
}
