#include "base/tile_art.h"

#include "base/checkpoint.h"
#include "base/image_store.h"

#include <string.h>

#define UNIT_SQUARE ((Box){0, 0, 1, 1})

bool is_sound_place(Affine place) {
    const Box limits = box_around(0, 0, AOE_MAX_COORDINATE);
    return affine_area(place) >= 1e-4 && box_encloses(limits, affine_box(place, UNIT_SQUARE));
}

static uint64_t digest_with(uint64_t digest, const void *data, size_t size) {
    return digest * 0x100000001B3U + digest_of(&(Bytes){(char *)data, size});
}

uint64_t art_digest(const TileArt *art) {
    uint64_t digest = digest_with(0, art->sprites.at, art->sprites.count * sizeof(TileSprite));
    digest = digest_with(digest, art->poses.at, art->poses.count * sizeof(TilePose));
    for (uint32_t i = 0; i < art->tiles.count; i++) {
        const ArtTile *tile = &art->tiles.at[i];
        const uint32_t numbers[] = {tile->left, tile->top, tile->width, tile->height,
                                    tile->clear_colour};
        digest = digest_with(digest, tile->image->address, IMAGE_ADDRESS_LENGTH);
        digest = digest_with(digest, numbers, sizeof numbers);
    }
    return digest;
}

/* What lies outside the image is transparent. */
static Bitmap *cut_tile(const ArtTile *tile, const Bitmap *image) {
    uint32_t *pixels = allocate((size_t)tile->width * tile->height, sizeof *pixels);
    for (size_t y = 0; y < tile->height && tile->top + y < image->height; y++) {
        const uint32_t *row = image->pixels + (tile->top + y) * image->width;
        for (size_t x = 0; x < tile->width && tile->left + x < image->width; x++) {
            const uint32_t pixel = row[tile->left + x];
            pixels[y * tile->width + x] = pixel == tile->clear_colour ? 0 : pixel;
        }
    }
    return bitmap_make(pixels, tile->width, tile->height);
}

/* The store may keep only a smaller bitmap of the image, so its file is decoded again. */
static bool cut_tiles_of(TileArt *art, const StoredImage *image, Error *error) {
    ImageFile whole = {.bytes = image->file};
    if (!image_decode(&whole, UINT32_MAX, error))
        return false;
    for (uint32_t i = 0; i < art->tiles.count; i++) {
        ArtTile *tile = &art->tiles.at[i];
        if (tile->image == image)
            tile->bitmap = cut_tile(tile, whole.bitmap);
    }
    bitmap_free(whole.bitmap);
    return checkpoint() || FAIL_CANCELLED(error);
}

static void find_boxes(TileArt *art) {
    art->pose_boxes = allocate(art->poses.count, sizeof(Box));
    for (uint32_t i = 0; i < art->poses.count; i++)
        art->pose_boxes[i] = affine_box(art->poses.at[i].place, UNIT_SQUARE);
    art->run_boxes = allocate(art->sprites.count / SPRITES_IN_A_RUN + 1, sizeof(Box));
    for (uint32_t i = 0; i < art->sprites.count; i++) {
        const TileSprite sprite = art->sprites.at[i];
        const Box own = art->pose_boxes[sprite.pose];
        const Box box = {own.min_x + sprite.x, own.min_y + sprite.y, own.max_x + sprite.x,
                         own.max_y + sprite.y};
        Box *run = &art->run_boxes[i / SPRITES_IN_A_RUN];
        *run = i % SPRITES_IN_A_RUN == 0 ? box : box_union(*run, box);
        art->area = i == 0 ? box : box_union(art->area, box);
    }
}

bool art_prepare(TileArt *art, Error *error) {
    uint64_t pixels = 0;
    for (uint32_t i = 0; i < art->tiles.count; i++)
        pixels += (uint64_t)art->tiles.at[i].width * art->tiles.at[i].height;
    if (pixels > MAX_TILE_PIXELS)
        return FAIL(error, "its different tiles have more than the limit of 40,000,000 pixels");
    for (uint32_t i = 0; i < art->tiles.count; i++)
        if (!art->tiles.at[i].bitmap && !cut_tiles_of(art, art->tiles.at[i].image, error))
            return false;
    find_boxes(art);
    art->bytes = (size_t)pixels * 16 / 3 + art->sprites.count * sizeof(TileSprite);
    return true;
}

void art_free(TileArt *art) {
    for (uint32_t i = 0; i < art->tiles.count; i++)
        bitmap_free(art->tiles.at[i].bitmap);
    free(art->tiles.at);
    free(art->poses.at);
    free(art->sprites.at);
    free(art->pose_boxes);
    free(art->run_boxes);
    *art = (TileArt){0};
}
