/* Reading PNG and JPEG files. */
#pragma once

#include "base/bitmap.h"
#include "base/file.h"

enum {
    MAX_IMAGE_BYTES = 20 << 20,
    MAX_IMAGE_SIDE = 8192,
    MAX_KEPT_PIXELS = 2100000 /* a little more than 1920 by 1080; a larger picture is scaled down */
};

typedef struct {
    Bytes bytes;            /* the file as it is */
    bool is_turned;         /* its pixels had to be turned or mirrored to stand upright */
    uint32_t width, height; /* of the file, also where the bitmap is smaller */
    Bitmap *bitmap;
} ImageFile;

static inline bool is_image_name(const char *name) {
    return has_extension(name, "png") || has_extension(name, "jpg") || has_extension(name, "jpeg");
}

static inline bool is_jpeg(const Bytes *file) {
    return file->size >= 2 && (uint8_t)file->data[0] == 0xFF && (uint8_t)file->data[1] == 0xD8;
}

static inline const char *media_type_of(const Bytes *file) {
    return is_jpeg(file) ? "image/jpeg" : "image/png";
}

bool check_image_bytes(uint64_t size, Error *error);
bool check_image_sides(uint32_t width, uint32_t height, Error *error);

/* Fills in the rest from the bytes, with a bitmap of at most `most_pixels`. A size past the limits
 * is refused before any pixel is read. It lets other work run, but cannot be cancelled. */
bool image_decode(ImageFile *image, uint32_t most_pixels, Error *error);
