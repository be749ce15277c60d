#include "base/image_file.h"

#include "base/array.h"
#include "base/checkpoint.h"

#include <setjmp.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h> /* it needs jpeglib.h first */
#include <png.h>

enum { EXIF_MARKER = JPEG_APP0 + 1, MAX_JPEG_SCANS = 100 };

bool check_image_bytes(uint64_t size, Error *error) {
    return size <= MAX_IMAGE_BYTES ||
           FAIL(error, "it is larger than the limit of 20 MB for a picture");
}

bool check_image_sides(uint32_t width, uint32_t height, Error *error) {
    return (width <= MAX_IMAGE_SIDE && height <= MAX_IMAGE_SIDE) ||
           FAIL(error, "it has %u by %u pixels, and the limit is %d a side", width, height,
                MAX_IMAGE_SIDE);
}

/* From red, green, blue and opacity, a byte each. */
static uint32_t pixel_of(const uint8_t bytes[4]) {
    uint32_t pixel = (uint32_t)bytes[3] << 24;
    for (uint32_t i = 0; i < 3; i++)
        pixel |= (bytes[i] * (uint32_t)bytes[3] + 127) / 255 << (16 - 8 * i);
    return pixel;
}

/* ---- PNG ---- */

/* libpng's simplified reader garbles interlaced files of 16 bits, so this uses the full one. */
typedef struct {
    png_structp png;
    png_infop info;
    Bytes unread;
    Error *error;
    uint32_t *pixels;
} PngReading;

static void give_up_png(png_structp png, const char *cause) {
    const PngReading *reading = png_get_error_ptr(png);
    error_set(reading->error, "this PNG is damaged: %s", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *cause) {
    (void)png;
    (void)cause;
}

static void feed_png(png_structp png, png_bytep buffer, size_t size) {
    Bytes *unread = png_get_io_ptr(png);
    if (size > unread->size)
        png_error(png, "it is cut off");
    memcpy(buffer, unread->data, size);
    *unread = (Bytes){unread->data + size, unread->size - size};
}

/* The library leaves it by a jump if the file is damaged. */
static void read_png(PngReading *reading, ImageFile *image) {
    png_structp png = reading->png;
    png_set_read_fn(png, &reading->unread, feed_png);
    png_read_info(png, reading->info);
    const uint32_t width = png_get_image_width(png, reading->info);
    const uint32_t height = png_get_image_height(png, reading->info);
    if (!check_image_sides(width, height, reading->error))
        return;
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT16_MAX, PNG_FILLER_AFTER);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reading->info);
    uint32_t *pixels = allocate((size_t)width * height, sizeof *pixels);
    reading->pixels = pixels;
    for (int32_t pass = 0; pass < passes; pass++) {
        for (size_t row = 0; row < height; row++) {
            png_read_row(png, (png_bytep)(pixels + row * width), NULL);
            (void)checkpoint();
        }
    }
    for (size_t i = 0; i < (size_t)width * height; i++)
        pixels[i] = pixel_of((const uint8_t *)&pixels[i]);
    image->width = width;
    image->height = height;
    image->bitmap = bitmap_make(pixels, width, height);
    reading->pixels = NULL;
}

static bool decode_png(ImageFile *image, uint32_t most_pixels, Error *error) {
    PngReading *reading = allocate(1, sizeof *reading);
    reading->unread = image->bytes;
    reading->error = error;
    reading->png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, reading, give_up_png, ignore_warning);
    reading->info = png_create_info_struct(reading->png);
    if (!reading->info)
        error_set(error, "there is no memory for this PNG");
    else if (setjmp(png_jmpbuf(reading->png)) == 0)
        read_png(reading, image);
    png_destroy_read_struct(&reading->png, &reading->info, NULL);
    free(reading->pixels);
    free(reading);
    while (image->bitmap && image->bitmap->width * image->bitmap->height > most_pixels)
        image->bitmap = bitmap_drop_largest(image->bitmap);
    return image->bitmap != NULL;
}

/* ---- JPEG ---- */

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf way_out;
    Error *error;
    uint8_t *row;
    uint32_t *pixels;
} JpegReading;

static void give_up(j_common_ptr jpeg) {
    JpegReading *reading = jpeg->client_data;
    char cause[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, cause);
    error_set(reading->error, "this JPEG cannot be read: %s", cause);
    longjmp(reading->way_out, 1);
}

/* The library would fill the rest of a file that was cut off with grey. */
static void note_warning(j_common_ptr jpeg, int level) {
    if (level < 0 &&
        (jpeg->err->msg_code == JWRN_JPEG_EOF || jpeg->err->msg_code == JWRN_HIT_MARKER))
        give_up(jpeg);
}

static void limit_scans(j_common_ptr jpeg) {
    JpegReading *reading = jpeg->client_data;
    if (reading->jpeg.input_scan_number <= MAX_JPEG_SCANS)
        return;
    error_set(reading->error, "this JPEG has more than the limit of %d scans", MAX_JPEG_SCANS);
    longjmp(reading->way_out, 1);
}

