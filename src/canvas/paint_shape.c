/* Painting the commands that a pencil makes, of which sprites consist too. */
#include "canvas/paint.h"

void paint_shape(const Painter *painter, const Canvas *canvas, const Draw *draw, double scale) {
    const Transform to_pixels = {scale, 0, 0};
    if (draw->kind == DRAW_RING)
        paint_ring(painter, draw->ring.centre.x * scale, draw->ring.centre.y * scale,
                   draw->ring.inner * scale, draw->ring.outer * scale, draw->colour);
    else if (draw->kind == DRAW_LINE)
        paint_line(painter, transformed(to_pixels, draw->line.from.x, draw->line.from.y),
                   transformed(to_pixels, draw->line.to.x, draw->line.to.y),
                   draw->line.width * scale, draw->colour);
    else
        paint_polygon(painter, canvas->points.at + draw->polygon.first, draw->polygon.count, scale,
                      draw->colour);
}
