/* The properties of tiles, as marks of walls. One is known by its name, and also as name=value. */
#pragma once

#include "scene/level/tiled/tileset.h"

void offer_tile_marks(LevelReading *level, const Tileset *tileset);

typedef struct {
    bool is_named; /* it has a property that --walls or the window names, and that is not false */
    bool is_wall;  /* it has that, or a true one with a wall's name */
} TileMarks;

TileMarks marks_of_tile(const LevelReading *level, const Tile *tile);
