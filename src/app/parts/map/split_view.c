/* The parts that a split has made. */
#include "app/parts/map/world_parts.h"

#define PART_STROKE 3.5F

/* Boxes may overlap, so only the colour tells which of them an entity went to. */
static void draw_members_of(const WorldView *view, const Cell *cell, Colour colour) {
    enum { MOST_COLOURED = 64 };
    const Outline *outline = &view->record->outline;
    const OutlineNode *node = outline_find(outline, cell);
    if (!node || node->member_count > MOST_COLOURED || shows_names(view->frame))
        return;
    const float radius = mark_radius(view);
    for (uint32_t i = 0; i < node->member_count; i++)
        canvas_ring(view->canvas, place_of(view, members_of(outline, node)[i]), 0, radius, colour);
}

/* Each frame lies inside its part, so that a side which two parts share shows both colours. */
static Rect frame_of_part(const WorldView *view, uint32_t position) {
    const Rect area = area_of(view, view->highlight.parts[position].bounds);
    return rect_inset(area, fminf(PART_STROKE, area.w) / 2, fminf(PART_STROKE, area.h) / 2);
}

void draw_parts(const WorldView *view) {
    const Highlight *highlight = &view->highlight;
    for (uint32_t i = 0; i < highlight->part_count; i++)
        canvas_rect(view->canvas, frame_of_part(view, i), 0,
                    faded(colour_of_part(view->theme, i), 0.2F));
    for (uint32_t i = 0; i < highlight->part_count; i++) {
        canvas_frame(view->canvas, frame_of_part(view, i), PART_STROKE,
                     colour_of_part(view->theme, i));
        draw_members_of(view, &highlight->parts[i], colour_of_part(view->theme, i));
    }
}
