/* Tiled's tilesets, and how one of their tiles is drawn. */
#pragma once

#include "scene/level/level_reading.h"

/* The top four bits of a gid say how the tile is flipped. */
#define FLIPS_X 0x80000000U
#define FLIPS_Y 0x40000000U
#define FLIPS_DIAGONALLY 0x20000000U
#define GID_MASK 0x0FFFFFFFU

/* A map, tileset or template, in XML or JSON. */
json_t *parse_tiled(const char *text, Error *error);

/* As open_referred, for a file of this `type`. Errors name the file. */
json_t *open_tiled_part(LevelReading *level, const char **path, const char *source,
                        const char *type, Error *error);

typedef struct {
    uint32_t first_gid;
    const json_t *root; /* NULL for one that is built into Tiled */
    const char *path;   /* of the file that holds it */
} Tileset;

/* `entry` is a tileset or names its file, and stands in the file at `path`. */
bool read_tileset(LevelReading *level, json_t *entry, const char *path, Tileset *tileset,
                  Error *error);

typedef struct {
    Tileset set;
    uint32_t id, flips;
    const json_t *entry; /* its own in the set, or NULL */
    Vector size, offset; /* in pixels */
} Tile;

/* False if no tileset has the gid. */
bool find_tile(const Tileset *tilesets, uint32_t count, uint32_t gid, Tile *tile);

/* Sets the size and the offset. Where the set gives no size, it is `otherwise`. */
bool measure_tile(Tile *tile, Vector otherwise, Error *error);

/* From the tile as a unit square to where it is drawn when it is to fill the box. */
Affine tile_in_box(const Tile *tile, Box box);

/* The pixels of a tile, or of all of an image layer. */
ArtTile art_of_tile(LevelReading *level, const Tile *tile);
ArtTile art_of_image_layer(LevelReading *level, const json_t *layer);

/* From "#RRGGBB" or "#AARRGGBB", with or without the #. */
uint32_t colour_member(const json_t *object, const char *key, uint32_t otherwise);
