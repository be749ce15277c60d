#include "app/views/world_view.h"

#include "app/views/cast_view.h"
#include "core/box.h"

#include <math.h>

enum { DENSE_COUNT = 30000 }; /* entities in view */

static void draw_structure(const Ui *ui, const Viewport *viewport, const Sight *sight,
                           Colour colour) {
    for (uint32_t i = 0; i < sight->entered.count; i++)
        if (sight->entered.at[i].is_leaf)
            canvas_rect(ui->canvas, viewport_rect(viewport, sight->entered.at[i].bounds), 0,
                        faded(colour, 0.13F));
    for (uint32_t i = 0; i < sight->cells.count; i++)
        canvas_frame(ui->canvas, viewport_rect(viewport, sight->cells.at[i].bounds), 1,
                     ui->theme->line);
    for (uint32_t i = 0; i < sight->entered.count; i++) {
        const Rect area = viewport_rect(viewport, sight->entered.at[i].bounds);
        if (sight->entered.at[i].is_leaf && area.h > 4)
            canvas_frame(ui->canvas, area, 1, faded(colour, 0.4F));
    }
}

static void draw_entities(const Ui *ui, const Viewport *viewport, const uint8_t *marks) {
    const Rect all = viewport_rect(viewport, ui->world->bounds);
    const double room = (double)all.w * all.h / (ui->world->count + 1); /* for each entity */
    const float size = (float)clamped(sqrt(sqrt(room)) / 4.4, 0.5, 1.7);
    const Theme *theme = ui->theme;
    canvas_crowd(ui->canvas,
                 &(Crowd){
                     .entities = ui->world->entities,
                     .marks = marks,
                     .count = ui->world->count,
                     .transform = viewport->transform,
                     .markers = {[MARK_UNSEEN] = {2.1F * size, theme->entity, false},
                                 [MARK_TESTED] = {3.7F * size, theme->tested, true},
                                 [MARK_HIT] = {3.5F * size, theme->hit, false}},
                     .is_dense = ui->world->count > DENSE_COUNT &&
                                 (double)viewport->area.w * viewport->area.h > room * DENSE_COUNT,
                 });
}

static void draw_hint(const Ui *ui, Rect area) {
    const char *text = "Click to cast.  Wheel: size.  Number keys: detector.  H: help.";
    const TextStyle style = aligned(bold(18, ui->theme->text), ALIGN_CENTRE);
    const float width = fminf(ui_width(ui, style, text) + 1, area.w - 60);
    Rect words = {area.x + (area.w - width) / 2, area.y + 30, width,
                  ui_paragraph_height(ui, width, style, text)};
    canvas_rect(ui->canvas, rect_inset(words, -18, -10), 20, faded(ui->theme->hover, 0.95F));
    ui_paragraph(ui, &words, style, text);
}

void draw_world(Ui *ui, Rect area, uint32_t detector) {
    if (area.w < 1 || area.h < 1)
        return;
    const Viewport viewport = viewport_make(area, ui->world->bounds);
    LIST_PUSH(ui->layout->viewports, viewport);
    const Rect outer = ui_clip(ui, area);
    const Rect all = viewport_rect(&viewport, ui->world->bounds);
    canvas_rect(ui->canvas, all, 0, ui->theme->world);
    const Sight *sight = app_sight(ui->app, detector);
    if (sight && ui->settings->shows_structure)
        draw_structure(ui, &viewport, sight, ui->theme->detectors[detector]);
    canvas_outline(ui->canvas, all, 0, 1, ui->theme->line);
    draw_cast_area(ui, &viewport);
    draw_entities(ui, &viewport, sight ? sight->marks.at : NULL);
    draw_cast_edges(ui, &viewport);
    if (ui->app->shows_hint)
        draw_hint(ui, area);
    ui_clip(ui, outer);
}

void draw_legend(const Ui *ui, Rect area) {
    const struct {
        const char *text;
        float inner, outer;
        Colour colour;
    } entries[] = {{"hit", 0, 5.5F, ui->theme->hit},
                   {"tested, missed", 3.2F, 5.5F, ui->theme->tested},
                   {"never looked at", 0, 3, ui->theme->entity}};
    for (uint32_t i = 0; i < COUNT_OF(entries); i++) {
        canvas_ring(ui->canvas, (aoe_point){cut_left(&area, 18).x + 6, area.y + area.h / 2},
                    entries[i].inner, entries[i].outer, entries[i].colour);
        cut_left(&area,
                 ui_text(ui, area, plain(TEXT_SMALL, ui->theme->muted), entries[i].text) + 18);
    }
}
