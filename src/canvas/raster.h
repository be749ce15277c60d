/* Turns a canvas into pixels, anti-aliased, on the CPU. */
#pragma once

#include "canvas/canvas.h"

/* A zeroed Image is ready for use, and reusing one saves allocations. */
typedef struct {
    uint32_t width, height;
    LIST(Colour) pixels;   /* row by row, all opaque */
    LIST(uint8_t) scratch; /* the rasteriser's */
} Image;

void rasterise(const Canvas *canvas, Image *image);
void image_free(Image *image);
