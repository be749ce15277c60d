/* What one gid of a layer means, worked out once for all the cells that have it. */
#pragma once

#include "scene/level/tiled/map_reading.h"

/* Places are in pixels from the cell's first corner. */
typedef struct {
    uint32_t gid;
    bool
        fills_cell; /* it is marked as a wall, by a property or by a shape that is the whole cell */
    WallDraft shapes; /* any other collision shapes */
    uint32_t pose;
    bool may_overlap; /* its picture reaches out of the cell */
} TileKind;

/* The kinds that were last met. All but `slots` is set beforehand. */
typedef struct {
    MapReading *map;
    uint32_t tint;
    bool has_walls, needs_named_mark;
    TileKind *slots;
} TileKinds;

/* It is valid until the next call. NULL after an error. */
const TileKind *kind_of_gid(TileKinds *kinds, uint32_t gid, Error *error);
void tile_kinds_free(TileKinds *kinds);
