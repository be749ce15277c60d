#include "canvas/png_file.h"

#include "canvas/raster.h"

#include <png.h>

/* The bytes may take the place of the pixels: three never overtake the four that they replace. */
static png_image to_three_bytes(const uint32_t *pixels, uint32_t width, uint32_t height,
                                uint8_t *bytes) {
    for (size_t i = 0; i < (size_t)width * height; i++) {
        const Colour pixel = pixels[i];
        bytes[3 * i] = (uint8_t)(pixel >> 16);
        bytes[3 * i + 1] = (uint8_t)(pixel >> 8);
        bytes[3 * i + 2] = (uint8_t)pixel;
    }
    return (png_image){
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGB};
}

bool png_file_write(FILE *stream, const void *canvas, Error *error) {
    Image image = {0};
    rasterise(canvas, &image);
    uint8_t *bytes = (uint8_t *)image.pixels.at;
    png_image png = to_three_bytes(image.pixels.at, image.width, image.height, bytes);
    const bool written = png_image_write_to_stdio(&png, stream, 0, bytes, 0, NULL);
    image_free(&image);
    return written || FAIL(error, "cannot write the picture: %s", png.message);
}
