#include "app/views/world_view.h"

#include "app/teach/playback.h"
#include "app/ui/bar.h"
#include "app/views/cast_view.h"
#include "app/views/structure_view.h"
#include "app/views/town_view.h"

#include <math.h>

enum { DENSE_COUNT = 30000 /* entities in view */, MAX_HEALTH_BARS = 1200 };

static void draw_entities(const Ui *ui, const Viewport *viewport, const uint8_t *marks) {
    const bool hides_tests = !ui->settings->shows_work && ui->app->look.is_presenting;
    const Rect all = viewport_rect(viewport, ui->world->bounds);
    const double room = (double)all.w * all.h / (ui->world->count + 1); /* for each entity */
    const float size = (float)clamped(lesser(sqrt(sqrt(room)) / 4.4, sqrt(room) / 14), 0.4, 1.7);
    const Theme *theme = ui->theme;
    const Marker unseen = shows_build(ui->settings) ? (Marker){2.6F * size, theme->text, false}
                                                    : (Marker){2.1F * size, theme->entity, false};
    canvas_crowd(
        ui->canvas,
        &(Crowd){
            .entities = ui->world->entities,
            .marks = marks,
            .count = ui->world->count,
            .transform = viewport->transform,
            .markers = {[MARK_UNSEEN] = unseen,
                        [MARK_TESTED] =
                            hides_tests ? unseen : (Marker){3.7F * size, theme->tested, true},
                        [MARK_HIT] = {3.5F * size, theme->hit, false},
                        [MARK_DEAD] = {2.6F * size, theme->line, true},
                        [MARK_FLASHING] = {5 * size, theme->text, false},
                        [MARK_ABSENT] = {1.5F * size, faded(theme->entity, 0.49F), false}},
            .is_dense = ui->world->count > DENSE_COUNT &&
                        (double)viewport->area.w * viewport->area.h > room * DENSE_COUNT,
        });
}

static aoe_point place_of(const Ui *ui, const Viewport *viewport, aoe_id id) {
    return transformed(viewport->transform, ui->world->entities[id].x, ui->world->entities[id].y);
}

static void draw_health(const Ui *ui, const Viewport *viewport) {
    if (ui->world->hurt == 0 || ui->world->hurt > MAX_HEALTH_BARS)
        return;
    for (aoe_id id = 0; id < ui->world->count; id++) {
        const Vitals vitals = ui->world->vitals[id];
        if (vitals.wounds == 0)
            continue;
        const aoe_point at = place_of(ui, viewport, id);
        if (is_dead(vitals)) {
            canvas_line(ui->canvas, (aoe_point){at.x - 4, at.y - 4},
                        (aoe_point){at.x + 4, at.y + 4}, 1.8F, ui->theme->muted);
            canvas_line(ui->canvas, (aoe_point){at.x - 4, at.y + 4},
                        (aoe_point){at.x + 4, at.y - 4}, 1.8F, ui->theme->muted);
        } else {
            canvas_rect(ui->canvas, (Rect){at.x - 6, at.y - 9, 12, 2.5F}, 0, ui->theme->line);
            canvas_rect(
                ui->canvas,
                (Rect){at.x - 6, at.y - 9, 12 * (1 - (float)vitals.wounds / FULL_HEALTH), 2.5F}, 0,
                ui->theme->good);
        }
    }
}

static void draw_links(const Ui *ui, const Viewport *viewport, const QueryRecord *record) {
    for (uint32_t i = 0; i < record->links.count; i += 2)
        canvas_line(ui->canvas, place_of(ui, viewport, record->links.at[i]),
                    place_of(ui, viewport, record->links.at[i + 1]), 1.6F,
                    faded(ui->theme->text, record->hits > 3000 ? 0.3F : 1));
}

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

static void draw_tool(const Ui *ui, const Viewport *viewport) {
    const App *app = ui->app;
    if ((app->tool == TOOL_ADD || app->tool == TOOL_ERASE) && ui_is_pointing_at(ui, viewport->area))
        canvas_ring(ui->canvas, app->pointer.at, app->brush_size - 1, app->brush_size + 1,
                    app->tool == TOOL_ADD ? ui->theme->good : ui->theme->text);
    if (app->pointer.drag == DRAG_ENTITY && app->pointer.entity < ui->world->count) {
        const aoe_point held = place_of(ui, viewport, app->pointer.entity);
        canvas_ring(ui->canvas, held, 8, 11, ui->theme->text);
        const Label cases = move_cases_text(app->simulation.move_cases);
        if (cases.text[0])
            draw_tag(ui, viewport->area, (aoe_point){held.x, held.y - 40}, cases.text,
                     ui->theme->text);
    }
}

static void draw_minimap(Ui *ui, const Viewport *viewport) {
    const Rect area = viewport->area;
    const float width = fminf(180, area.w / 4);
    const Rect frame = {area.x + area.w - width - GAP, area.y + area.h - width * 2 / 3 - GAP, width,
                        width * 2 / 3};
    const Viewport map = ui->layout->minimap =
        viewport_make(frame, ui->world->bounds, (Camera){.zoom = 1});
    ui_clip(ui, frame);
    canvas_rect(ui->canvas, frame, 0, ui->theme->background);
    canvas_crowd(ui->canvas, &(Crowd){.entities = ui->world->entities,
                                      .count = SDL_min(ui->world->count, DENSE_COUNT),
                                      .transform = map.transform,
                                      .markers = {{1, ui->theme->entity, false}},
                                      .is_dense = true});
    canvas_outline(ui->canvas,
                   rect_inset(viewport_rect(&map, viewport_focus(viewport).region), -2, -2), 0, 2,
                   ui->theme->text);
    canvas_outline(ui->canvas, frame, 0, 1, ui->theme->muted);
    ui_clip(ui, area);
    ui_button(ui, (Rect){frame.x + frame.w - 48, frame.y - 34, 48, 30},
              &(Button){.text = "Fit", .command = do_action(ACTION_FIT, 0)});
}

