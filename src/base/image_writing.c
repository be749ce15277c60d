#include "base/image_writing.h"

#include "base/checkpoint.h"
#include "base/text_buffer.h"
#include "core/vector.h"

#include <jpeglib.h>
#include <png.h>

enum { JPEG_QUALITY = 90 };

/* A PNG's colours are not multiplied by the opacity. */
static void put_four_bytes(uint32_t pixel, uint8_t bytes[4]) {
    const uint32_t opacity = pixel >> 24;
    for (uint32_t i = 0; i < 3; i++)
        bytes[i] = (uint8_t)lesser((pixel >> (16 - 8 * i) & 0xFF) * 255 / greater(opacity, 1), 255);
    bytes[3] = (uint8_t)opacity;
}

Bytes png_of_bitmap(const Bitmap *bitmap) {
    const size_t count = (size_t)bitmap->width * bitmap->height;
    uint8_t *bytes = allocate(count, 4);
    for (size_t i = 0; i < count; i++)
        put_four_bytes(bitmap->pixels[i], bytes + 4 * i);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = bitmap->width,
                     .height = bitmap->height,
                     .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *file = allocate(size, 1);
    const bool is_written = png_image_write_to_memory(&png, file, &size, 0, bytes, 0, NULL);
    free(bytes);
    if (is_written)
        return (Bytes){file, size};
    free(file);
    return (Bytes){0};
}

static Bytes jpeg_of_bitmap(const Bitmap *bitmap) {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    unsigned char *file = NULL;
    unsigned long size = 0;
    jpeg.err = jpeg_std_error(&errors); /* it can fail only for want of memory */
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &file, &size);
    jpeg.image_width = bitmap->width;
    jpeg.image_height = bitmap->height;
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_RGBA;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, JPEG_QUALITY, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    uint8_t *row = allocate(bitmap->width, 4);
    for (size_t y = 0; y < bitmap->height; y++) {
        for (size_t x = 0; x < bitmap->width; x++)
            put_four_bytes(bitmap->pixels[y * bitmap->width + x], row + 4 * x);
        (void)jpeg_write_scanlines(&jpeg, &row, 1);
        (void)checkpoint();
    }
    free(row);
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return (Bytes){(char *)file, size};
}

/* The highest byte comes first. Past the end of the file it is 0. */
static size_t number_at(const Bytes *file, size_t at, size_t length) {
    size_t number = 0;
    for (size_t i = 0; i < length && at + length <= file->size; i++)
        number = number << 8 | (uint8_t)file->data[at + i];
    return number;
}

/* A PNG is a signature and chunks, each of a length, a name, its data and a checksum. */
static Bytes png_without_metadata(const Bytes *file) {
    enum { SIGNATURE = 8, FRAME = 12 };
    static const char *const needed[] = {"IHDR", "PLTE", "tRNS", "gAMA", "sRGB", "IDAT", "IEND"};
    TextBuffer clean = {0};
    append_bytes(&clean, file->data, SIGNATURE);
    for (size_t at = SIGNATURE; at + FRAME <= file->size;) {
        const size_t length = FRAME + (size_t)lesser((double)number_at(file, at, 4),
                                                     (double)(file->size - at - FRAME));
        const char *name = file->data + at + 4;
        for (uint32_t i = 0; i < COUNT_OF(needed); i++)
            if (memcmp(name, needed[i], 4) == 0)
                append_bytes(&clean, file->data + at, length);
        at = memcmp(name, "IEND", 4) == 0 ? file->size : at + length;
    }
    return (Bytes){clean.at, clean.count};
}

/* The plain forms of JFIF's and Adobe's segments say how the colours are coded. */
static bool is_jpeg_metadata(const Bytes *file, size_t at, size_t length) {
    enum { JFIF_LENGTH = 18, ADOBE_LENGTH = 16, APPLICATION_MARKERS = 16 };
    const uint8_t marker = (uint8_t)file->data[at + 1];
    if ((length == JFIF_LENGTH && memcmp(file->data + at + 4, "JFIF", 4) == 0) ||
        (length == ADOBE_LENGTH && memcmp(file->data + at + 4, "Adobe", 5) == 0))
        return false;
    return marker == JPEG_COM || (marker >= JPEG_APP0 && marker < JPEG_APP0 + APPLICATION_MARKERS);
}

/* A JPEG is segments, each of 0xFF, a marker and a length, with the coded pixels between them. A
 * phone may put further pictures, or a film, after its end. */
static Bytes jpeg_without_metadata(const Bytes *file) {
    enum { FIRST_MARKER = 0xC0, END = 0xFF00 | JPEG_EOI };
    TextBuffer clean = {0};
    size_t copied = 0;
    size_t at = 0;
    while (at < file->size && number_at(file, at, 2) != END) {
        const size_t marker = (uint8_t)file->data[at] == 0xFF ? number_at(file, at + 1, 1) : 0;
        if (marker < FIRST_MARKER || marker == 0xFF || (marker >= JPEG_RST0 && marker < JPEG_EOI)) {
            at++;
            continue;
        }
        const size_t length =
            (size_t)lesser(2 + (double)number_at(file, at + 2, 2), (double)(file->size - at));
        if (is_jpeg_metadata(file, at, length)) {
            append_bytes(&clean, file->data + copied, at - copied);
            copied = at + length;
        }
        at += length;
    }
    append_bytes(&clean, file->data + copied, at - copied);
    append_text(&clean, "\xFF\xD9");
    return (Bytes){clean.at, clean.count};
}

Bytes clean_image_file(const ImageFile *image) {
    const Bitmap *bitmap = image->bitmap;
    const bool is_as_in_file =
        !image->is_turned && bitmap->width == image->width && bitmap->height == image->height;
    if (is_jpeg(&image->bytes))
        return is_as_in_file ? jpeg_without_metadata(&image->bytes) : jpeg_of_bitmap(bitmap);
    return is_as_in_file ? png_without_metadata(&image->bytes) : png_of_bitmap(bitmap);
}
