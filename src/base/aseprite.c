/* The file is a header and frames. A frame is chunks: layers, a palette, and for each layer a cel,
 * which holds its pixels. The offsets are those of Aseprite's docs/ase-file-specs.md. */
#include "base/aseprite.h"

#include "base/array.h"
#include "base/checkpoint.h"

#include <zlib.h>

enum { HEADER_SIZE = 128, FRAME_HEADER_SIZE = 16, CHUNK_HEADER_SIZE = 6, MAX_NESTING = 32 };
enum {
    OLD_PALETTE_CHUNK = 0x0004,
    LAYER_CHUNK = 0x2004,
    CEL_CHUNK = 0x2005,
    PALETTE_CHUNK = 0x2019
};
enum { MAX_CEL_PIXELS = 4 * MAX_IMAGE_SIDE * MAX_IMAGE_SIDE }; /* of all cels together */

typedef struct {
    uint8_t opacity; /* 0 if it is hidden */
    bool is_background;
} AsepriteLayer;

typedef struct {
    uint32_t width, height, pixel_size, clear_index;
    bool has_layer_opacity;
    uint32_t palette[256]; /* red in the lowest byte, and opacity in the highest */
    LIST(AsepriteLayer) layers;
    bool is_group_hidden[MAX_NESTING + 1]; /* the one round each level */
    uint64_t cel_pixels;
    uint32_t *pixels;
} Drawing;

/* The lowest byte comes first. Past the end it is 0. */
static uint32_t number_at(Bytes bytes, size_t at, size_t length) {
    uint32_t number = 0;
    for (size_t i = length; i-- > 0 && at + length <= bytes.size;)
        number = number << 8 | (uint8_t)bytes.data[at + i];
    return number;
}

bool is_aseprite(const Bytes *file) {
    return number_at(*file, 4, 2) == 0xA5E0;
}

static void read_layer(Drawing *drawing, Bytes chunk) {
    enum { IS_VISIBLE = 1, IS_BACKGROUND = 8, IS_REFERENCE = 64 };
    const uint32_t flags = number_at(chunk, 0, 2);
    const uint32_t level = number_at(chunk, 4, 2) % MAX_NESTING;
    const bool is_hidden =
        drawing->is_group_hidden[level] || !(flags & IS_VISIBLE) || flags & IS_REFERENCE;
    const uint32_t opacity = drawing->has_layer_opacity ? number_at(chunk, 12, 1) : UINT8_MAX;
    drawing->is_group_hidden[level + 1] = is_hidden;
    LIST_PUSH(drawing->layers,
              (AsepriteLayer){(uint8_t)(is_hidden ? 0 : opacity), flags & IS_BACKGROUND});
}

static void read_palette(Drawing *drawing, Bytes chunk) {
    size_t at = 20;
    for (uint32_t i = number_at(chunk, 4, 4);
         i <= number_at(chunk, 8, 4) && i < COUNT_OF(drawing->palette); i++) {
        const bool has_name = number_at(chunk, at, 2) & 1;
        drawing->palette[i] = number_at(chunk, at + 2, 4);
        at += has_name ? 8 + number_at(chunk, at + 6, 2) : 6;
    }
}

/* Aseprite writes it as one run of colours. Where a file has both palettes, this is only a copy. */
static void read_old_palette(Drawing *drawing, Bytes chunk) {
    const uint32_t count = number_at(chunk, 3, 1);
    for (uint32_t i = 0; i < (count > 0 ? count : COUNT_OF(drawing->palette)); i++)
        if (drawing->palette[i] == 0)
            drawing->palette[i] = 0xFF000000 | number_at(chunk, 4 + 3 * i, 3);
}

static uint32_t colour_of(const Drawing *drawing, AsepriteLayer layer, uint32_t pixel) {
    if (drawing->pixel_size == 1)
        return pixel == drawing->clear_index && !layer.is_background ? 0 : drawing->palette[pixel];
    if (drawing->pixel_size == 2)
        return pixel >> 8 << 24 | (pixel & 0xFF) * 0x010101;
    return pixel;
}

static uint32_t laid_over(uint32_t under, uint32_t colour, uint32_t opacity) {
    const uint32_t cover = (colour >> 24) * opacity / 255;
    uint32_t pixel = (cover + (under >> 24) * (255 - cover) / 255) << 24;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const uint32_t above = colour >> (16 - shift) & 0xFF;
        pixel |= (above * cover + (under >> shift & 0xFF) * (255 - cover)) / 255 << shift;
    }
    return pixel;
}

