/* A layer's tiles, from any of Tiled's encodings. */
#pragma once

#include "scene/json/values.h"

/* The top four bits of a gid say how the tile is flipped. */
enum { GID_MASK = 0x0FFFFFFF };

/* Sets each of `count` cells to whether it has a tile. `data` is the layer's or one chunk's. Data
 * for more or fewer cells is refused, and is never unpacked further than that. */
bool read_tile_data(const json_t *layer, const json_t *data, uint8_t *cells, size_t count,
                    Error *error);
