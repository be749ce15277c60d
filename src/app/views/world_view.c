#include "app/views/world_view.h"

#include "app/views/cast_view.h"
#include "app/views/setting_widgets.h"
#include "app/views/structure_view.h"
#include "app/views/thinning.h"
#include "app/views/town_view.h"
#include "app/views/viewport.h"

#include <math.h>

enum { DENSE_COUNT = 30000 /* entities in view */, MAX_HEALTH_BARS = 1200 };

static void draw_entities(const Ui *ui, const Map *map, const Viewport *viewport,
                          const uint8_t *marks) {
    const bool hides_tests = hides_figures(ui, map->settings);
    const Rect all = viewport_rect(viewport, map->world->bounds);
    const double room = (double)all.w * all.h / (map->world->count + 1); /* for each entity */
    const float size = (float)clamped(lesser(sqrt(sqrt(room)) / 4.4, sqrt(room) / 14), 0.4, 1.7);
    const Theme *theme = ui->theme;
    const Marker unseen = shows_build(map->settings) ? (Marker){2.6F * size, theme->text, false}
                                                     : (Marker){2.1F * size, theme->entity, false};
    canvas_crowd(
        ui->canvas,
        &(Crowd){
            .entities = map->world->entities,
            .marks = marks,
            .count = map->world->count,
            .transform = viewport->transform,
            .markers = {[MARK_UNSEEN] = unseen,
                        [MARK_TESTED] =
                            hides_tests ? unseen : (Marker){3.7F * size, theme->tested, true},
                        [MARK_HIT] = {3.5F * size, theme->hit, false},
                        [MARK_DEAD] = {2.6F * size, theme->line, true},
                        [MARK_FLASHING] = {5 * size, theme->text, false},
                        [MARK_ABSENT] = {1.5F * size, faded(theme->entity, 0.49F), false}},
            .is_dense = map->world->count > DENSE_COUNT &&
                        (double)viewport->area.w * viewport->area.h > room * DENSE_COUNT,
        });
}

static aoe_point place_of(const Map *map, const Viewport *viewport, aoe_id id) {
    return transformed(viewport->transform, map->world->entities[id].x, map->world->entities[id].y);
}

