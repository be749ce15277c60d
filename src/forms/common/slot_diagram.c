#include "forms/common/slot_diagram.h"

#define NUMBER_HEIGHT 20.0F
#define BOX_HEIGHT 26.0F
#define LEAST_LIST 34.0F
#define MOST_LEGIBLE 64.0F /* slots with lists of dots, on one card */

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

static void draw_all_slots(const Diagram *diagram, Rect area, SlotStyle style,
                           uint32_t most_lines) {
    enum { MOST_MARKS = 120, FEWEST_MARKS = 4 };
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

static DiagramMark mark_at(const Diagram *diagram, uint32_t at) {
    return mark_for_node(&diagram->record->tallies, &diagram->record->outline.nodes.at[at]);
}

/* The place in the outline of the focus. Without one, that of the last cell which was visited. */
static uint32_t find_focus(const Diagram *diagram) {
    const QueryRecord *record = diagram->record;
    uint32_t focus = diagram->focus;
    if (focus == NO_CELL)
        focus = record->tallies.touched.count > 0
                    ? record->tallies.touched.at[record->tallies.touched.count - 1]
                    : 0;
    uint32_t at = 0;
    while (at + 1 < record->outline.nodes.count &&
           record->outline.nodes.at[at + 1].cell.number <= focus)
        at++;
    return at;
}

/* The focus with as many neighbours on both sides as fit one line. Returns the focus's slot. */
static Rect draw_neighbours(const Diagram *diagram, Rect line, uint32_t focus) {
    const uint32_t count = diagram->record->outline.nodes.count;
    uint32_t first = focus;
    uint32_t end = focus;
    float width = 0;
    while (first > 0 || end < count) {
        const bool goes_left = end == count || (first > 0 && focus - first < end - focus);
        const DiagramMark next = mark_at(diagram, goes_left ? first - 1 : end);
        if (width > 0 && width + slot_width(diagram, &next) > line.w)
            break;
        width += slot_width(diagram, &next);
        first -= goes_left;
        end += !goes_left;
    }
    cut_left(&line, (line.w - width) / 2);
    Rect of_focus = {0};
    for (uint32_t at = first; at < end; at++) {
        const DiagramMark mark = mark_at(diagram, at);
        const Rect slot = cut_left(&line, slot_width(diagram, &mark));
        draw_slot(diagram, &mark, slot);
        of_focus = at == focus ? slot : of_focus;
    }
    return of_focus;
}

/* Likewise, but larger by a factor. */
static Rect draw_enlarged_neighbours(const Diagram *diagram, Rect line, uint32_t focus,
                                     float factor) {
    const Transform enlarge = {factor, line.x, line.y};
    Ui ui = *diagram->ui;
    ui.pointer = (aoe_point){(ui.pointer.x - line.x) / factor, (ui.pointer.y - line.y) / factor};
    Diagram small = *diagram;
    small.ui = &ui;
    const uint32_t first_draw = ui.canvas->draws.count;
    const uint32_t first_target = ui.layout->hover_targets.count;
    const Rect slot =
        draw_neighbours(&small, (Rect){0, 0, line.w / factor, line.h / factor}, focus);
    canvas_transform(ui.canvas, first_draw, enlarge);
    for (uint32_t i = first_target; i < ui.layout->hover_targets.count; i++)
        ui.layout->hover_targets.at[i].area =
            rect_transformed(enlarge, ui.layout->hover_targets.at[i].area);
    return rect_transformed(enlarge, slot);
}

/* A line joins the focus in the overview to its slot. */
static void draw_overview_and_slots(const Diagram *diagram, Rect area, ArrayShape shape,
                                    float line_height) {
    const Ui *ui = diagram->ui;
    const float least_overview = 110;
    const uint32_t focus = find_focus(diagram);
    const uint32_t cell = diagram->record->outline.nodes.at[focus].cell.number;
    const float factor = (float)clamped(lesser(area.h / 4 / line_height, area.w / 320), 1, 1.6);
    line_height *= factor;
    const float below = area.h >= least_overview + line_height + GAP ? line_height + GAP : 0;
    area.h -= below;
    const aoe_point tile = rect_centre(draw_array_overview(diagram, &area, shape, cell));
    if (below == 0)
        return;
    area.h += below;
    cut_top(&area, fminf(area.h - line_height, 3 * GAP));
    const Rect slot = draw_enlarged_neighbours(diagram, area, focus, factor);
    canvas_line(ui->canvas, tile, (aoe_point){slot.x + slot.w / 2, slot.y}, 1.5F, ui->theme->text);
    canvas_ring(ui->canvas, tile, 0, 3, ui->theme->text);
}

/* The choice depends on the array's length alone, so that it holds from step to step. A few named
 * entities leave most cells empty, and those fold well. */
void draw_slot_diagram(const Diagram *diagram, Rect area, SlotStyle style) {
    const float least_line =
        NUMBER_HEIGHT + BOX_HEIGHT + LEAST_LIST + (diagram->has_names ? TOKEN_PITCH : 0);
    const uint32_t most_lines = (uint32_t)greater(area.h / least_line, 1);
    const float slots_that_fit = (float)most_lines * area.w / 40;
    const float most =
        diagram->has_names ? 6 * slots_that_fit : fminf(1.5F * slots_that_fit, MOST_LEGIBLE);
    if ((float)style.shape.cells > most)
        draw_overview_and_slots(diagram, area, style.shape, least_line);
    else
        draw_all_slots(diagram, area, style, most_lines);
}
