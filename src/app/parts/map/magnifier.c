/* An enlarged copy of the step's cell, where that is too small to make out. */
#include "app/parts/map/world_parts.h"

/* The corner of the map that is furthest from the point. */
static Rect far_corner(Rect map, aoe_point point, float side) {
    const aoe_point middle = rect_centre(map);
    return (Rect){point.x < middle.x ? map.x + map.w - side : map.x,
                  point.y < middle.y ? map.y + map.h - side : map.y, side, side};
}

static void draw_enlarged(const WorldView *view, Rect inset, Rect cell, float factor) {
    WorldView enlarged = *view;
    const aoe_point from = rect_centre(cell);
    const aoe_point to = rect_centre(inset);
    enlarged.viewport.area = inset;
    enlarged.viewport.transform =
        transform_after(view->viewport.transform,
                        (Transform){factor, to.x - from.x * factor, to.y - from.y * factor});
    const Rect outer = ui_clip_further(view->ui, inset);
    canvas_rect(view->canvas, inset, 0, view->theme->world);
    draw_entities(&enlarged);
    dim_surroundings(&enlarged);
    if (shows_cast(view->settings))
        draw_cast_edges(&enlarged);
    draw_highlighted_cells(&enlarged);
    draw_highlighted_entities(&enlarged);
    ui_clip(view->ui, outer);
}

/* While the steps play, it would only flicker. */
void draw_magnifier(const WorldView *view) {
    const Highlight *highlight = &view->highlight;
    if (!has_place(&highlight->step_cell) || shows_names(view->frame) ||
        plan_of(view->settings).replay != REPLAY_BY_EVENT ||
        playback_is_playing(view->frame->playback))
        return;
    const Rect map = rect_inset(view->viewport.area, GAP, GAP);
    const Rect cell = area_of(view, highlight->step_cell.bounds);
    const float size = fmaxf(cell.w, cell.h);
    const float side = fminf(map.w * 0.36F, map.h * 0.54F);
    const float factor = 0.7F * side / size;
    const bool is_small = size < SMALL_CELL * (highlight->part_count > 0 ? 2 : 0.5F);
    if (!is_small || factor < 2 || factor > 1000 ||
        !rect_contains(view->viewport.area, rect_centre(cell)))
        return;
    const Rect inset = far_corner(map, rect_centre(cell), side);
    const Rect start = rect_kept_in(rect_around(rect_centre(inset), 0), rect_inset(cell, -6, -6));
    draw_cased_line(view, rect_centre(start), rect_centre(inset), 1.5F, view->theme->text);
    draw_enlarged(view, inset, cell, factor);
    draw_cased_frame(view, inset, 1.5F, view->theme->text);
}
