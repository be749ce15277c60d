#include "base/image_store.h"

#include "base/array.h"
#include "base/aseprite.h"
#include "base/base64.h"
#include "base/image_writing.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

enum { MAX_STORED_BYTES = 1000 << 20 };

/* A file as it was given, and what became of it. Each is decoded and cleaned only once. */
typedef struct Source {
    uint64_t digest;
    ImageUse use;
    const StoredImage *image;
    const struct Source *earlier;
} Source;

static const StoredImage *_Atomic newest;
static const Source *_Atomic newest_source;
static _Atomic uint32_t stored_bytes;

const StoredImage *stored_image(const char *text) {
    const StoredImage *image = newest;
    while (image && strncmp(image->address, text, IMAGE_ADDRESS_LENGTH) != 0)
        image = image->earlier;
    return image;
}

static StoredImage *image_named(uint64_t digest) {
    StoredImage *image = allocate(1, sizeof *image);
    (void)snprintf(image->address, sizeof image->address, IMAGE_SCHEME "%016" PRIx64, digest);
    return image;
}

static bool check_room(Error *error) {
    return stored_bytes < MAX_STORED_BYTES ||
           FAIL(error, "the pictures that have been opened take the limit of 1,000 MB; save, and "
                       "start the program again");
}

static const StoredImage *add_to_store(StoredImage *image, size_t bytes) {
    stored_bytes += (uint32_t)bytes;
    image->earlier = newest;
    while (!atomic_compare_exchange_weak(&newest, &image->earlier, image))
        continue;
    return image;
}

const Bitmap *bitmap_of_image(const StoredImage *image) {
    if (image->bitmap || is_art(image))
        return image->bitmap;
    ImageFile decoded = {.bytes = image->file};
    if (!image_decode(&decoded, MAX_KEPT_PIXELS, &(Error){0}))
        decoded.bitmap = bitmap_make(allocate(1, sizeof(uint32_t)), 1, 1);
    Bitmap *none = NULL;
    if (!atomic_compare_exchange_strong(&((StoredImage *)image)->bitmap, &none, decoded.bitmap))
        bitmap_free(decoded.bitmap); /* another job was quicker */
    return image->bitmap;
}

/* It takes over the file, and the bitmap, which may be NULL. */
static const StoredImage *store_file(Bytes file, uint32_t width, uint32_t height, Bitmap *bitmap) {
    StoredImage *image = image_named(digest_of(&file));
    const StoredImage *known = stored_image(image->address);
    if (known) {
        free(image);
        free(file.data);
        bitmap_free(bitmap);
        return known;
    }
    image->file = (Bytes){reallocate(file.data, file.size, 1), file.size};
    image->width = width;
    image->height = height;
    image->bitmap = bitmap;
    const size_t pixels = (size_t)lesser((double)width * height, MAX_KEPT_PIXELS);
    return add_to_store(image, file.size + pixels * 16 / 3); /* with its smaller sizes */
}

const StoredImage *store_clean_image(Bytes file, uint32_t width, uint32_t height) {
    return store_file(file, width, height, NULL);
}

static const StoredImage *clean_and_store(const Bytes *bytes, ImageUse use, Error *error) {
    ImageFile decoded = {.bytes = *bytes};
    const bool is_drawing = use == IMAGE_FOR_TILES && is_aseprite(bytes);
    if (!check_room(error))
        return NULL;
    if (is_drawing)
        decoded.bitmap = aseprite_decode(bytes, error);
    else
        (void)image_decode(&decoded, use == IMAGE_FOR_TILES ? UINT32_MAX : MAX_KEPT_PIXELS, error);
    if (!decoded.bitmap)
        return NULL;
    const Bytes file = is_drawing ? png_of_bitmap(decoded.bitmap) : clean_image_file(&decoded);
    const uint32_t width = decoded.bitmap->width;
    const uint32_t height = decoded.bitmap->height;
    if (!file.data || width * height > MAX_KEPT_PIXELS) {
        bitmap_free(decoded.bitmap);
        decoded.bitmap = NULL;
    }
    if (file.data)
        return store_file(file, width, height, decoded.bitmap);
    error_set(error, "there is no memory for it");
    return NULL;
}

const StoredImage *store_image(Bytes bytes, ImageUse use, Error *error) {
    const uint64_t digest = digest_of(&bytes);
    const Source *known = newest_source;
    while (known && (known->digest != digest || known->use != use))
        known = known->earlier;
    const StoredImage *image = known ? known->image : clean_and_store(&bytes, use, error);
    free(bytes.data);
    if (known || !image)
        return image;
    Source *source = allocate(1, sizeof *source);
    *source = (Source){digest, use, image, newest_source};
    while (!atomic_compare_exchange_weak(&newest_source, &source->earlier, source))
        continue;
    return image;
}

const StoredImage *store_art(TileArt *art, Error *error) {
    StoredImage *image = image_named(art_digest(art));
    const StoredImage *known = stored_image(image->address);
    if (known || !check_room(error) || !art_prepare(art, error)) {
        art_free(art);
        free(image);
        return known;
    }
    image->art = *art;
    *art = (TileArt){0};
    return add_to_store(image, image->art.bytes);
}

const StoredImage *store_image_file(const char *path, ImageUse use, Error *error) {
    const PathInfo info = path_info(path);
    Bytes bytes;
    if (info.kind != PATH_FILE) {
        error_set(error, "there is no such file");
        return NULL;
    }
    return check_image_bytes(info.size, error) && file_read(path, &bytes, error)
               ? store_image(bytes, use, error)
               : NULL;
}

const StoredImage *store_image_data(const char *address, ImageUse use, Error *error) {
    const char *data = strstr(address, ";base64,");
    if (!data) {
        error_set(error,
                  "expected data:image/png;base64, or data:image/jpeg;base64, and then the data");
        return NULL;
    }
    Bytes bytes = {0};
    data += strlen(";base64,");
    if (check_image_bytes(strcspn(data, "=") * 3 / 4, error) && base64_read(data, &bytes, error))
        return store_image(bytes, use, error);
    free(bytes.data);
    return NULL;
}

void write_image_data(FILE *stream, const Bytes *file) {
    (void)fprintf(stream, "data:%s;base64,", media_type_of(file));
    base64_write(stream, file->data, file->size);
}
