#include "forms/common/slot_diagram.h"

#define NUMBER_HEIGHT 20.0F
#define BOX_HEIGHT 26.0F
#define LEAST_LIST 34.0F

static bool is_displaced(const Cell *cell) {
    return cell->has_key && cell->first != cell->number;
}

static Label number_of(const DiagramMark *mark) {
    const Cell *cell = &mark->node->cell;
    if (mark->is_scattered && mark->tally.visit == CELL_ENTERED)
        return label("%s more", grouped(mark->cells).text);
    if (mark->is_scattered)
        return counted(mark->cells, "other", "others");
    if (mark->is_fold)
        return label("%u–%u", cell->number, cell->number + mark->cells - 1);
    if (cell->is_aside && cell->own > 0)
        return label("giants");
    return is_displaced(cell) ? label("%u←%u", cell->number, cell->first)
                              : label("%u", cell->number);
}

static Label content_of(const DiagramMark *mark) {
    const Cell *cell = &mark->node->cell;
    if (mark->is_fold)
        return label("···");
    return cell->has_key ? label("%d,%d", cell->column, cell->row) : (Label){""};
}

float slot_width(const Diagram *diagram, const DiagramMark *mark) {
    const Ui *ui = diagram->ui;
    const TextStyle style = plain(TEXT_SMALL, 0);
    return fmaxf(40, fmaxf(ui_width(ui, style, number_of(mark).text),
                           ui_width(ui, style, content_of(mark).text) + 4) +
                         9);
}

static uint32_t count_lines(const Diagram *diagram, const Folding *folding, float width) {
    uint32_t lines = 1;
    float x = 0;
    for (uint32_t at = 0; at < folding->marks.count; at++) {
        const float own = slot_width(diagram, &folding->marks.at[at]);
        if (x > 0 && x + own > width) {
            lines++;
            x = 0;
        }
        x += own;
    }
    return lines;
}

static void draw_slot(const Diagram *diagram, const DiagramMark *mark, Rect area) {
    const Ui *ui = diagram->ui;
    const Theme *theme = ui->theme;
    const Cell *cell = &mark->node->cell;
    const bool is_entered = mark->tally.visit == CELL_ENTERED;
    const Colour ink = is_entered ? theme->text : theme->muted;
    const TextStyle style = aligned(plain(TEXT_SMALL, ink), ALIGN_CENTRE);
    const Colour number_ink = !mark->is_fold && is_displaced(cell) ? theme->good : theme->muted;
    ui_text(ui, cut_top(&area, NUMBER_HEIGHT), aligned(plain(TEXT_SMALL, number_ink), ALIGN_CENTRE),
            number_of(mark).text);

    const Rect box = cut_top(&area, BOX_HEIGHT);
    const bool is_lit = mark->is_fold ? ui_is_pointing_at(ui, box) && !mark->is_scattered
                                      : cell->number == diagram->lit;
    canvas_rect(ui->canvas, box, 0,
                blended(theme->panel, colour_of_visit(diagram, mark->tally.visit),
                        is_entered ? 0.25F : 0.06F));
    canvas_outline(ui->canvas, rect_inset(box, -0.5F, 0), 0, is_lit ? 3 : 1.2F,
                   is_lit       ? theme->text
                   : is_entered ? diagram->colour
                                : theme->line);
    ui_text(ui, box, style, content_of(mark).text);
    if (!mark->is_scattered)
        add_hover_target(diagram, box, mark->is_fold ? POINTS_AT_RUN : POINTS_AT_CELL, cell->number,
                         mark->cells);
    if (mark->total == 0)
        return;

    const aoe_point middle = rect_centre(box);
    const bool has_pointer = !content_of(mark).text[0];
    if (has_pointer)
        canvas_ring(ui->canvas, middle, 0, 3, ink);
    if (!mark->is_fold)
        canvas_line(ui->canvas, (aoe_point){middle.x, has_pointer ? middle.y : area.y},
                    (aoe_point){middle.x, area.y + 4}, 1.4F, ink);
    cut_top(&area, 4);
    if (mark->is_fold)
        draw_count(diagram, area, mark->total, mark->tally);
    else
        draw_members(diagram, area, mark->node, mark->tally);
}

void draw_slot_diagram(const Diagram *diagram, Rect area, SlotStyle style) {
    enum { MOST_MARKS = 120, FEWEST_MARKS = 4 };
    const float least_line =
        NUMBER_HEIGHT + BOX_HEIGHT + LEAST_LIST + (diagram->has_names ? TOKEN_PITCH : 0);
    const uint32_t most_lines = (uint32_t)greater(area.h / least_line, 1);
    Folding folding;
    uint32_t most = (uint32_t)lesser((float)most_lines * area.w / 40, MOST_MARKS);
    for (;;) {
        folding = fold_array(diagram->record,
                             (FoldLimits){.columns = most,
                                          .focus = diagram->focus,
                                          .keeps_entered_apart = style.keeps_entered_apart});
        if (count_lines(diagram, &folding, area.w) <= most_lines || most <= FEWEST_MARKS)
            break;
        most = (uint32_t)lesser(most, folding.marks.count) * 7 / 8;
        free(folding.marks.at);
    }
    if (style.line_width)
        area = rect_inset(
            area, (area.w - style.line_width(diagram, &folding, area.w, most_lines)) / 2, 0);
    const float line_height =
        fmaxf(fminf(area.h / (float)count_lines(diagram, &folding, area.w), 200),
              NUMBER_HEIGHT + BOX_HEIGHT + LEAST_LIST);
    Rect line = cut_top(&area, line_height);
    for (uint32_t at = 0; at < folding.marks.count; at++) {
        const DiagramMark *mark = &folding.marks.at[at];
        const float width = slot_width(diagram, mark);
        if (width > line.w && line.w < area.w)
            line = cut_top(&area, line_height);
        draw_slot(diagram, mark, cut_left(&line, width));
    }
    free(folding.marks.at);
}
