/* A picture that is put together from tiles, as a map's art is. As pixels it could take gigabytes.
 */
#pragma once

#include "base/affine.h"
#include "base/array.h"
#include "base/image_file.h"

enum {
    MAX_SPRITES = 16000000,
    MAX_POSES = 200000,
    MAX_TILE_PIXELS = 40000000, /* of all different tiles */
    SPRITES_IN_A_RUN = 64
};

typedef struct StoredImage StoredImage;

/* A rectangle of an image. */
typedef struct {
    const StoredImage *image;
    uint32_t left, top, width, height;
    uint32_t clear_colour; /* 0xFFRRGGBB stands for transparency in the image; 0 if none does */
    Bitmap *bitmap;
} ArtTile;

/* One way to draw a tile. */
typedef struct {
    uint32_t tile;
    uint32_t tint; /* 0xAARRGGBB, by which the pixels are multiplied */
    Affine place;  /* from the tile as a unit square to the world, relative to a sprite */
} TilePose;

typedef struct {
    uint32_t pose;
    int32_t x, y;
} TileSprite;

/* A zeroed one is empty. */
typedef struct {
    LIST(ArtTile) tiles;
    LIST(TilePose) poses;
    LIST(TileSprite) sprites; /* later ones lie on top */

    /* art_prepare fills in these, and the tiles' bitmaps. */
    Box *pose_boxes;
    Box *run_boxes; /* round each run of sprites, so that drawing can pass over most */
    Box area;
    size_t bytes;
} TileArt;

/* Whether the pose covers some area, and stays within the limit for coordinates. */
bool is_sound_place(Affine place);

uint64_t art_digest(const TileArt *art);

/* The art has at least one sprite, and its numbers are in range. */
bool art_prepare(TileArt *art, Error *error);
void art_free(TileArt *art);
