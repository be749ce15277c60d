/* Marks that stand clear of a crowd. */
#include "app/parts/map/world_parts.h"

void draw_cased_line(const WorldView *view, aoe_point from, aoe_point to, float width,
                     Colour colour) {
    canvas_line(view->canvas, from, to, width + 2 * CASING, view->theme->world);
    canvas_line(view->canvas, from, to, width, colour);
}

void draw_cased_frame(const WorldView *view, Rect area, float stroke, Colour colour) {
    canvas_frame(view->canvas, area, stroke + 2 * CASING, view->theme->world);
    canvas_frame(view->canvas, area, stroke, colour);
}

void draw_cased_ring(const WorldView *view, aoe_point centre, float inner, float stroke) {
    canvas_ring(view->canvas, centre, inner - CASING, inner + stroke + CASING, view->theme->world);
    canvas_ring(view->canvas, centre, inner, inner + stroke, view->theme->text);
}

void draw_halo(const WorldView *view, aoe_point centre) {
    draw_cased_ring(view, centre, fmaxf(mark_radius(view) + CASING, 8), 4);
}
