/* One monster's query for its neighbours: its circle, the cells that were entered, and who was
 * compared. */
#include "modes/horde/horde_view.h"

#include "app/parts/map/tokens.h"
#include "modes/horde/art/horde_art.h"

#define SURROUNDINGS 55.0F /* world units round the monster that are enlarged */

/* More than this many rings could not be told apart, so only every nth is drawn. */
enum { MOST_RINGS = 6000 };

static void draw_entered_cells(const WorldView *view) {
    const Cells entered = view->record->entered;
    for (uint32_t i = 0; i < entered.count; i++) {
        if (!entered.at[i].is_leaf)
            continue;
        const Rect area = area_of(view, entered.at[i].bounds);
        canvas_rect(view->canvas, area, 0, faded(view->colour, 0.2F));
        canvas_frame(view->canvas, area, 1.5F, view->colour);
    }
}

static void draw_marks(const WorldView *view) {
    const QueryRecord *record = view->record;
    const double scale = view->viewport.transform.scale;
    const bool are_few = record->comparisons <= MOST_RINGS || scale > 0.5;
    const uint32_t stride = are_few ? 1 : (uint32_t)(record->comparisons / MOST_RINGS);
    for (aoe_id id = 0; id < record->marks.count; id++) {
        const Mark mark = mark_of(view, id);
        if (mark == MARK_UNSEEN || (mark == MARK_TESTED && id % stride != 0))
            continue;
        const aoe_point centre = place_of(view, id);
        const float radius = fmaxf((float)(view->world->entities[id].radius * scale), 2);
        if (!rect_contains(rect_inset(view->viewport.area, -radius, -radius), centre))
            continue;
        const Colour colour = colour_of_mark(view->theme, mark);
        if (mark == MARK_HIT)
            canvas_ring(view->canvas, centre, 0, radius, faded(colour, 0.55F));
        canvas_ring(view->canvas, centre, radius - fminf(radius / 5, 2.5F), radius, colour);
    }
}

static void draw_search(const WorldView *view) {
    const aoe_shape *circle = &view->record->cast.shape;
    canvas_rect(view->canvas, rect_overlap(view->viewport.area, area_of(view, view->world->bounds)),
                0, faded(view->theme->world, 0.45F));
    draw_entered_cells(view);
    draw_marks(view);
    draw_cased_ring(view, place_at(view, circle->x, circle->y),
                    (float)(circle->radius * view->viewport.transform.scale), 2.5F);
    draw_highlighted_entities(view);
}

static void draw_close_up(const WorldView *view) {
    draw_monsters(view);
    draw_search(view);
}

/* It stands in the corner that neither the monster nor the enlargement has. */
static void draw_counts(const WorldView *view, aoe_point monster) {
    const QueryRecord *record = view->record;
    const Rect map = rect_overlap(view->viewport.area, area_of(view, view->world->bounds));
    const Label text = label("This monster makes %s to find %s.",
                             counted(record->comparisons, "comparison", "comparisons").text,
                             counted(record->hits - 1, "neighbour", "neighbours").text);
    const TextStyle style =
        aligned(bold(is_small(view->ui) ? TEXT_SMALL : 20, view->theme->text), ALIGN_CENTRE);
    const float width = fminf(ui_width(view->ui, style, text.text) + 1, map.w * 0.64F - 5 * GAP);
    const float height = ui_paragraph_height(view->ui, width, style, text.text);
    const aoe_point middle = rect_centre(view->viewport.area);
    const Rect within = rect_inset(map, 2 * GAP, 2 * GAP);
    Rect words = {monster.x < middle.x ? within.x : within.x + within.w - width,
                  monster.y < middle.y ? within.y + within.h - height : within.y, width, height};
    canvas_rect(view->canvas, rect_inset(words, -GAP, -GAP / 2), CORNER, view->theme->panel);
    ui_paragraph(view->ui, &words, style, text.text);
}

/* A monster always finds itself, so a record without hits has no query. */
void draw_neighbour_query(const WorldView *view) {
    if (!view->record || view->record->hits == 0)
        return;
    const aoe_shape *circle = &view->record->cast.shape;
    const aoe_point monster = place_at(view, circle->x, circle->y);
    const float reach = (float)(SURROUNDINGS * view->viewport.transform.scale);
    draw_search(view);
    draw_magnified(view, rect_around(monster, reach), draw_close_up);
    if (!hides_figures(view->ui, view->settings) && !compares_several(view->settings))
        draw_counts(view, monster);
}
