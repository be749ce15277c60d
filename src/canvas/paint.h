/* The rasteriser's primitives. Everything here is in pixels. */
#pragma once

#include "canvas/raster.h"
#include "core/box.h"

#include <math.h>

typedef struct {
    Image *image;
    int32_t left, top, right, bottom; /* the clip; right and bottom lie outside it */
} Painter;

/* clip_x and clip_y round down, and clamp to the clip. */
static inline int32_t clip_x(const Painter *painter, double x) {
    return (int32_t)clamped(x, painter->left, painter->right);
}

static inline int32_t clip_y(const Painter *painter, double y) {
    return (int32_t)clamped(y, painter->top, painter->bottom);
}

static inline Colour *pixel_row(const Painter *painter, int32_t y) {
    return painter->image->pixels.at + (size_t)y * painter->image->width;
}

/* `weight` runs from 0 to 256. */
static inline Colour mixed(Colour under, Colour over, uint32_t weight) {
    const uint32_t red_blue = (over & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight);
    const uint32_t green = (over & 0xFF00) * weight + (under & 0xFF00) * (256 - weight);
    return 0xFF000000 | (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

static inline uint32_t weight_of(Colour colour) {
    return (colour >> 24) + (colour >> 31);
}

/* These two are for pixels whose colours are already multiplied by their opacity. */
static inline uint32_t weighted(uint32_t pixel, uint32_t weight) {
    return ((pixel & 0xFF00FF) * weight >> 8 & 0xFF00FF) |
           ((pixel >> 8 & 0xFF00FF) * weight & 0xFF00FF00);
}

static inline uint32_t laid_over(uint32_t upper, uint32_t lower) {
    return upper + weighted(lower, 256 - weight_of(upper));
}

static inline void paint_pixel(Colour *pixel, Colour colour, double coverage) {
    *pixel = mixed(*pixel, colour, (uint32_t)(clamped(coverage, 0, 1) * weight_of(colour) + 0.5));
}

/* Pixels from `from` up to `to`, which must be inside the clip. */
void paint_span(const Painter *painter, int32_t y, int32_t from, int32_t to, Colour colour);

/* Paints through a grey picture, whose top left corner goes to (x, y). */
void paint_mask(const Painter *painter, int32_t x, int32_t y, const Coverage *mask, int32_t width,
                int32_t height, Colour colour);

/* A stroke of 0 fills. */
void paint_rect(const Painter *painter, Box box, double corner, double stroke, Colour colour);
void paint_frame(const Painter *painter, Box box, double stroke, Colour colour);
void paint_ring(const Painter *painter, double x, double y, double inner, double outer,
                Colour colour);
void paint_line(const Painter *painter, aoe_point from, aoe_point to, double width, Colour colour);
void paint_polygon(const Painter *painter, const aoe_point *corners, uint32_t count, double scale,
                   Colour colour);
/* A ring, a line or a polygon of the canvas. */
void paint_shape(const Painter *painter, const Canvas *canvas, const Draw *draw, double scale);
/* `t` maps the batch's units to pixels. */
void paint_sprites(const Painter *painter, const SpriteBatch *batch, Transform t);
void paint_crowd(const Painter *painter, const Crowd *crowd, double scale);

/* `t` maps the world to pixels. About `in_view` entities lie inside the clip. */
void paint_dense_crowd(const Painter *painter, const Crowd *crowd, Transform t, double in_view);
void paint_dots(const Painter *painter, const Crowd *crowd, Transform t, double scale);
/* `opacity` runs from 0 to 256. */
void paint_image(const Painter *painter, Box box, const Bitmap *bitmap, uint32_t opacity);
void paint_art(const Painter *painter, Box box, const TileArt *art, uint32_t opacity);
