#include "canvas/gif_file.h"

#include "base/checkpoint.h"

#ifdef HAVE_CGIF
#include <cgif.h>
#endif

enum { COARSE_COLOURS = 1 << 18 };

typedef struct {
    uint32_t count;
    Colour colour;
} ColourCount;

static uint32_t coarse(Colour colour) {
    return (colour >> 6 & 0x3F000) | (colour >> 4 & 0xFC0) | (colour >> 2 & 0x3F);
}

static int most_first(const void *a, const void *b) {
    const uint32_t first = ((const ColourCount *)a)->count;
    const uint32_t second = ((const ColourCount *)b)->count;
    return (first < second) - (first > second);
}

static uint32_t difference(Colour a, Colour b) {
    int32_t sum = 0;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const int32_t step = (int32_t)(a >> shift & 0xFF) - (int32_t)(b >> shift & 0xFF);
        sum += step * step;
    }
    return (uint32_t)sum;
}

/* The fuller the palette and the rarer the colour, the more it must differ to get a place. */
static uint32_t index_for(Gif *gif, ColourCount counted_colour) {
    uint32_t nearest = 0;
    uint32_t least = UINT32_MAX;
    for (uint32_t i = 0; i < gif->colours; i++) {
        const uint32_t distance = difference(gif->palette[i], counted_colour.colour);
        nearest = distance < least ? i : nearest;
        least = distance < least ? distance : least;
    }
    if (gif->colours == COUNT_OF(gif->palette) ||
        least <= (counted_colour.count > 1500 ? 8 : 30 + gif->colours * gif->colours / 120))
        return nearest;
    gif->palette[gif->colours] = counted_colour.colour;
    return gif->colours++;
}

static void extend_palette(Gif *gif, const Colour *pixels, size_t area) {
    ColourCount *counts = allocate(COARSE_COLOURS, sizeof *counts);
    for (size_t i = 0; i < area; i++)
        if (!gif->index_of_coarse[coarse(pixels[i])])
            counts[coarse(pixels[i])] =
                (ColourCount){counts[coarse(pixels[i])].count + 1, pixels[i]};
    uint32_t count = 0;
    for (uint32_t i = 0; i < COARSE_COLOURS; i++)
        if (counts[i].count)
            counts[count++] = counts[i];
    qsort(counts, count, sizeof *counts, most_first);
    for (uint32_t i = 0; i < count; i++)
        gif->index_of_coarse[coarse(counts[i].colour)] = (uint8_t)(index_for(gif, counts[i]) + 1);
    free(counts);
}

void gif_add(Gif *gif, const Canvas *canvas, double seconds) {
    rasterise(canvas, &gif->image);
    const size_t area = (size_t)canvas->width * canvas->height;
    if (!gif->index_of_coarse)
        gif->index_of_coarse = allocate(COARSE_COLOURS, 1);
    extend_palette(gif, gif->image.pixels.at, area);
    uint8_t *pixels = allocate(area, 1);
    for (size_t i = 0; i < area; i++)
        pixels[i] = (uint8_t)(gif->index_of_coarse[coarse(gif->image.pixels.at[i])] - 1);
    LIST_PUSH(gif->frames, (GifFrame){pixels, (uint16_t)(seconds * 100 + 0.5)});
}

void gif_free(Gif *gif) {
    for (uint32_t i = 0; i < gif->frames.count; i++)
        free(gif->frames.at[i].pixels);
    free(gif->frames.at);
    free(gif->index_of_coarse);
    image_free(&gif->image);
}

#ifdef HAVE_CGIF
bool gif_check(uint32_t width, uint32_t height, Error *error) {
    return width * height <= MAX_GIF_PIXELS ||
           FAIL(error, "a GIF can have at most as many pixels as 1920x1200");
}

/* The stream remembers a failure for file_write. */
static int put_bytes(void *stream, const uint8_t *bytes, const size_t size) {
    (void)fwrite(bytes, 1, size, stream);
    return 0;
}

bool gif_file_write(FILE *stream, const void *gif, Error *error) {
    const Gif *animation = gif;
    uint8_t palette[3 * COUNT_OF(animation->palette)];
    for (uint32_t i = 0; i < sizeof palette; i++)
        palette[i] = (uint8_t)(animation->palette[i / 3] >> (16 - i % 3 * 8));
    CGIF *encoder =
        cgif_newgif(&(CGIF_Config){.pGlobalPalette = palette,
                                   .numGlobalPaletteEntries = COUNT_OF(animation->palette),
                                   .attrFlags = CGIF_ATTR_IS_ANIMATED,
                                   .width = (uint16_t)animation->image.width,
                                   .height = (uint16_t)animation->image.height,
                                   .pWriteFn = put_bytes,
                                   .pContext = stream});
    for (uint32_t i = 0; encoder && i < animation->frames.count &&
                         checkpoint_with_progress(i, animation->frames.count);
         i++) /* cgif_close reports any failure */
        (void)cgif_addframe(encoder,
                            &(CGIF_FrameConfig){.pImageData = animation->frames.at[i].pixels,
                                                .delay = animation->frames.at[i].hundredths,
                                                .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY |
                                                            CGIF_FRAME_GEN_USE_DIFF_WINDOW});
    return (encoder && cgif_close(encoder) == CGIF_OK) || FAIL(error, "cannot encode the GIF");
}

#else
bool gif_check(uint32_t width, uint32_t height, Error *error) {
    (void)width;
    (void)height;
    return FAIL(error,
                "this build cannot write GIF; one for Linux or macOS can, if you install cgif");
}

bool gif_file_write(FILE *stream, const void *gif, Error *error) {
    (void)stream;
    (void)gif;
    return gif_check(0, 0, error);
}
#endif
