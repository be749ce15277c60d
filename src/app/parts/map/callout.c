/* The answer to "Why this one?", beside the entity that is pointed at. */
#include "app/parts/map/tokens.h"
#include "app/parts/map/world_parts.h"
#include "app/teach/narration.h"

/* Round all corners of the cell, as they are drawn. */
static Box box_on_canvas(const WorldView *view, const Cell *cell) {
    Box box = {0};
    for (uint32_t i = 0; has_place(cell) && i < 8; i++) {
        const aoe_point at = viewport_place(&view->viewport, corner_of(cell, i));
        const Box corner = box_around(at.x, at.y, 0);
        box = i == 0 ? corner : box_union(box, corner);
    }
    return box;
}

/* How much a plate there would hide: named entities count most, and then the cast. */
static float cost_of_place(const WorldView *view, Rect plate, aoe_point entity, Box cell) {
    const aoe_point origin = cast_origin(&view->record->cast);
    const aoe_point cast = viewport_place(
        &view->viewport, (Spot){origin.x, origin.y, view->viewport.projection.plane});
    const Box box = {plate.x, plate.y, plate.x + plate.w, plate.y + plate.h};
    const double gap = sqrt(box_distance_squared(box, entity.x, entity.y));
    const double reach = cast_radius(&view->record->cast, 0) * view->viewport.transform.scale *
                         (view->viewport.projection.is_on ? view->viewport.projection.scale : 1);
    float cost =
        (gap < 30 ? 1000 : (float)gap / 100) +
        (float)clamped(1 - sqrt(box_distance_squared(box, cast.x, cast.y)) / greater(reach, 1), 0,
                       1) *
            3;
    if (boxes_overlap(box, cell))
        cost += 1.2F;
    for (aoe_id id = 0; shows_names(view->frame) && id < view->world->count; id++)
        cost += rect_contains(rect_inset(plate, -16, -16), place_of(view, id)) ? 2.0F : 0.0F;
    return cost;
}

/* The best of a few places round the entity, inside the map. */
static Rect place_plate(const WorldView *view, aoe_point entity, Box cell, float width,
                        float height) {
    enum { ACROSS = 5, DOWN = 7 };
    const Rect within = rect_inset(view->viewport.area, 4, 4);
    Rect best = {0};
    float least = INFINITY;
    for (int32_t i = 0; i < ACROSS * DOWN; i++) {
        const div_t place = div(i, ACROSS);
        const float x = entity.x - width / 2 + (width / 2 + 40) * (float)(place.rem - 2) / 2;
        const float y = entity.y - height / 2 + (height / 2 + 40) * (float)(3 - place.quot) / 2;
        const Rect plate = rect_kept_in((Rect){x, y, width, height}, within);
        const float cost = cost_of_place(view, plate, entity, cell);
        if (cost >= least)
            continue;
        least = cost;
        best = plate;
    }
    return best;
}

void draw_callout(const WorldView *view) {
    const aoe_id id = view->record->pointed.entity;
    if (id >= view->world->count || hides_figures(view->ui, view->settings))
        return;
    const aoe_point entity = place_of(view, id);

    if (view->record->operation != OPERATION_QUERY || view->tools->drag.type ||
        tool_type(view->tools->tool)->edits || view->record->status != AOE_OK)
        return;

    const bool is_final = !view->replay || view->replay->done == view->replay->length;
    const Explanation why = explain(view->record, view->frame->result->setup, is_final);
    const Rect within = rect_inset(view->viewport.area, 4, 4);
    const float size = view->ui->is_for_room || within.w < 500 ? TEXT_SMALL : 18;
    const TextStyle heading = bold(
        size, why.mark == MARK_UNSEEN ? view->theme->muted : colour_of_mark(view->theme, why.mark));
    const TextStyle body = plain(size, view->theme->text);
    const float wanted = fmaxf(ui_width(view->ui, heading, why.heading.text),
                               fminf(ui_width(view->ui, body, why.sentence.text), size * 18));
    const float width = fminf(wanted + 1, within.w - 28);
    const float height = ui_paragraph_height(view->ui, width, heading, why.heading.text) +
                         ui_paragraph_height(view->ui, width, body, why.sentence.text);
    const Rect plate = place_plate(view, entity, box_on_canvas(view, &view->highlight.pointed_cell),
                                   width + 28, height + 18);

    const Vector foot = {clamped(entity.x, plate.x + 3, plate.x + plate.w - 3),
                         clamped(entity.y, plate.y + 3, plate.y + plate.h - 3)};
    const Vector way = minus(foot, vector_of(entity));
    const double start = (fmaxf(mark_radius(view), 6) + 5) / greater(length_of(way), 1);
    draw_cased_line(view, point_of(plus(vector_of(entity), times(way, start))), point_of(foot),
                    2.4F, view->theme->text);
    canvas_rect(view->canvas, plate, 10, view->theme->button);
    canvas_outline(view->canvas, plate, 10, 1.8F, view->theme->text);
    Rect words = rect_inset(plate, 14, 9);
    ui_paragraph(view->ui, &words, heading, why.heading.text);
    ui_paragraph(view->ui, &words, body, why.sentence.text);
}