/* Pruned cells fade, and the cell and the entity of the current step stand out. */
static void draw_progress(const Ui *ui, const Viewport *viewport, uint32_t detector,
                          const Replay *replay) {
    const Theme *theme = ui->theme;
    for (uint32_t i = 0; ui->settings->view == VIEW_STEPS && i < replay->skipped.count; i++)
        canvas_rect(
            ui->canvas, viewport_rect(viewport, replay->skipped.at[i].bounds), 0,
            faded(theme->background, aoe_detector_info(detector)->has_overlaps ? 0.6F : 0.75F));
    const Event *event = &replay->current;
    if (replay->done == 0 || replay->done == playback_source(ui->app, detector)->log.count)
        return;
    const Rect cell =
        viewport_rect(viewport, (is_test(event->kind) ? replay->cell : event->cell).bounds);
    if (cell.w > 0)
        canvas_outline(ui->canvas, cell, 0, 3,
                       event->kind == EVENT_SKIP ? theme->text : series_colour(theme, detector));
    if (event->id < ui->world->count)
        canvas_ring(ui->canvas, place_of(ui, viewport, event->id), 9, 12, theme->text);
}

static void draw_crowd(const Ui *ui, const Viewport *viewport, uint32_t detector,
                       const QueryRecord *record) {
    const bool is_replay = playback_source(ui->app, detector) != NULL;
    const bool has_casts = ui->settings->mode == MODE_CASTS && !shows_build(ui->settings);
    if (has_casts)
        draw_cast_area(ui, viewport);
    draw_entities(ui, viewport, record ? record->marks.at : NULL);
    if (is_replay)
        draw_progress(ui, viewport, detector, &ui->app->playback.replays[detector]);
    else
        draw_health(ui, viewport);
    if (record) {
        draw_links(ui, viewport, record);
        draw_jumps(ui, viewport->transform, record->jumps.at, record->jumps.count);
    }
    if (has_casts)
        draw_cast_edges(ui, viewport);
    draw_tool(ui, viewport);
}

void draw_world(Ui *ui, Rect area, uint32_t detector) {
    if (area.w < 1 || area.h < 1)
        return;
    const Viewport viewport = viewport_make(area, ui->world->bounds, ui->settings->camera);
    LIST_PUSH(ui->layout->viewports, viewport);
    const Rect outer = ui_clip(ui, area);
    const Rect all = viewport_rect(&viewport, ui->world->bounds);
    canvas_rect(ui->canvas, all, 0, ui->theme->world);
    /* While a polygon is drawn, the last cast is out of record, and so is what it hits. */
    const QueryRecord *record = ui->app->is_drawing ? NULL : playback_record(ui->app, detector);
    if (record && ui->settings->shows_structure)
        draw_structure(ui, &viewport, detector, record);
    canvas_outline(ui->canvas, all, 0, 1, ui->theme->line);
    if (ui->settings->mode == MODE_RTS)
        draw_town(ui, &viewport, record);
    else
        draw_crowd(ui, &viewport, detector, record);
    if (record && record->cells.count && ui->settings->shows_structure)
        draw_cell_names(ui, &viewport, detector, record);
    if (record && (record->status != AOE_OK || (record->keeps_log && record->is_log_cut))) {
        const char *cause = record->status == AOE_OK ? "Too many steps: use fewer entities"
                            : record->status == AOE_ERROR_WORK ? "Skipped: too many tests"
                                                               : "Skipped: out of memory";
        draw_tag(ui, area, (aoe_point){area.x + area.w / 2, area.y + area.h / 2}, cause,
                 ui->theme->tested);
    }
    if (ui->settings->camera.zoom > 1.05F && ui->layout->viewports.count == 1)
        draw_minimap(ui, &viewport);
    ui_clip(ui, outer);
}

void draw_legend(const Ui *ui, Rect area) {
    const struct {
        float inner, outer;
        Colour colour;
    } entries[] = {
        {0, 5.5F, ui->theme->hit}, {3.2F, 5.5F, ui->theme->tested}, {0, 3, ui->theme->entity}};
    static const char *const short_texts[3] = {"hit", "tested", "unseen"};
    static const char *const short_pair_texts[3] = {"touching", NULL, "alone"};
    const bool is_narrow = area.w < 330;
    static const char *const texts[MODES][3] = {{"hit", "tested, missed", "never looked at"},
                                                {"touches another", NULL, "touches none"},
                                                {"candidate", "tested", "never looked at"}};
    for (uint32_t i = 0; i < COUNT_OF(entries); i++) {
        const char *text = !is_narrow                         ? texts[ui->settings->mode][i]
                           : ui->settings->mode == MODE_PAIRS ? short_pair_texts[i]
                                                              : short_texts[i];
        if (!text)
            continue;
        canvas_ring(ui->canvas, (aoe_point){cut_left(&area, 18).x + 6, area.y + area.h / 2},
                    entries[i].inner, entries[i].outer, entries[i].colour);
        cut_left(&area, ui_text(ui, area, plain(TEXT_SMALL, ui->theme->muted), text) +
                            (is_narrow ? 12.0F : 18.0F));
    }
}