static void paint_cel(const Drawing *drawing, Bytes chunk, Bytes pixels, AsepriteLayer layer) {
    const uint32_t opacity = layer.opacity * number_at(chunk, 6, 1) / 255;
    const uint32_t width = number_at(chunk, 16, 2);
    const int32_t left = (int16_t)number_at(chunk, 2, 2);
    const int32_t top = (int16_t)number_at(chunk, 4, 2);
    for (uint32_t i = 0; i < pixels.size / drawing->pixel_size; i++) {
        const uint32_t x = (uint32_t)left + i % width;
        const uint32_t y = (uint32_t)top + i / width;
        if (x >= drawing->width || y >= drawing->height)
            continue;
        const uint32_t pixel = number_at(pixels, i * drawing->pixel_size, drawing->pixel_size);
        uint32_t *place = &drawing->pixels[y * drawing->width + x];
        *place = laid_over(*place, colour_of(drawing, layer, pixel), opacity);
    }
}

static bool read_cel(Drawing *drawing, Bytes chunk, Error *error) {
    enum { COMPRESSED_IMAGE = 2, PIXELS_AT = 20 };
    const uint32_t number = number_at(chunk, 0, 2);
    if (number >= drawing->layers.count || drawing->layers.at[number].opacity == 0)
        return true;
    if (number_at(chunk, 7, 2) != COMPRESSED_IMAGE || chunk.size < PIXELS_AT)
        return FAIL(error, "this Aseprite file has a layer that is no image; export it as PNG");
    const uint32_t width = number_at(chunk, 16, 2);
    const uint32_t height = number_at(chunk, 18, 2);
    if (!check_image_sides(width, height, error))
        return false;
    drawing->cel_pixels += width * height;
    if (drawing->cel_pixels > MAX_CEL_PIXELS)
        return FAIL(error, "this Aseprite file has too many layers of this size; export it as PNG");
    uLongf size = width * height * drawing->pixel_size;
    char *pixels = allocate(size + 1, 1);
    const bool is_whole = uncompress((Bytef *)pixels, &size, (Bytef *)chunk.data + PIXELS_AT,
                                     (uLong)(chunk.size - PIXELS_AT)) == Z_OK;
    if (is_whole && width > 0)
        paint_cel(drawing, chunk, (Bytes){pixels, size}, drawing->layers.at[number]);
    free(pixels);
    (void)checkpoint();
    return is_whole || FAIL(error, "this Aseprite file is damaged");
}

static bool read_first_frame(Drawing *drawing, const Bytes *file, Error *error) {
    const uint64_t end = HEADER_SIZE + (uint64_t)number_at(*file, HEADER_SIZE, 4);
    for (size_t at = HEADER_SIZE + FRAME_HEADER_SIZE; at < end;) {
        const uint32_t size = number_at(*file, at, 4);
        if (size < CHUNK_HEADER_SIZE || size > file->size - at)
            return FAIL(error, "this Aseprite file is damaged");
        const uint32_t type = number_at(*file, at + 4, 2);
        const Bytes chunk = {file->data + at + CHUNK_HEADER_SIZE, size - CHUNK_HEADER_SIZE};
        if (type == LAYER_CHUNK)
            read_layer(drawing, chunk);
        if (type == PALETTE_CHUNK)
            read_palette(drawing, chunk);
        if (type == OLD_PALETTE_CHUNK)
            read_old_palette(drawing, chunk);
        if (type == CEL_CHUNK && !read_cel(drawing, chunk, error))
            return false;
        at += size;
    }
    return true;
}

Bitmap *aseprite_decode(const Bytes *file, Error *error) {
    Drawing drawing = {.width = number_at(*file, 8, 2),
                       .height = number_at(*file, 10, 2),
                       .pixel_size = number_at(*file, 12, 2) / 8,
                       .has_layer_opacity = number_at(*file, 14, 4) & 1,
                       .clear_index = number_at(*file, 28, 1)};
    if (!check_image_sides(drawing.width, drawing.height, error))
        return NULL;
    if (drawing.width * drawing.height == 0 || drawing.pixel_size == 0 || drawing.pixel_size > 4) {
        error_set(error, "this Aseprite file is damaged");
        return NULL;
    }
    drawing.pixels = allocate(drawing.width * drawing.height, sizeof *drawing.pixels);
    const bool is_read = read_first_frame(&drawing, file, error);
    free(drawing.layers.at);
    if (is_read)
        return bitmap_make(drawing.pixels, drawing.width, drawing.height);
    free(drawing.pixels);
    return NULL;
}
