/* A flat crowd on the map. */
#include "modes/crowd/crowd_view.h"

#include "app/parts/map/tokens.h"

bool crowd_shows_names(const Frame *frame) {
    return frame->world->count <= MAX_NAMED && frame->settings->shows_labels;
}

bool find_entity_place(const World *world, aoe_id id, Vector *place) {
    if (id >= world->count)
        return false;
    *place = centre_of(world->entities[id]);
    return true;
}

/* The way of the entity that is moved, which is drawn at its old place until it has arrived. */
static void draw_move(const WorldView *view) {
    const aoe_id id = view->replay->record.subject;
    const aoe_point from = place_of(view, id);
    const aoe_point to = place_at(view, view->settings->target.x, view->settings->target.y);
    const float radius = mark_radius(view);
    const Vector way = minus(vector_of(to), vector_of(from));
    const Vector unit = times(way, 1 / greater(length_of(way), 1));
    const Vector tip = minus(vector_of(to), times(unit, radius + 6));
    canvas_line(view->canvas, point_of(plus(vector_of(from), times(unit, radius + 6))),
                point_of(tip), 2, view->theme->text);
    for (int32_t side = -1; side <= 1; side += 2)
        canvas_line(view->canvas, point_of(tip),
                    point_of(plus(minus(tip, times(unit, 11)), times(turned(unit), 6.0 * side))), 2,
                    view->theme->text);
    const Label name = entity_name(view->world, id);
    if (shows_names(view->frame)) {
        draw_token(view->ui, view->replay->has_arrived ? from : to, radius, MARK_ABSENT, name.text);
        draw_token(view->ui, view->replay->has_arrived ? to : from, radius, MARK_UNSEEN, name.text);
    }
    draw_halo(view, view->replay->has_arrived ? to : from);
}

/* The entities that the current step is about. */
static void draw_step_entities(const WorldView *view) {
    if (shows_change(view->settings) && view->record->subject < view->world->count) {
        if (view->record->operation == OPERATION_MOVE)
            draw_move(view);
        else
            draw_halo(view, place_of(view, view->record->subject));
    }
    if (!view->step)
        return;
    const bool is_subject = shows_change(view->settings) && view->step->id == view->record->subject;
    if (view->step->id < view->world->count && !is_subject)
        draw_halo(view, place_of(view, view->step->id));
    if (view->replay->turn < view->world->count)
        draw_halo(view, place_of(view, view->replay->turn));
}

static void draw_crowd(const WorldView *view) {
    const QueryRecord *record = view->record;
    /* The cast's own tint would mix with that of the cells. */
    const bool has_tinted_cells =
        record && record->entered.count > 0 && view->settings->shows_structure;
    if (shows_cast(view->settings))
        draw_cast_area(view, !has_tinted_cells);
    draw_walls(view);
    if (view->step && is_sight_test(view->step->kind))
        draw_sight_line(view, view->step->from, view->step->id);
    else if (record && record->outcome.was_blocked)
        draw_sight_line(view, record->outcome.eye, record->pointed.entity);
    if (record)
        draw_jumps(view);
    if (record && record->is_sought && !draws_polygon(view->window))
        draw_reach(view);
    if (shows_cast(view->settings) && shows_names(view->frame))
        draw_cast_edges(view);
    if (record && shows_names(view->frame))
        draw_links(view);
    draw_entities(view);
    if (record && view->settings->shows_structure && !shows_names(view->frame))
        draw_cell_lines(view);
    if (record && view->replay)
        draw_step_entities(view);
    else
        draw_health(view);
    if (record && !shows_names(view->frame))
        draw_links(view);
    if (shows_cast(view->settings) && !shows_names(view->frame))
        draw_cast_edges(view);
}

/* The cells' lines lie over a crowd, but not over names. */
void draw_crowd_map(const WorldView *view) {
    draw_under_entities(view, shows_names(view->frame));
    draw_crowd(view);
    draw_over_entities(view);
}
