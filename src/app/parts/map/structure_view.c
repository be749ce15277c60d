/* A detector's cells. */
#include "app/parts/map/world_parts.h"

#define LEAST_NUMBERED 70.0F /* the width of a cell that shows its key */

enum { LINE_DEPTHS = 7, MAX_HATCHED = 48, MOST_SMALL_BOXES = 1000 };

/* A detector's cells, and how their lines are drawn. */
typedef struct {
    Cells cells;
    const DetectorInfo *info;
    Colour colour;
    Viewport viewport;
    float opacity;
    Cells entered; /* so far */
} Lines;

/* Where cells are tiny, lines at full strength would hide the crowd under them. */
static Colour line_colour(const WorldView *view, const Lines *lines, Rect area, float strength) {
    const float room = (float)clamped(fminf(area.w, area.h) / 10, 0.55, 1);
    return faded(blended(view->theme->world, lines->colour, strength * room), lines->opacity);
}

/* A box stands off a little from those inside it, with which it shares its edges. It stops short
 * of the world's edge, where the picture may be cut off. */
static Rect standing_off(const WorldView *view, const Lines *lines, Rect area, float distance) {
    const Rect world = rect_inset(viewport_rect(&lines->viewport, view->world->bounds), 3, 3);
    const float left = fminf(fmaxf(area.x - distance, world.x), area.x);
    const float top = fminf(fmaxf(area.y - distance, world.y), area.y);
    const float right =
        fmaxf(fminf(area.x + area.w + distance, world.x + world.w), area.x + area.w);
    const float bottom =
        fmaxf(fminf(area.y + area.h + distance, world.y + world.h), area.y + area.h);
    return (Rect){left, top, right - left, bottom - top};
}

/* Lines get thinner with depth, so that a tree never looks like a grid. */
static void draw_node(const WorldView *view, const Lines *lines, const Cell *cell) {
    static const float strokes[LINE_DEPTHS] = {2, 3.4F, 2.4F, 1.7F, 1.3F, 1, 0.8F};
    static const float strengths[LINE_DEPTHS] = {0.85F, 0.85F, 0.8F, 0.75F, 0.72F, 0.7F, 0.7F};
    /* Two levels of halves are as deep as one of quadrants. */
    const bool is_binary = lines->info->fan_out == 2;
    const uint32_t level = cell->has_key ? cell->level : cell->depth;
    const uint32_t depth = (uint32_t)lesser(is_binary ? (level + 1) / 2 : level, LINE_DEPTHS - 1);
    const Rect area = viewport_rect(&lines->viewport, cell->bounds);
    const Colour colour = line_colour(view, lines, area, strengths[depth]);
    const float stroke = strokes[depth] * (float)clamped(lines->viewport.area.w / 700, 0.65, 1);
    if (!lines->info->has_overlaps) {
        canvas_frame(view->canvas, area, stroke, colour);
        return;
    }
    /* A wide tree has small boxes at a low depth, and a crowd of them would hide everything. */
    if (!is_binary && lines->cells.count > MOST_SMALL_BOXES && area.w + area.h < 70)
        return;
    const bool is_one_of_many = !is_binary && cell->is_leaf && view->world->count > MAX_NAMED;
    const float outset = is_one_of_many ? 0 : fmaxf(0, 7 - 1.6F * (float)cell->depth);
    canvas_frame(view->canvas, standing_off(view, lines, area, outset),
                 is_one_of_many ? 1 : fminf(stroke, 2),
                 is_one_of_many ? line_colour(view, lines, area, 0.55F) : colour);
}

static bool is_next_in_row(aoe_bounds cell, aoe_bounds next) {
    return next.min_x == cell.max_x && next.min_y == cell.min_y && next.max_y == cell.max_y;
}

