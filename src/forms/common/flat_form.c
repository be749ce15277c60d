#include "forms/common/flat_form.h"

#include "base/checkpoint.h"

enum {
    SMALL_ARRAY = 2100,  /* cells; it is copied whole */
    MAX_IN_LISTS = 4000, /* more members of all the lists together are only counted */
};

const Plural cells_visited = {"cell visited", "cells visited"};

/* ---- The outline ---- */

void outline_array(Outline *outline, const aoe_index *index, OutlineRequest request) {
    const uint32_t count = aoe_cell_count(index);
    bool is_in_run = false;
    for (uint32_t number = 0; number < count && checkpoint_at(number, count); number++) {
        const Cell cell = aoe_cell(index, number);
        const bool is_visited = tally_of(request.tallies, number).visit != CELL_UNSEEN;
        const bool stands_alone = count <= SMALL_ARRAY || number + 1 == count ||
                                  trail_has(request.trail, number) ||
                                  (request.wants_all && cell.own > 0) ||
                                  (is_visited && outline->nodes.count < MAX_OUTLINE_NODES);
        if (stands_alone || !is_in_run) {
            outline_add_cell(outline, index, cell, stands_alone ? most_in_cell(request) : 0);
        } else {
            last_node(outline)->span++;
            last_node(outline)->cell.total += cell.own;
            outline->is_whole = false;
        }
        last_node(outline)->has_visits |= is_visited;
        is_in_run = !stands_alone;
    }
}

void outline_lists(Outline *outline, const aoe_index *index, OutlineRequest request) {
    uint64_t total = 0;
    for (uint32_t number = 0; number < aoe_cell_count(index); number++)
        total += aoe_cell(index, number).own;
    for (uint32_t number = 0; number < aoe_cell_count(index); number++)
        outline_add_cell(outline, index, aoe_cell(index, number),
                         request.wants_all || total <= MAX_IN_LISTS ? UINT32_MAX : 0);
}

void outline_half_built_flat(Replay *replay, const Outline *whole) {
    Outline *half = &replay->record.outline;
    for (uint32_t at = 0; at < whole->nodes.count; at++) {
        const OutlineNode *source = &whole->nodes.at[at];
        outline_add_node(half, source->cell);
        for (uint32_t i = 0; i < source->member_count; i++)
            if (replay->record.marks.at[members_of(whole, source)[i]] != MARK_ABSENT)
                outline_add_member(half, members_of(whole, source)[i]);
        OutlineNode *node = last_node(half);
        node->span = source->span;
        node->has_visits = source->has_visits;
        node->cell.own = node->member_count;
        node->cell.total = node->member_count;
    }
}

/* ---- The map ---- */

static bool is_next_in_row(aoe_bounds cell, aoe_bounds next) {
    return next.min_x == cell.max_x && next.min_y == cell.min_y && next.max_y == cell.max_y;
}

/* One frame round a row of cells, and one round every second cell, make all the row's lines. */
void draw_rows_of_cells(const WorldView *view, const CellLines *lines) {
    const Cells cells = lines->cells;
    const uint32_t stride = stride_of_cells(view, cells, false);
    for (uint32_t first = 0, last = 0; first < cells.count; first = last + stride) {
        last = first;
        while (stride == 1 && last + 1 < cells.count &&
               is_next_in_row(cells.at[last].bounds, cells.at[last + 1].bounds))
            last++;
        aoe_bounds row = cells.at[first].bounds;
        const Rect area = viewport_rect(&lines->viewport, row);
        const float stroke = area.w > 24 ? 1.1F : 0.7F;
        const Colour colour = line_colour(view, lines, area, 0.5F);
        row.max_x = cells.at[last].bounds.max_x;
        canvas_frame(view->canvas, viewport_rect(&lines->viewport, row), stroke, colour);
        for (uint32_t i = first + 1; i <= last; i += 2)
            canvas_frame(view->canvas, viewport_rect(&lines->viewport, cells.at[i].bounds), stroke,
                         colour);
    }
}

void draw_cell_keys(const WorldView *view, Label (*key_of)(const Cell *cell)) {
    const Cells cells = view->record->cells;
    const TextStyle style = mono(TEXT_SMALL, view->theme->muted);
    for (uint32_t i = 0; i < cells.count; i++) {
        const Rect area = area_of(view, cells.at[i].bounds);
        if (area.w <= LEAST_NUMBERED)
            continue;
        const Label key = key_of(&cells.at[i]);
        if (ui_width(view->ui, style, key.text) + 8 < area.w)
            ui_text(view->ui, (Rect){area.x + 5, area.y + 3, area.w, 20}, style, key.text);
    }
}

Label column_and_row(const Cell *cell) {
    return label("%d,%d", cell->column, cell->row);
}
