/* The marks of what is spoken of or pointed at. */
#include "app/parts/map/tokens.h"
#include "app/parts/map/world_parts.h"

#define LEAST_SEEN 14.0F /* the side of a cell that is found without a ring round it */

/* ---- Cells ---- */

void dim_surroundings(const WorldView *view) {
    const bool is_stepping = view->step && plan_of(view->settings).replay == REPLAY_BY_EVENT;
    if (!is_stepping && !shows_change(view->settings))
        return;
    const Rect all =
        rect_overlap(rect_inset(area_of(view, view->world->bounds), -4, -4), view->viewport.area);
    const Cell *cell = &view->highlight.step_cell;
    const Rect hole = rect_kept_in(
        rect_overlap(has_place(cell) ? area_of(view, cell->bounds) : (Rect){0}, all), all);
    const aoe_point corners[] = {{all.x, all.y},
                                 {all.x + all.w, all.y},
                                 {all.x + all.w, all.y + all.h},
                                 {all.x, all.y + all.h},
                                 {all.x, all.y},
                                 {hole.x, hole.y},
                                 {hole.x + hole.w, hole.y},
                                 {hole.x + hole.w, hole.y + hole.h},
                                 {hole.x, hole.y + hole.h},
                                 {hole.x, hole.y}};
    canvas_polygon(view->canvas, corners, COUNT_OF(corners), faded(view->theme->world, DIMMING));
}

static bool is_in_fold(const WorldView *view, const HoverTarget *fold, const Cell *cell) {
    if (fold->kind == POINTS_AT_RUN)
        return cell->number - fold->number < fold->span && cell->is_leaf;
    const bool is_child = cell->depth > 0 && cell->parent == fold->number;
    if (fold->kind != POINTS_AT_FOLD || !is_child)
        return false;
    /* The fold stands for the children that have no mark of their own. */
    for (const HoverTarget *other = view->ui->layout->hover_targets.at;
         other < view->ui->layout->hover_targets.at + view->ui->layout->hover_targets.count;
         other++)
        if (other->kind == POINTS_AT_CELL && other->number == cell->number)
            return false;
    return true;
}

/* The cells of the fold that is pointed at in the diagram. */
static void draw_folded_cells(const WorldView *view) {
    enum { MAX_LIT = 2000 };
    const Cells cells = view->record->cells;
    const HoverTarget *fold =
        view->ui->has_pointer ? hover_target_at(view->ui->layout, view->ui->pointer) : NULL;
    uint32_t lit = 0;
    for (uint32_t i = 0; fold && i < cells.count && lit < MAX_LIT; i++) {
        if (!is_in_fold(view, fold, &cells.at[i]) || !has_place(&cells.at[i]))
            continue;
        const Rect area = area_of(view, cells.at[i].bounds);
        canvas_rect(view->canvas, area, 0, faded(view->theme->text, 0.07F));
        canvas_frame(view->canvas, area, fold->kind == POINTS_AT_RUN ? 1 : 2.5F, view->theme->text);
        lit++;
    }
}

/* The frame lies outside the cell, so that it hides nothing of a small one, but inside the map. */
static void frame_cell(const WorldView *view, const Cell *cell, float stroke, float gap) {
    if (!has_place(cell))
        return;
    const Rect area = area_of(view, cell->bounds);
    const float outset = stroke / 2 + gap;
    const Rect frame = rect_overlap(rect_inset(area, -outset, -outset),
                                    rect_inset(view->viewport.area, stroke / 2, stroke / 2));
    if (frame.w == 0 || frame.h == 0)
        return;
    draw_cased_frame(view, frame, stroke, view->theme->text);
    if (fmaxf(area.w, area.h) < LEAST_SEEN)
        draw_cased_ring(view, rect_centre(area), LEAST_SEEN + 8, 3);
}

void draw_highlighted_cells(const WorldView *view) {
    const Highlight *highlight = &view->highlight;
    if (!view->record)
        return;
    draw_folded_cells(view);
    if (main_cell(highlight) != &highlight->pointed_cell)
        frame_cell(view, &highlight->pointed_cell, 1.5F, 0);
    const bool is_split = highlight->part_count > 0;
    frame_cell(view, main_cell(highlight), is_split ? 2.5F : 4, is_split ? 2 * CASING : 0);
    draw_parts(view);
}

/* ---- Entities ---- */

