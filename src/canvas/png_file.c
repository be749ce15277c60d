#include "canvas/png_file.h"

#include "canvas/raster.h"

#include <png.h>

bool png_file_write(FILE *stream, const void *canvas, Error *error) {
    Image image = {0};
    rasterise(canvas, &image);
    uint8_t *bytes =
        (uint8_t *)image.pixels.at; /* three bytes never overtake the four they replace */
    for (size_t i = 0; i < (size_t)image.width * image.height; i++) {
        const Colour pixel = image.pixels.at[i];
        bytes[3 * i] = (uint8_t)(pixel >> 16);
        bytes[3 * i + 1] = (uint8_t)(pixel >> 8);
        bytes[3 * i + 2] = (uint8_t)pixel;
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = image.width,
                     .height = image.height,
                     .format = PNG_FORMAT_RGB};
    const bool written = png_image_write_to_stdio(&png, stream, 0, bytes, 0, NULL);
    image_free(&image);
    return written || FAIL(error, "cannot write the picture: %s", png.message);
}