static void draw_health(const Ui *ui, const Map *map, const Viewport *viewport) {
    if (map->world->hurt == 0 || map->world->hurt > MAX_HEALTH_BARS)
        return;
    for (aoe_id id = 0; id < map->world->count; id++) {
        const Vitals vitals = map->world->vitals[id];
        if (vitals.wounds == 0)
            continue;
        const aoe_point at = place_of(map, viewport, id);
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

static void draw_links(const Ui *ui, const Map *map, const Viewport *viewport,
                       const QueryRecord *record) {
    double cost = 0;
    for (uint32_t i = 0; i < record->links.count; i += 2)
        cost += cost_of_line(viewport->area, place_of(map, viewport, record->links.at[i]),
                             place_of(map, viewport, record->links.at[i + 1]));
    for (uint32_t i = 0; i < record->links.count; i += 2 * stride_for(cost))
        canvas_line(ui->canvas, place_of(map, viewport, record->links.at[i]),
                    place_of(map, viewport, record->links.at[i + 1]), 1.6F,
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

static void draw_tool(const Ui *ui, const Map *map, const Viewport *viewport) {
    if ((map->tools->tool == TOOL_ADD || map->tools->tool == TOOL_ERASE) &&
        ui_is_pointing_at(ui, viewport->area))
        canvas_ring(ui->canvas, ui->pointer, map->tools->brush_size - 1, map->tools->brush_size + 1,
                    map->tools->tool == TOOL_ADD ? ui->theme->good : ui->theme->text);
    if (map->tools->grip == GRIP_ENTITY && map->tools->held < map->world->count) {
        const aoe_point held = place_of(map, viewport, map->tools->held);
        canvas_ring(ui->canvas, held, 8, 11, ui->theme->text);
        const Label cases = move_cases_text(map->findings.records->move_cases);
        if (cases.text[0])
            ui_tag(ui, viewport->area, (aoe_point){held.x, held.y - 40}, cases.text,
                   ui->theme->text);
    }
}

static void draw_minimap(Ui *ui, const Map *map, const Viewport *viewport) {
    const Rect area = viewport->area;
    const float width = fminf(180, area.w / 4);
    const Rect frame = {area.x + area.w - width - GAP, area.y + area.h - width * 2 / 3 - GAP, width,
                        width * 2 / 3};
    const Viewport small = ui->layout->minimap =
        viewport_make(frame, map->world->bounds, (Camera){.zoom = 1});
    ui_clip(ui, frame);
    canvas_rect(ui->canvas, frame, 0, ui->theme->background);
    canvas_crowd(ui->canvas, &(Crowd){.entities = map->world->entities,
                                      .count = (uint32_t)lesser(map->world->count, DENSE_COUNT),
                                      .transform = small.transform,
                                      .markers = {{1, ui->theme->entity, false}},
                                      .is_dense = true});
    canvas_outline(ui->canvas,
                   rect_inset(viewport_rect(&small, viewport_focus(viewport).region), -2, -2), 0, 2,
                   ui->theme->text);
    canvas_outline(ui->canvas, frame, 0, 1, ui->theme->muted);
    ui_clip(ui, area);
    ui_button(ui, (Rect){frame.x + frame.w - 48, frame.y - 34, 48, 30},
              &(Button){.text = "Fit", .command = do_action(ACTION_FIT, 0)});
}

/* Pruned cells fade, and the cell and the entity of the current step stand out. */
static void draw_progress(const Ui *ui, const Map *map, const Viewport *viewport, uint32_t detector,
                          const Replay *replay) {
    const Theme *theme = ui->theme;
    double cost = 0;
    for (uint32_t i = 0; i < replay->skipped.count; i++)
        cost += cost_of_fill(viewport->area, viewport_rect(viewport, replay->skipped.at[i].bounds));
    for (uint32_t i = 0; map->settings->view == VIEW_STEPS && i < replay->skipped.count;
         i += stride_for(cost))
        canvas_rect(
            ui->canvas, viewport_rect(viewport, replay->skipped.at[i].bounds), 0,
            faded(theme->background, aoe_detector_info(detector)->has_overlaps ? 0.6F : 0.75F));
    const Event *event = &replay->current;
    if (replay->done == 0 || replay->done == replay->length)
        return;
    const Rect cell =
        viewport_rect(viewport, (is_test(event->kind) ? replay->cell : event->cell).bounds);
    if (cell.w > 0)
        canvas_outline(ui->canvas, cell, 0, 3,
                       event->kind == EVENT_SKIP ? theme->text : series_colour(theme, detector));
    if (event->id < map->world->count)
        canvas_ring(ui->canvas, place_of(map, viewport, event->id), 9, 12, theme->text);
}

static void draw_crowd(const Ui *ui, const Map *map, const Viewport *viewport, uint32_t detector,
                       const QueryRecord *record) {
    const bool is_replay = replay_of(map->playback, detector) != NULL;
    const bool has_casts = map->settings->mode == MODE_CASTS && !shows_build(map->settings);
    if (has_casts)
        draw_cast_area(ui, map, viewport);
    draw_entities(ui, map, viewport, record ? record->marks.at : NULL);
    if (is_replay)
        draw_progress(ui, map, viewport, detector, replay_of(map->playback, detector));
    else
        draw_health(ui, map, viewport);
    if (record) {
        draw_links(ui, map, viewport, record);
        draw_jumps(ui, map, viewport->transform, record->jumps.at, record->jumps.count);
    }
    if (has_casts)
        draw_cast_edges(ui, map, viewport);
    draw_tool(ui, map, viewport);
}

void draw_world(Ui *ui, const Map *map, Rect area, uint32_t detector) {
    if (area.w < 1 || area.h < 1)
        return;
    const Viewport viewport = viewport_make(area, map->world->bounds, map->settings->camera);
    LIST_PUSH(ui->layout->viewports, viewport);
    const Rect outer = ui_clip(ui, area);
    const Rect all = viewport_rect(&viewport, map->world->bounds);
    canvas_rect(ui->canvas, all, 0, ui->theme->world);

    const Replay *replay = replay_of(map->playback, detector);
    const QueryRecord *record = replay ? &replay->record : found_by(&map->findings, detector);
    if (record && map->settings->shows_structure)
        draw_structure(ui, map, &viewport, detector, record);
    canvas_outline(ui->canvas, all, 0, 1, ui->theme->line);
    if (map->settings->mode == MODE_RTS)
        draw_town(ui, map, &viewport, record);
    else
        draw_crowd(ui, map, &viewport, detector, record);
    if (record && record->cells.count && map->settings->shows_structure)
        draw_cell_names(ui, map, &viewport, detector, record);
    if (record && (record->status != AOE_OK || (record->keeps_log && record->is_log_cut))) {
        const char *cause = record->status == AOE_OK ? "Too many steps: use fewer entities"
                            : record->status == AOE_ERROR_WORK ? "Skipped: too many tests"
                                                               : "Skipped: out of memory";
        ui_tag(ui, area, (aoe_point){area.x + area.w / 2, area.y + area.h / 2}, cause,
               ui->theme->tested);
    }
    if (map->settings->camera.zoom > 1.05F && ui->layout->viewports.count == 1)
        draw_minimap(ui, map, &viewport);
    ui_clip(ui, outer);
}

void draw_legend(const Ui *ui, Mode mode, Rect area) {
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
        const char *text = !is_narrow           ? texts[mode][i]
                           : mode == MODE_PAIRS ? short_pair_texts[i]
                                                : short_texts[i];
        if (!text)
            continue;
        canvas_ring(ui->canvas, (aoe_point){cut_left(&area, 18).x + 6, area.y + area.h / 2},
                    entries[i].inner, entries[i].outer, entries[i].colour);
        cut_left(&area, ui_text(ui, area, plain(TEXT_SMALL, ui->theme->muted), text) +
                            (is_narrow ? 12.0F : 18.0F));
    }
}
