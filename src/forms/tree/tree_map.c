/* A tree's nodes on the map. */
#include "forms/tree/tree_form.h"

enum { LINE_DEPTHS = 7, MAX_HATCHED = 48, MOST_SMALL_BOXES = 1000 };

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
void hatch_skipped_nodes(const WorldView *view) {
    const QueryRecord *record = view->record;
    const bool is_close_look =
        view->world->count <= MAX_NAMED || plan_of(view->settings).replay == REPLAY_BY_EVENT;
    if (record->info->has_overlaps || !is_close_look)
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

/* A box stands off a little from those inside it, with which it shares its edges. It stops short
 * of the world's edge, where the picture may be cut off. */
static Rect standing_off(const WorldView *view, const CellLines *lines, Rect area, float distance) {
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
static void draw_node(const WorldView *view, const CellLines *lines, const Cell *cell) {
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
    /* A part of a split has its own frame, and one that stood off would look like another box. */
    if (find_part(&view->highlight, cell->number) < view->highlight.part_count)
        return;
    /* A wide tree has small boxes at a low depth, and a crowd of them would hide everything. */
    if (!is_binary && lines->cells.count > MOST_SMALL_BOXES && area.w + area.h < 70)
        return;
    const bool is_one_of_many = !is_binary && cell->is_leaf && view->world->count > MAX_NAMED;
    const float outset = is_one_of_many ? 0 : fmaxf(0, 7 - 1.6F * (float)cell->depth);
    canvas_frame(view->canvas, standing_off(view, lines, area, outset),
                 is_one_of_many ? 1 : fminf(stroke, 2),
                 is_one_of_many ? line_colour(view, lines, area, 0.55F) : colour);
}

/* Parents go over their children, and a level at a time, since neighbours share edges. */
void draw_tree_lines(const WorldView *view, const CellLines *lines) {
    enum { SORTED_LEVELS = 12 };
    const Cells cells = lines->cells;
    const uint32_t stride = stride_of_cells(view, cells, false);
    for (uint32_t level = SORTED_LEVELS + 1; level-- > 0;)
        for (uint32_t i = 0; i < cells.count; i += stride)
            if (lesser(cells.at[i].depth, SORTED_LEVELS) == level)
                draw_node(view, lines, &cells.at[i]);
}

/* The tint is enough, unless the light takes its place or the leaves overlap. */
void frame_entered_leaves(const WorldView *view) {
    if (tests_sight(view->frame->result->setup) || view->record->info->has_overlaps)
        frame_entered_cells(view);
}

/* Only a node with a key has a name. */
void name_node_under_pointer(const WorldView *view) {
    const Cells cells = view->record->cells;
    if (view->tools->drag.type || view->record->pointed.entity != NO_ID ||
        !ui_is_pointing_at(view->ui, view->viewport.area))
        return;
    const Cell *hovered = NULL;
    for (uint32_t i = 0; i < cells.count && cells.at[i].has_key; i++)
        if (rect_contains(area_of(view, cells.at[i].bounds), view->ui->pointer))
            hovered = &cells.at[i];
    if (!hovered)
        return;
    canvas_frame(view->canvas, area_of(view, hovered->bounds), 2, view->colour);
    const Label name =
        label("level %u, row %d, column %d", hovered->level, hovered->row, hovered->column);
    ui_tag(view->ui, view->viewport.area,
           (aoe_point){view->ui->pointer.x, view->ui->pointer.y - 44}, name.text, view->colour);
}