/* One frame round a row of cells, and one round every second cell, make all the row's lines. */
static void draw_rows(const WorldView *view, const Lines *lines, uint32_t stride) {
    const Cells cells = lines->cells;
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

/* Only the first few hundred cells are looked at, which is more than one search enters. */
static bool lies_in_any(Cells cells, aoe_bounds bounds) {
    enum { MOST_LOOKED_AT = 256 };
    const Vector middle = box_centre(box_of(bounds));
    for (uint32_t i = 0; i < cells.count && i < MOST_LOOKED_AT; i++)
        if (box_holds(box_of(cells.at[i].bounds), middle))
            return true;
    return false;
}

/* Joins the middles of the cells that follow each other on a curve. It is bold where it is read. */
static void draw_curve(const WorldView *view, const Lines *lines) {
    const Cell *cells = lines->cells.at;
    for (uint32_t i = 0; i < lines->cells.count; i++) {
        const Rect area = viewport_rect(&lines->viewport, cells[i].bounds);
        if (area.w > LEAST_NUMBERED)
            canvas_frame(view->canvas, area, 1, line_colour(view, lines, area, 0.25F));
    }
    for (uint32_t i = 1; i < lines->cells.count; i++) {
        if (morton_code(square_of_cell(&cells[i - 1])) + 1 !=
            morton_code(square_of_cell(&cells[i])))
            continue;
        const bool is_read = lies_in_any(lines->entered, cells[i].bounds) &&
                             lies_in_any(lines->entered, cells[i - 1].bounds);
        const Rect area = viewport_rect(&lines->viewport, cells[i].bounds);
        const Rect before = viewport_rect(&lines->viewport, cells[i - 1].bounds);
        /* Where the cells are large, the curve hides little, and has to show from the back row. */
        const float room = (float)clamped(area.w / LEAST_NUMBERED, 0.5, 1);
        const float stroke = (is_read ? 4.4F : 2.8F) * room;
        canvas_line(view->canvas, rect_centre(before), rect_centre(area), stroke,
                    line_colour(view, lines, area, is_read ? 1 : 0.3F + 0.4F * room));
    }
}

static void draw_hatching(const WorldView *view, Rect area) {
    const Rect within = view->viewport.area;
    const float pitch = 13;
    const float left = fmaxf(area.x, within.x);
    const float top = fmaxf(area.y, within.y);
    const float right = fminf(area.x + area.w, within.x + within.w);
    const float bottom = fminf(area.y + area.h, within.y + within.h);
    const Colour colour = blended(view->theme->world, view->theme->line, 0.4F);
    /* Along each line x + y is constant, so that neighbouring cells' lines meet. */
    for (int32_t line = (int32_t)ceilf((left + top) / pitch);
         left < right && top < bottom && (float)line * pitch < right + bottom; line++) {
        const float sum = (float)line * pitch;
        const float from = fmaxf(left, sum - bottom);
        const float to = fminf(right, sum - top);
        canvas_line(view->canvas, (aoe_point){from, sum - from}, (aoe_point){to, sum - to}, 1.2F,
                    colour);
    }
}

/* Skipped nodes are hatched only where they are few, or are being skipped one by one. */
static void draw_skipped(const WorldView *view) {
    const QueryRecord *record = view->record;
    const bool is_close_look =
        view->world->count <= MAX_NAMED || view->settings->view == VIEW_STEPS;
    if (!is_tree(record->info) || record->info->has_overlaps || !is_close_look)
        return;
    uint32_t hatched = 0;
    for (const Cell *cell = record->cells.at;
         cell < record->cells.at + record->cells.count && hatched < MAX_HATCHED; cell++) {
        if (tally_of(&record->tallies, cell->number).visit != CELL_SKIPPED)
            continue;
        draw_hatching(view, area_of(view, cell->bounds));
        hatched++;
    }
}

/* A new node's square shrinks out of its parent's. */
static void draw_new_nodes(const WorldView *view) {
    for (uint32_t at = 1; view->frame->growth->young > 0 && at < view->record->outline.nodes.count;
         at++) {
        const float grown = growth_of(view->frame->growth, at);
        if (grown == 1)
            continue;
        const OutlineNode *node = &view->record->outline.nodes.at[at];
        const Rect from = area_of(view, view->record->outline.nodes.at[node->parent].cell.bounds);
        const Rect to = area_of(view, node->cell.bounds);
        const Rect now = {from.x + (to.x - from.x) * grown, from.y + (to.y - from.y) * grown,
                          from.w + (to.w - from.w) * grown, from.h + (to.h - from.h) * grown};
        canvas_frame(view->canvas, now, 3, faded(view->colour, 4 * (1 - grown)));
    }
}

void draw_step_cell(const WorldView *view) {
    const Rect area = area_of(view, cell_of_step(view->replay)->bounds);
    if (area.h > 0 || area.w > 0)
        canvas_frame(view->canvas, area, 3, view->theme->text);
}

static uint32_t stride_of_cells(const WorldView *view, Cells cells, bool are_filled) {
    double cost = 0;
    for (uint32_t i = 0; i < cells.count; i++) {
        const Rect area = area_of(view, cells.at[i].bounds);
        cost += cost_of_frame(view, area);
        if (are_filled && cells.at[i].is_leaf)
            cost += cost_of_fill(view, area);
    }
    return stride_for(cost);
}

static void draw_lines(const WorldView *view, const Lines *lines) {
    const Cells cells = lines->cells;
    const uint32_t stride = stride_of_cells(view, cells, false);
    if (form_of(lines->info)->follows_curve) {
        draw_curve(view, lines);
        return;
    }
    if (!is_tree(lines->info)) {
        draw_rows(view, lines, stride);
        return;
    }
    /* Parents go over their children, and a level at a time, since neighbours share edges. */
    enum { SORTED_LEVELS = 12 };
    for (uint32_t level = SORTED_LEVELS + 1; level-- > 0;)
        for (uint32_t i = 0; i < cells.count; i += stride)
            if (lesser(cells.at[i].depth, SORTED_LEVELS) == level)
                draw_node(view, lines, &cells.at[i]);
}

/* Among several maps a change of detector adds or removes one, and leaves the others as they are.
 */
static float opacity_of(const WorldView *view) {
    return compares_several(view->settings) ? 1 : transition_progress(view->frame->transition);
}

static void draw_old_lines(const WorldView *view) {
    const Transition *transition = view->frame->transition;
    const uint32_t detector = transition->old.detector;
    const Lines lines = {
        transition->old_cells,
        aoe_detector_info(detector),
        detector_colour(view->theme, detector),
        viewport_make(view->viewport.area, transition->old.bounds, view->settings->camera),
        1 - opacity_of(view),
        {0}};
    draw_lines(view, &lines);
}

/* It is opaque, which is quicker to paint, unless a backdrop has to show through. */
static Colour tint_of(const WorldView *view, Colour colour, float strength) {
    return has_backdrop(view->settings) ? faded(colour, strength)
                                        : blended(view->theme->world, colour, strength);
}

void draw_cell_tints(const WorldView *view) {
    const QueryRecord *record = view->record;
    const Cells entered = record->entered;
    if (form_of(record->info)->is_hashed) { /* the buckets that exist */
        const uint32_t stride = stride_of_cells(view, record->cells, false);
        for (uint32_t i = 0; i < record->cells.count; i += stride)
            canvas_rect(view->canvas, area_of(view, record->cells.at[i].bounds), 0,
                        tint_of(view, view->theme->line, 0.2F));
    }
    draw_skipped(view);
    if (tests_sight(view->frame->result->setup))
        return; /* the light would mix with a tint */
    const uint32_t stride = stride_of_cells(view, entered, true);
    const float steady =
        view->world->count > SMALL_COUNT ? 0.09F : 0.18F; /* single pixels need a dark ground */
    const float strength = (steady + 0.25F * cell_glow(view)) * opacity_of(view);
    const Colour tint = tint_of(view, view->colour, strength);
    const uint32_t reached = cells_reached(view);
    for (uint32_t i = 0; i < reached; i += stride)
        if (entered.at[i].is_leaf)
            canvas_rect(view->canvas, area_of(view, entered.at[i].bounds), 0, tint);
}

void draw_cell_lines(const WorldView *view) {
    const QueryRecord *record = view->record;
    const float opacity = opacity_of(view);
    const uint32_t reached = cells_reached(view);
    if (opacity < 1)
        draw_old_lines(view);
    const Lines lines = {record->cells, record->info,
                         view->colour,  view->viewport,
                         opacity,       {.at = record->entered.at, .count = reached}};
    draw_lines(view, &lines);
    const bool marks_entered = tests_sight(view->frame->result->setup) || !is_tree(record->info) ||
                               record->info->has_overlaps;
    const uint32_t stride = stride_of_cells(view, record->entered, true);
    for (uint32_t i = 0; marks_entered && i < reached; i += stride) {
        const Rect area = area_of(view, record->entered.at[i].bounds);
        if (record->entered.at[i].is_leaf && area.h > 12)
            canvas_frame(view->canvas, area, 1.1F,
                         faded(blended(view->theme->world, view->colour, 0.8F), opacity));
    }
    if (reached > 0 && reached < record->entered.count) /* where the search has got to */
        canvas_frame(view->canvas, area_of(view, record->entered.at[reached - 1].bounds), 3,
                     view->theme->text);
    draw_new_nodes(view);
}

/* What a flat structure finds the cell by. */
static Label key_of_cell(const DetectorInfo *info, const Cell *cell) {
    if (form_of(info)->follows_curve)
        return grouped(morton_code(square_of_cell(cell)));
    return cell->has_key ? label("%d,%d", cell->column, cell->row) : grouped(cell->number);
}

static void draw_key(const WorldView *view, Rect area, const Cell *cell) {
    const TextStyle style = mono(TEXT_SMALL, view->theme->muted);
    const Label key = key_of_cell(view->record->info, cell);
    if (ui_width(view->ui, style, key.text) + 8 < area.w)
        ui_text(view->ui, (Rect){area.x + 5, area.y + 3, area.w, 20}, style, key.text);
}

void draw_cell_names(const WorldView *view) {
    const QueryRecord *record = view->record;
    const bool is_hovering = view->tools->grip == GRIP_NONE && record->pointed.entity == NO_ID &&
                             ui_is_pointing_at(view->ui, view->viewport.area);
    const bool shows_numbers = form_of(record->info)->is_row_major && has_diagram(view->settings);
    const Cell *hovered = NULL;
    for (const Cell *cell = record->cells.at;
         cell < record->cells.at + record->cells.count && (cell->has_key || shows_numbers);
         cell++) {
        const Rect area = area_of(view, cell->bounds);
        if (!is_tree(record->info) && area.w > LEAST_NUMBERED)
            draw_key(view, area, cell);
        else if (is_tree(record->info) && is_hovering && rect_contains(area, view->ui->pointer))
            hovered = cell;
    }
    if (!hovered)
        return;
    canvas_frame(view->canvas, area_of(view, hovered->bounds), 2, view->colour);
    const Label name =
        label("level %u, row %d, column %d", hovered->level, hovered->row, hovered->column);
    ui_tag(view->ui, view->viewport.area,
           (aoe_point){view->ui->pointer.x, view->ui->pointer.y - 44}, name.text, view->colour);
}
