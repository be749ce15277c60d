/* Turns a canvas into pixels, anti-aliased, on the CPU. */
#pragma once

#include "canvas/stamps.h"

/* A square of a map's art, in which a pixel is 2 to the power of `level` units wide. */
typedef struct {
    const TileArt *art;
    int32_t level, column, row;
    uint32_t *pixels;
} ArtPage;

/* A zeroed Image is ready for use, and reusing one saves allocations. */
typedef struct {
    uint32_t width, height;
    LIST(Colour) pixels;     /* row by row, all opaque */
    LIST(uint8_t) scratch;   /* the rasteriser's */
    LIST(ArtPage) art_pages; /* likewise; they last from frame to frame */
    StampCache stamps;       /* likewise */
} Image;

void rasterise(const Canvas *canvas, Image *image);
void image_free(Image *image);

/* For the vector formats: gives a command that stands for `draw` inside the clip, and draws from a
 * bitmap. The caller frees the bitmap, which is NULL if nothing is visible. */
typedef Draw AsBitmap(const Canvas *canvas, const Draw *draw, Rect clip, Bitmap **bitmap);

/* Its bitmap also holds all that lies under the command. */
AsBitmap so_far_as_bitmap;