/* A number in an Exif block, which names its own byte order. Past the end it is 0. */
static uint32_t exif_number(const uint8_t *block, size_t size, uint64_t at, uint32_t length) {
    uint32_t number = 0;
    for (uint32_t i = 0; i < length && at + length <= size; i++)
        number = number << 8 | block[at + (block[0] == 'M' ? i : length - 1 - i)];
    return number;
}

/* How the camera was held, from 1 for upright to 8. */
static uint32_t orientation_of(const struct jpeg_decompress_struct *jpeg) {
    enum { HEAD = 6, ENTRY_SIZE = 12, ORIENTATION_TAG = 0x112 };
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        if (marker->data_length <= HEAD || memcmp(marker->data, "Exif", sizeof "Exif") != 0)
            continue;
        const uint8_t *block = marker->data + HEAD;
        const size_t size = marker->data_length - HEAD;
        const uint64_t table = exif_number(block, size, 4, 4);
        for (uint64_t i = 0; i < exif_number(block, size, table, 2); i++) {
            const uint64_t entry = table + 2 + i * ENTRY_SIZE;
            const uint32_t value = exif_number(block, size, entry + 8, 2);
            if (exif_number(block, size, entry, 2) == ORIENTATION_TAG && value >= 1 && value <= 8)
                return value;
        }
    }
    return 1;
}

static void read_upright(JpegReading *reading, ImageFile *image) {
    static const struct {
        bool mirrors_x, mirrors_y, swaps_axes;
    } ways[8] = {{false, false, false}, {true, false, false}, {true, true, false},
                 {false, true, false},  {false, false, true}, {false, true, true},
                 {true, true, true},    {true, false, true}};
    struct jpeg_decompress_struct *jpeg = &reading->jpeg;
    const uint32_t way = orientation_of(jpeg) - 1;
    const uint32_t width = jpeg->output_width;
    const uint32_t height = jpeg->output_height;
    reading->row = allocate(width, 4);
    reading->pixels = allocate((size_t)width * height, sizeof *reading->pixels);
    for (uint32_t row = 0; row < height; row++) {
        (void)jpeg_read_scanlines(jpeg, &reading->row, 1);
        (void)checkpoint();
        const size_t y = ways[way].mirrors_y ? height - 1 - row : row;
        for (uint32_t column = 0; column < width; column++) {
            const size_t x = ways[way].mirrors_x ? width - 1 - column : column;
            reading->pixels[ways[way].swaps_axes ? x * height + y : y * width + x] =
                pixel_of(reading->row + 4 * column);
        }
    }
    image->is_turned = way > 0;
    image->width = ways[way].swaps_axes ? jpeg->image_height : jpeg->image_width;
    image->height = ways[way].swaps_axes ? jpeg->image_width : jpeg->image_height;
    image->bitmap = ways[way].swaps_axes ? bitmap_make(reading->pixels, height, width)
                                         : bitmap_make(reading->pixels, width, height);
    reading->pixels = NULL;
}

/* The library leaves it through `way_out` if the file is damaged. */
static void read_jpeg(JpegReading *reading, ImageFile *image, uint32_t most_pixels) {
    struct jpeg_decompress_struct *jpeg = &reading->jpeg;
    jpeg_create_decompress(jpeg);
    reading->progress.progress_monitor = limit_scans;
    jpeg->progress = &reading->progress;
    jpeg_mem_src(jpeg, (const uint8_t *)image->bytes.data, (unsigned long)image->bytes.size);
    jpeg_save_markers(jpeg, EXIF_MARKER, UINT16_MAX);
    (void)jpeg_read_header(jpeg, TRUE);
    if (!check_image_sides(jpeg->image_width, jpeg->image_height, reading->error))
        return;
    if (jpeg->num_components == 4) {
        error_set(reading->error, "this JPEG has the colours of print, CMYK; save it as RGB");
        return;
    }
    jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg->scale_denom = 8;
    jpeg->scale_num = 9;
    do {
        jpeg->scale_num--;
        jpeg_calc_output_dimensions(jpeg);
    } while (jpeg->output_width * jpeg->output_height > most_pixels);
    (void)jpeg_start_decompress(jpeg);
    read_upright(reading, image);
}

static bool decode_jpeg(ImageFile *image, uint32_t most_pixels, Error *error) {
    JpegReading *reading = allocate(1, sizeof *reading);
    reading->error = error;
    reading->jpeg.client_data = reading;
    reading->jpeg.err = jpeg_std_error(&reading->errors);
    reading->errors.error_exit = give_up;
    reading->errors.emit_message = note_warning;
    if (setjmp(reading->way_out) == 0)
        read_jpeg(reading, image, most_pixels);
    jpeg_destroy_decompress(&reading->jpeg);
    free(reading->row);
    free(reading->pixels);
    free(reading);
    return image->bitmap != NULL;
}

bool image_decode(ImageFile *image, uint32_t most_pixels, Error *error) {
    const Bytes *bytes = &image->bytes;
    if (!check_image_bytes(bytes->size, error))
        return false;
    if (is_jpeg(bytes))
        return decode_jpeg(image, most_pixels, error);
    if (bytes->size >= 4 && memcmp(bytes->data, "\x89PNG", 4) == 0)
        return decode_png(image, most_pixels, error);
    return FAIL(error, "it is neither a PNG nor a JPEG");
}
