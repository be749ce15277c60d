#include "app/views/structure_view.h"

enum { DEPTH_COLOURS = 6 };

static void draw_cell(const Ui *ui, const Viewport *viewport, uint32_t detector, const Cell *cell) {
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
    if (!cell->is_leaf && !cell->has_key && is_tree(info) && ui->settings->view == VIEW_STEPS) {
        canvas_frame(ui->canvas, (Rect){area.x, area.y, area.w / 2, area.h / 2}, 1,
                     ui->theme->line);
        canvas_frame(ui->canvas,
                     (Rect){area.x + area.w / 2, area.y + area.h / 2, area.w / 2, area.h / 2}, 1,
                     ui->theme->line);
    }
}

void draw_structure(const Ui *ui, const Viewport *viewport, uint32_t detector,
                    const QueryRecord *record) {
    const Colour colour = series_colour(ui->theme, detector);
    for (uint32_t i = 0; i < record->entered.count; i++)
        if (record->entered.at[i].is_leaf)
            canvas_rect(ui->canvas, viewport_rect(viewport, record->entered.at[i].bounds), 0,
                        faded(colour, 0.14F));
    for (uint32_t i = 0; i < record->cells.count; i++)
        draw_cell(ui, viewport, detector, &record->cells.at[i]);
    for (uint32_t i = 0; i < record->entered.count; i++) {
        const Rect area = viewport_rect(viewport, record->entered.at[i].bounds);
        if (record->entered.at[i].is_leaf && area.h > 4)
            canvas_frame(ui->canvas, area, 1, faded(colour, 0.4F));
    }
}

void draw_tag(const Ui *ui, Rect area, aoe_point centre, const char *text, Colour edge) {
    const TextStyle style = aligned(bold(TEXT_BODY, ui->theme->text), ALIGN_CENTRE);
    const float width = ui_width(ui, style, text) + 20;
    const Rect plate = {fmaxf(area.x, fminf(centre.x - width / 2, area.x + area.w - width)),
                        fmaxf(area.y, fminf(centre.y - 14, area.y + area.h - 28)), width, 28};
    canvas_rect(ui->canvas, plate, 6, faded(ui->theme->panel, 0.95F));
    canvas_outline(ui->canvas, plate, 6, 1.5F, edge);
    ui_text(ui, plate, style, text);
}

static void draw_key(const Ui *ui, Rect area, const Cell *cell) {
    const TextStyle style = mono(TEXT_SMALL, ui->theme->muted);
    const Label key = label("%d,%d", cell->column, cell->row);
    if (ui_width(ui, style, key.text) + 8 < area.w)
        ui_text(ui, (Rect){area.x + 5, area.y + 3, area.w, 20}, style, key.text);
}

void draw_cell_names(const Ui *ui, const Viewport *viewport, uint32_t detector,
                     const QueryRecord *record) {
    const Pointer *pointer = &ui->app->pointer;
    const bool is_hovering = pointer->drag == DRAG_NONE && ui_is_pointing_at(ui, viewport->area);
    const Cell *hovered = NULL;
    for (const Cell *cell = record->cells.at;
         cell < record->cells.at + record->cells.count && cell->has_key; cell++) {
        const Rect area = viewport_rect(viewport, cell->bounds);
        if (!is_tree(aoe_detector_info(detector)) && area.w > 70)
            draw_key(ui, area, cell);
        else if (is_tree(aoe_detector_info(detector)) && is_hovering &&
                 rect_contains(area, pointer->at))
            hovered = cell;
    }
    if (!hovered)
        return;
    canvas_frame(ui->canvas, viewport_rect(viewport, hovered->bounds), 2,
                 series_colour(ui->theme, detector));
    const Label name =
        label("level %u, row %d, column %d", hovered->level, hovered->row, hovered->column);
    draw_tag(ui, viewport->area, (aoe_point){pointer->at.x, pointer->at.y - 44}, name.text,
             series_colour(ui->theme, detector));
}
