/* Draws filled shapes with outlines, in a frame of reference that can be moved, turned and scaled.
 * It adds only rings, lines and polygons to its canvas. */
#pragma once

#include "canvas/canvas.h"
#include "core/vector.h"

typedef struct {
    Canvas *canvas;
    Vector origin, x_axis, y_axis; /* on the canvas */
    double outline;                /* its width, outside each shape */
    Colour ink;                    /* of the outline; 0 for none */
} Pencil;

/* One of its units is `scale` units of the canvas. It draws no outline. */
Pencil pencil_at(Canvas *canvas, aoe_point origin, double scale);

Pencil pencil_moved(Pencil pencil, double x, double y);
/* From +x towards +y. */
Pencil pencil_turned(Pencil pencil, double degrees);
/* A negative factor mirrors. Discs stay round, and lines keep one width. */
Pencil pencil_scaled(Pencil pencil, double x, double y);
Pencil pencil_outlined(Pencil pencil, double width, Colour ink);

static inline Pencil pencil_plain(Pencil pencil) {
    return pencil_outlined(pencil, 0, 0);
}

/* How many of its units one pixel is wide. */
double pencil_pixel(Pencil pencil);

void pencil_disc(Pencil pencil, double x, double y, double radius, Colour colour);
void pencil_oval(Pencil pencil, double x, double y, double x_radius, double y_radius,
                 Colour colour);
void pencil_line(Pencil pencil, Vector from, Vector to, double width, Colour colour);

/* Fills one closed path, written as in SVG with whole numbers and the commands M, L and Q, such as
 * "M0,0 L10,0 Q10,10 0,10". */
void pencil_path(Pencil pencil, const char *path, Colour colour);
