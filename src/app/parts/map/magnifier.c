/* An enlarged copy of a part of the map, where that is too small to make out. */
#include "app/parts/map/world_parts.h"

/* The corner of the map that is furthest from the point. */
static Rect far_corner(Rect map, aoe_point point, float side) {
    const aoe_point middle = rect_centre(map);
    return (Rect){point.x < middle.x ? map.x + map.w - side : map.x,
                  point.y < middle.y ? map.y + map.h - side : map.y, side, side};
}

static float inset_side(const WorldView *view) {
    const Rect map = rect_inset(view->viewport.area, GAP, GAP);
    return fminf(map.w * 0.36F, map.h * 0.54F);
}

static float magnification(const WorldView *view, Rect subject) {
    return 0.7F * inset_side(view) / fmaxf(subject.w, subject.h);
}

void draw_magnified(const WorldView *view, Rect subject, void (*draw)(const WorldView *view)) {
    const float factor = magnification(view, subject);
    const aoe_point from = rect_centre(subject);
    if (factor < 2 || factor > 1000 || !rect_contains(view->viewport.area, from))
        return;
    const Rect inset =
        far_corner(rect_inset(view->viewport.area, GAP, GAP), from, inset_side(view));
    const aoe_point to = rect_centre(inset);
    const Rect start = rect_kept_in(rect_around(to, 0), rect_inset(subject, -6, -6));
    draw_cased_line(view, rect_centre(start), to, 1.5F, view->theme->text);
    WorldView enlarged = *view;
    enlarged.viewport.area = inset;
    enlarged.viewport.transform =
        transform_after(view->viewport.transform,
                        (Transform){factor, to.x - from.x * factor, to.y - from.y * factor});
    const Rect outer = ui_clip_further(view->ui, inset);
    canvas_rect(view->canvas, inset, 0, view->theme->world);
    draw(&enlarged);
    ui_clip(view->ui, outer);
    draw_cased_frame(view, inset, 1.5F, view->theme->text);
}

static void draw_step(const WorldView *view) {
    draw_entities(view);
    dim_surroundings(view);
    if (shows_cast(view->settings))
        draw_cast_edges(view);
    draw_highlighted_cells(view);
    draw_highlighted_entities(view);
}

/* While the steps play, it would only flicker. */
void draw_magnifier(const WorldView *view) {
    const Highlight *highlight = &view->highlight;
    if (!has_place(&highlight->step_cell) || shows_names(view->frame) ||
        plan_of(view->settings).replay != REPLAY_BY_EVENT ||
        playback_is_playing(view->frame->playback))
        return;
    const Rect cell = area_of(view, highlight->step_cell.bounds);
    if (fmaxf(cell.w, cell.h) < SMALL_CELL * (highlight->part_count > 0 ? 2 : 0.5F))
        draw_magnified(view, cell, draw_step);
}
