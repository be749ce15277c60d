/* Every picture that the program has read, under an address that is made from its contents. It is
 * kept upright, without metadata, and no larger than it is drawn, so no export can give more away.
 *
 * A slide holds only that address, so it stays a plain value, which undo, jobs and other talks may
 * copy at any time. For the same reason no picture leaves the store. Any thread may use it. */
#pragma once

#include "base/tile_art.h"

#define IMAGE_SCHEME "picture:"

enum { IMAGE_ADDRESS_LENGTH = sizeof IMAGE_SCHEME - 1 + 16 };

struct StoredImage {
    char address[IMAGE_ADDRESS_LENGTH + 1];
    Bytes file; /* a PNG or JPEG; empty if it is art */
    uint32_t width, height;
    Bitmap *_Atomic bitmap; /* read it through bitmap_of_image */
    TileArt art;            /* empty if it is a file */
    const StoredImage *earlier;
};

static inline bool is_art(const StoredImage *image) {
    return image->art.sprites.count > 0;
}

/* The picture whose address the text starts with, or NULL. */
const StoredImage *stored_image(const char *text);

/* Of at most MAX_KEPT_PIXELS. It is decoded when it is first asked for. */
const Bitmap *bitmap_of_image(const StoredImage *image);

/* A map's tiles are cut from an image at its full size, and can be zoomed in on. */
typedef enum { IMAGE_FOR_SLIDE, IMAGE_FOR_TILES } ImageUse;

/* These give NULL after an error, which does not name the picture. The first two take over the
 * bytes and the art. */
const StoredImage *store_image(Bytes bytes, ImageUse use, Error *error);
const StoredImage *store_art(TileArt *art, Error *error);
const StoredImage *store_image_file(const char *path, ImageUse use, Error *error);
/* The address is "data:image/png;base64," or the like, and then the data. */
const StoredImage *store_image_data(const char *address, ImageUse use, Error *error);

/* Takes over a file that the store held in an earlier run, and does not decode it. */
const StoredImage *store_clean_image(Bytes file, uint32_t width, uint32_t height);

/* Writes a file as a data: address. */
void write_image_data(FILE *stream, const Bytes *file);
