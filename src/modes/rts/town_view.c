/* The buildings and workers of the RTS. */
#include "modes/rts/town_view.h"

#include "modes/rts/workers.h"

static void draw_building(const WorldView *view, uint32_t number) {
    const BuildingKind kind = town_of(view->world)->buildings[number].kind;
    const Rect area =
        area_of(view, bounds_of(building_box(town_of(view->world)->buildings[number])));
    const Mark mark = view->record ? view->record->marks.at[number] : MARK_UNSEEN;
    const Theme *theme = view->theme;
    const Colour colour = kind == BUILDING_MINE   ? theme->good
                          : kind == BUILDING_HALL ? theme->zone
                                                  : theme->entity;
    canvas_rect(view->canvas, area, 2,
                faded(mark == MARK_HIT ? theme->hit : colour, mark == MARK_HIT ? 0.6F : 0.35F));
    canvas_outline(view->canvas, area, 2, mark == MARK_UNSEEN ? 1 : 2.5F,
                   mark == MARK_HIT      ? theme->hit
                   : mark == MARK_TESTED ? theme->tested
                                         : colour);
    if (kind != BUILDING_HOUSE && area.w >= 17)
        ui_text(
            view->ui, area,
            aligned(bold(fmaxf(TEXT_SMALL, fminf(area.w * 0.45F, 60)), theme->text), ALIGN_CENTRE),
            kind == BUILDING_MINE ? "M" : "H");
}

static void draw_town(const WorldView *view) {
    const World *world = view->world;
    const Theme *theme = view->theme;
    for (uint32_t i = 0; i < town_of(world)->building_count; i++)
        draw_building(view, i);
    const float radius = fmaxf((float)(WORKER_RADIUS * view->viewport.transform.scale), 2);
    for (aoe_id id = 0; id < world->count; id++) {
        const aoe_point at = place_of(view, id);
        canvas_ring(view->canvas, at, 0, radius,
                    world->vitals[id].work & WORKER_CARRIES ? theme->good : theme->text);
        if (world->vitals[id].work & WORKER_TRESPASSES)
            canvas_ring(view->canvas, at, radius + 2, radius + 7, theme->hit);
    }
    const aoe_shape probe = watched_probe(view->frame->result->setup);
    const aoe_point centre = place_at(view, probe.x, probe.y);
    const float reach = (float)(probe.radius * view->viewport.transform.scale);
    canvas_ring(view->canvas, centre, 0, reach, faded(theme->hit, 0.12F));
    canvas_ring(view->canvas, centre, reach - 1, reach + 1, theme->hit);
    for (uint32_t i = 0; i < PROBES; i++) {
        const Vector way = direction_of(i * 360.0 / PROBES);
        canvas_line(view->canvas, point_of(plus(vector_of(centre), times(way, radius + 2))),
                    point_of(plus(vector_of(centre), times(way, radius * 1.6 + 5))), 1.5F,
                    theme->text);
    }
}

void draw_town_map(const WorldView *view) {
    draw_under_entities(view, true);
    draw_town(view);
    draw_highlighted_cells(view);
    draw_over_entities(view);
}
