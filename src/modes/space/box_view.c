/* Boxes as frames of lines. */
#include "modes/space/space_view.h"

void draw_segment(const WorldView *view, Spot from, Spot to, float width, Colour colour) {
    canvas_line(view->canvas, viewport_place(&view->viewport, from),
                viewport_place(&view->viewport, to), width, colour);
}

void draw_box(const WorldView *view, const Cell *box, float width, Colour colour) {
    const uint32_t flat_axes = (box->bounds.min_x == box->bounds.max_x ? 1U : 0) |
                               (box->bounds.min_y == box->bounds.max_y ? 2U : 0) |
                               (box->low == box->high ? 4U : 0);
    for (uint32_t corner = 0; corner < 8; corner++) {
        for (uint32_t axis = 1; axis < 8; axis *= 2) {
            if ((corner & axis) || ((corner | axis) & flat_axes))
                continue;
            const Spot from = corner_of(box, corner);
            const Spot to = corner_of(box, corner | axis);
            const double nearness = project(&view->viewport.projection, from).nearness +
                                    project(&view->viewport.projection, to).nearness;
            draw_segment(view, from, to, width, faded(colour, (float)(0.75 + 0.35 * nearness)));
        }
    }
}

/* A node's children are parted by three planes through its middle. */
static void draw_division(const WorldView *view, const Cell *node, Colour colour) {
    const Vector middle = box_centre(box_of(node->bounds));
    Cell planes[] = {*node, *node, *node};
    planes[0].bounds.min_x = planes[0].bounds.max_x = (float)middle.x;
    planes[1].bounds.min_y = planes[1].bounds.max_y = (float)middle.y;
    planes[2].low = planes[2].high = (node->low + node->high) / 2;
    for (uint32_t i = 0; i < COUNT_OF(planes); i++)
        draw_box(view, &planes[i], 1, colour);
}

void draw_skipped_boxes(const WorldView *view) {
    enum { LEVELS = 2 };
    if (!view->record || !view->settings->shows_structure)
        return;
    const Cells entered = view->record->entered;
    for (uint32_t i = 0; i < entered.count; i++)
        if (entered.at[i].child_count > 0 && entered.at[i].depth < LEVELS)
            draw_division(view, &entered.at[i], faded(view->colour, 0.3F));
}

static void highlight_box(const WorldView *view, const Cell *cell, float width) {
    if (!has_place(cell))
        return;
    draw_box(view, cell, width + 2 * CASING, view->theme->world);
    draw_box(view, cell, width, view->theme->text);
}

void draw_highlighted_boxes(const WorldView *view) {
    const Highlight *highlight = &view->highlight;
    if (main_cell(highlight) != &highlight->pointed_cell)
        highlight_box(view, &highlight->pointed_cell, 1.5F);
    highlight_box(view, main_cell(highlight), 3.5F);
}