/* A ring would hide a cell that is hardly larger, and the cell's frame leads the eye as well. */
static bool is_in_small_frame(const WorldView *view, aoe_point at) {
    const Cell *cell = main_cell(&view->highlight);
    const Rect area = area_of(view, cell->bounds);
    return has_place(cell) && !view->viewport.projection.is_on &&
           fmaxf(area.w, area.h) < SMALL_CELL && rect_contains(rect_inset(area, -1, -1), at);
}

/* In a crowd the entity's own dot may be a pixel, or lie under others. */
static void mark_entity(const WorldView *view, aoe_id id, aoe_point at) {
    if (shows_names(view->frame)) {
        draw_halo(view, at);
        return;
    }
    const bool is_framed = is_in_small_frame(view, at);
    const float radius = is_framed ? 4 : 5;
    if (!is_framed)
        draw_halo(view, at);
    const Mark mark = mark_of(view, id);
    canvas_ring(view->canvas, at, 0, radius + CASING, view->theme->world);
    if (mark == MARK_UNSEEN)
        canvas_ring(view->canvas, at, 0, radius, view->theme->text);
    else
        draw_dot(view->ui, at, radius, mark);
}

static void mark_with_thread(const WorldView *view, aoe_id id) {
    if (id >= view->world->count)
        return;
    const bool has_threads = view->settings->shows_structure && !shows_names(view->frame) &&
                             !hides_figures(view->ui, view->settings);
    for (uint32_t i = 0; has_threads && i < view->record->inner_entities.count; i++) {
        const InnerEntity kept = view->record->inner_entities.at[i];
        if (kept.id != id)
            continue;
        draw_thread(view, kept, 2.4F + 2 * CASING, view->theme->world);
        draw_thread(view, kept, 2.4F, view->theme->tested);
    }
    mark_entity(view, id, place_of(view, id));
}

static void draw_way(const WorldView *view, Vector from, Vector to) {
    const double gap = fmaxf(mark_radius(view), 8) + 8;
    const Vector way = minus(to, from);
    const Vector unit = times(way, 1 / greater(length_of(way), 1));
    const Vector tip = minus(to, times(unit, gap));
    const Vector neck = minus(tip, times(unit, 13));
    const Vector side = times(turned(unit), 7);
    const aoe_point head[] = {point_of(tip), point_of(plus(neck, side)),
                              point_of(minus(neck, side))};
    if (length_of(way) < 2 * gap)
        return;
    draw_cased_line(view, point_of(plus(from, times(unit, gap))), point_of(neck), 3,
                    view->theme->text);
    canvas_polygon(view->canvas, head, COUNT_OF(head), view->theme->text);
}

/* The entity is drawn at its old place until it has arrived. */
static void draw_move(const WorldView *view, aoe_id id) {
    const aoe_point from = place_of(view, id);
    const aoe_point to = place_at(view, view->settings->target.x, view->settings->target.y);
    const aoe_point now = view->replay->has_arrived ? to : from;
    const aoe_point other = view->replay->has_arrived ? from : to;
    draw_way(view, vector_of(from), vector_of(to));
    if (shows_names(view->frame)) {
        const Label name = entity_name(view->world, id);
        draw_token(view->ui, other, mark_radius(view), MARK_ABSENT, name.text);
        draw_token(view->ui, now, mark_radius(view), MARK_UNSEEN, name.text);
    } else {
        draw_cased_ring(view, other, 6, 1.5F);
    }
    mark_entity(view, id, now);
}

void draw_highlighted_entities(const WorldView *view) {
    const QueryRecord *record = view->record;
    if (!record)
        return;
    if (view->step && is_sight_test(view->step->kind))
        draw_sight_line(view, view->step->from, view->step->id);
    else if (record->outcome.was_blocked)
        draw_sight_line(view, record->outcome.eye, record->pointed.entity);
    const aoe_id subject = view->replay && shows_change(view->settings) ? record->subject : NO_ID;
    if (subject < view->world->count && record->operation == OPERATION_MOVE)
        draw_move(view, subject);
    else
        mark_with_thread(view, subject);
    if (view->replay && is_in_mid_step(view->replay))
        mark_with_thread(view, view->replay->turn);
    if (view->step && view->step->id != subject)
        mark_with_thread(view, view->step->id);
    if (!hides_figures(view->ui, view->settings))
        mark_with_thread(view, record->pointed.entity);
}
