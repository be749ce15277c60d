/* Rows of memory, of which a search reads spans, eight entities at a time. It takes some entities
 * without a test, so nobody is asked to follow it by hand. */
#include "app/parts/map/tokens.h"
#include "app/teach/narration.h"
#include "forms/common/flat_form.h"
#include "forms/common/list_diagram.h"

#define LANES_HEIGHT 124.0F
#define LEAST_ROW 20.0F
#define NAME_WIDTH 74.0F

static Label name_of_row(const Cell *row) {
    return row->is_aside ? label("new in %d", row->row) : label("row %u", row->number);
}

static void draw_row(const Diagram *diagram, const OutlineNode *node, Rect line) {
    const Ui *ui = diagram->ui;
    const bool is_entered =
        tally_of(&diagram->record->tallies, node->cell.number).visit == CELL_ENTERED;
    const TextStyle style = plain(TEXT_SMALL, is_entered ? ui->theme->text : ui->theme->muted);
    add_hover_target(diagram, line, POINTS_AT_CELL, node->cell.number, 1);
    ui_text(ui, cut_left(&line, NAME_WIDTH), style, name_of_row(&node->cell).text);
    ui_text(ui, cut_right(&line, 44), aligned(style, ALIGN_RIGHT),
            brief_count(node->cell.total).text);
    const Rect bar = rect_inset(line, 0, fminf(5, line.h / 8));
    const bool are_listed = node->member_count == node->cell.own;
    const float pitch =
        are_listed ? pitch_for(node->member_count, bar, diagram->has_names ? 44 : 28) : 0;
    if (pitch > 0) {
        const float height = ceilf((float)node->member_count / floorf(bar.w / pitch)) * pitch;
        draw_slots(diagram, rect_inset(bar, 0, (bar.h - height) / 2), node, pitch);
    } else {
        draw_to_scale(diagram, rect_inset(bar, 0, fmaxf(0, bar.h / 2 - 14)), node);
    }
    if (node->cell.number == diagram->lit)
        canvas_outline(ui->canvas, rect_inset(bar, -3, -2), 4, 2, ui->theme->text);
}

/* One vector instruction tests these eight at once. */
static void draw_lanes(const Diagram *diagram, Rect area, const Lanes *lanes) {
    const Ui *ui = diagram->ui;
    ui_text(ui, cut_top(&area, 30), bold(TEXT_SMALL, ui->theme->text),
            diagram->has_lanes ? "One test: eight lanes" : "This shape is tested one by one");
    Rect names = cut_left(&area, 20);
    ui_text(ui, cut_top(&names, 26), note_style(ui), "x");
    ui_text(ui, cut_top(&names, 26), note_style(ui), "y");
    const float width = fminf(area.w / LANE_COUNT, 90);
    for (uint32_t i = 0; i < LANE_COUNT; i++) {
        Rect lane = cut_left(&area, width);
        const bool is_used = i < lanes->count;
        canvas_rect(ui->canvas, rect_inset(lane, 2, 0), 5,
                    blended(ui->theme->panel, diagram->colour, is_used ? 0.14F : 0.04F));
        if (!is_used)
            continue;
        const bool has_places = diagram->record->marks.count == diagram->world->count;
        const aoe_entity entity =
            has_places ? diagram->world->entities[lanes->ids[i]] : (aoe_entity){0};
        const float values[] = {entity.x, entity.y};
        for (uint32_t axis = 0; axis < 2; axis++) {
            const TextStyle style = aligned(plain(TEXT_SMALL, ui->theme->text), ALIGN_CENTRE);
            const Label value = label("%.0f", values[axis]);
            ui_text(ui, cut_top(&lane, 26), style,
                    has_places && ui_width(ui, style, value.text) < width - 4 ? value.text : "·");
        }
        draw_member(diagram, rect_centre(lane), diagram->has_names ? TOKEN_RADIUS : 7,
                    lanes->ids[i]);
    }
}

/* Too many rows for a line of text each: all are drawn to scale, and some have their number. */
static void draw_thin_rows(const Diagram *diagram, Rect area) {
    const Ui *ui = diagram->ui;
    const Outline *outline = &diagram->record->outline;
    area = rect_inset(area, 0, GAP);
    const float height = area.h / (float)outline->nodes.count;
    const uint32_t stride = (uint32_t)ceilf(2 * LEAST_ROW / height);
    Rect lit = {0};
    for (uint32_t at = 0; at < outline->nodes.count; at++) {
        const OutlineNode *node = &outline->nodes.at[at];
        Rect line = cut_top(&area, height);
        add_hover_target(diagram, line, POINTS_AT_CELL, node->cell.number, 1);
        const Rect name = cut_left(&line, NAME_WIDTH);
        if (at % stride == 0)
            canvas_text(ui->canvas, name.x, rect_centre(name).y, note_style(ui),
                        name_of_row(&node->cell).text);
        draw_to_scale(diagram, rect_inset(line, 0, height >= 4 ? height / 8 : 0), node);
        lit = node->cell.number == diagram->lit ? rect_inset(line, -2, -2) : lit;
    }
    if (lit.w > 0)
        canvas_outline(ui->canvas, lit, 2, 2, ui->theme->text);
}

static void draw_rows_diagram(const Diagram *diagram, Rect area) {
    const Tallies *tallies = &diagram->record->tallies;
    if (area.h > LANES_HEIGHT + 60 && is_search(diagram->record->operation) &&
        (tallies->touched.count > 0 || diagram->is_in_step))
        draw_lanes(diagram, cut_bottom(&area, LANES_HEIGHT),
                   diagram->is_in_step ? &tallies->lanes : &tallies->best_lanes);
    const Outline *outline = &diagram->record->outline;
    const float height = fminf(area.h / (float)outline->nodes.count, 200);
    if (height < LEAST_ROW) {
        draw_thin_rows(diagram, area);
        return;
    }
    for (uint32_t at = 0; at < outline->nodes.count; at++)
        draw_row(diagram, &outline->nodes.at[at], cut_top(&area, height));
}

const FormType rows_form = {
    STRETCHES_OF_CELLS,
    .button = "Show the rows",
    .key = "rows of memory, and the spans that are read",
    .draw_diagram = draw_rows_diagram,
    .visited = &cells_visited,
};
