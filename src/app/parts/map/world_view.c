/* The world as one detector sees it. */
#include "app/parts/map/tokens.h"
#include "app/parts/map/world_parts.h"
#include "app/ui/bar.h"

enum { MAX_IN_MINIMAP = 30000 };

static Label move_cases_text(uint32_t cases) {
    static const struct {
        EventKind kind;
        const char *word;
    } words[] = {{EVENT_STAY, "stayed"},
                 {EVENT_CLIMB, "climbed"},
                 {EVENT_RELINK, "relinked"},
                 {EVENT_SPLIT, "split"},
                 {EVENT_COLLAPSE, "collapsed"}};
    Label text = {""};
    for (uint32_t i = 0; i < COUNT_OF(words); i++)
        if (cases >> words[i].kind & 1)
            text = label("%s%s%s", text.text, text.text[0] ? ", " : "", words[i].word);
    return text;
}

static void draw_tool(const WorldView *view) {
    if (tool_info(view->tools->tool)->has_brush && ui_is_pointing_at(view->ui, view->viewport.area))
        canvas_ring(view->canvas, view->ui->pointer, view->tools->brush_size - 1,
                    view->tools->brush_size + 1,
                    view->tools->tool == TOOL_ADD ? view->theme->good : view->theme->text);
    if (view->tools->grip == GRIP_ENTITY && view->tools->held < view->world->count) {
        const aoe_point held = place_of(view, view->tools->held);

        const Label cases = move_cases_text(view->frame->result->move_cases);
        if (cases.text[0])
            ui_tag(view->ui, view->viewport.area, (aoe_point){held.x, held.y - 40}, cases.text,
                   view->theme->text);
    }
}

static void draw_minimap(const WorldView *view) {
    const Rect area = view->viewport.area;
    const float width = fminf(180, area.w / 4);
    const Rect border = {area.x + area.w - width - GAP, area.y + area.h - width * 2 / 3 - GAP,
                         width, width * 2 / 3};
    const Viewport small = view->ui->layout->minimap =
        viewport_make(border, view->world->bounds, (Camera){.zoom = 1});
    const Rect outer = ui_clip_further(view->ui, border);
    canvas_rect(view->canvas, border, 0, view->theme->background);
    canvas_crowd(view->canvas,
                 &(Crowd){.entities = view->world->entities,
                          .count = (uint32_t)lesser(view->world->count, MAX_IN_MINIMAP),
                          .transform = small.transform,
                          .markers = {{1, view->theme->entity, false, false}},
                          .is_dense = true});
    canvas_outline(
        view->canvas,
        rect_inset(viewport_rect(&small, viewport_focus(&view->viewport).region), -2, -2), 0, 2,
        view->theme->text);
    canvas_outline(view->canvas, border, 0, 1, view->theme->muted);
    ui_clip(view->ui, outer);
    const float height = pressable_height(view->ui, 30);
    ui_plain_button(view->ui, (Rect){border.x + border.w - 52, border.y - height - 4, 52, height},
                    "Fit", do_action(ACTION_FIT, 0), false);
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

static bool has_dots(const WorldView *view) {
    return !shows_names(view->frame) && !mode_of(view->settings)->is_town;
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
    if (record && view->settings->shows_structure && has_dots(view))
        draw_cell_lines(view);
    if (view->replay)
        draw_step_entities(view);
    else
        draw_health(view);
    if (record && !shows_names(view->frame))
        draw_links(view);
    if (shows_cast(view->settings) && !shows_names(view->frame))
        draw_cast_edges(view);
    draw_tool(view);
    draw_new_wall(view);
}

static void draw_flat(const WorldView *view) {
    const QueryRecord *record = view->record;
    const Rect all = area_of(view, view->world->bounds);
    canvas_rect(view->canvas, all, 0, view->theme->world);
    draw_backdrop(view, all);
    const bool shows_cells = record && view->settings->shows_structure;
    const FormType *form = shows_cells ? form_of(record->info) : NULL;
    if (shows_cells)
        draw_cell_tints(view);
    /* Lines lie over a crowd, but not over names or buildings. */
    if (shows_cells && !has_dots(view))
        draw_cell_lines(view);
    canvas_outline(view->canvas, all, 0, 1.5F, view->theme->entity);
    if (view->step && !is_sight_test(view->step->kind))
        draw_step_cell(view);
    if (form && form->draw_under_entities)
        form->draw_under_entities(view);
    if (record)
        draw_pointed_cells(view);
    if (mode_of(view->settings)->is_town)
        draw_town(view);
    else
        draw_crowd(view);
    if (form && form->draw_over_entities)
        form->draw_over_entities(view);
    draw_arrows(view);
    if (view->settings->camera.zoom > 1.05F && view->ui->layout->viewports.count == 1)
        draw_minimap(view);
    if (record)
        draw_callout(view);
    if (view->ui->layout->viewports.count == 1)
        draw_label_field(view);
}

void draw_world(Ui *ui, const Frame *frame, Rect area, uint32_t detector) {
    if (area.w < 1 || area.h < 1)
        return;
    const bool is_3d = mode_of(frame->settings)->is_3d;
    const QueryRecord *record = shown_record(frame->playback, frame->result, detector);
    const Replay *replay = record ? replay_of(frame->playback, detector) : NULL;
    WorldView view = {
        ui,
        ui->canvas,
        ui->theme,
        frame,
        frame->settings,
        frame->world,
        frame->window,
        frame->tools,
        .viewport = is_3d ? viewport_in_space(frame, area)
                          : viewport_make(area, frame->world->bounds, frame->settings->camera),
        .colour = detector_colour(ui->theme, detector),
        .record = record,
        .replay = replay,
        .step = replay && is_in_mid_step(replay) ? &replay->current : NULL};
    const Rect outer = ui_clip_further(ui, area);
    view.viewport.shown = ui->clip;
    LIST_PUSH(ui->layout->viewports, view.viewport);
    if (is_3d && (frame->settings->arrows.count > 0 || has_backdrop(frame->settings)))
        ui_problem(ui, "Arrows and backdrops are not drawn in 3D.");
    if (is_3d)
        draw_space(&view);
    else
        draw_flat(&view);
    ui_clip(ui, outer);
}
