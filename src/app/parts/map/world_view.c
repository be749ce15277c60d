/* The world as one detector sees it. */
#include "app/parts/map/world_parts.h"
#include "app/ui/bar.h"

enum { MAX_IN_MINIMAP = 30000 };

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

Viewport flat_viewport(const Frame *frame, Rect area) {
    return viewport_make(area, frame->world->bounds, frame->settings->camera);
}

float flat_aspect(const World *world) {
    const Box box = box_of(world->bounds);
    return (float)clamped((box.max_x - box.min_x) / greater(box.max_y - box.min_y, 1e-30), 0.6, 4);
}

void draw_under_entities(const WorldView *view, bool has_cell_lines) {
    const QueryRecord *record = view->record;
    const Rect all = area_of(view, view->world->bounds);
    canvas_rect(view->canvas, all, 0, view->theme->world);
    draw_backdrop(view, all);
    const bool shows_cells = record && view->settings->shows_structure;
    const FormType *form = shows_cells ? form_of(record->info) : NULL;
    if (shows_cells)
        draw_cell_tints(view);

    if (shows_cells && has_cell_lines)
        draw_cell_lines(view);
    canvas_outline(view->canvas, all, 0, 1.5F, view->theme->entity);

    if (form && form->draw_under_entities)
        form->draw_under_entities(view);
}

void draw_over_entities(const WorldView *view) {
    const QueryRecord *record = view->record;
    const bool shows_cells = record && view->settings->shows_structure;
    const FormType *form = shows_cells ? form_of(record->info) : NULL;
    const ToolType *tool = tool_type(view->tools->tool);
    const DragType *drag = view->tools->drag.type;
    if (tool->draw)
        tool->draw(view);
    if (drag && drag->draw)
        drag->draw(view);
    if (form && form->draw_over_entities)
        form->draw_over_entities(view);
    draw_arrows(view);
    if (tool->annotate)
        tool->annotate(view);
    else
        draw_arrow_labels(view, false);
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
    const ModeView *mode = mode_view(frame->settings);
    const QueryRecord *record = shown_record(frame->playback, frame->result, detector);
    const Replay *replay = record ? replay_of(frame->playback, detector) : NULL;
    WorldView view = {ui,
                      ui->canvas,
                      ui->theme,
                      frame,
                      frame->settings,
                      frame->world,
                      frame->window,
                      frame->tools,
                      .viewport = mode->viewport(frame, area),
                      .colour = detector_colour(ui->theme, detector),
                      .record = record,
                      .replay = replay,
                      .step = replay && is_in_mid_step(replay) ? &replay->current : NULL};
    if (record)
        view.highlight = highlight_of(frame, record, replay);
    const Rect outer = ui_clip_further(ui, area);
    view.viewport.shown = ui->clip;
    LIST_PUSH(ui->layout->viewports, view.viewport);
    mode->draw(&view);
    ui_clip(ui, outer);
}
