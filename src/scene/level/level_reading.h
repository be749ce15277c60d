/* One map that is being read, as the readers of Tiled and LDtk share it. */
#pragma once

#include "base/text_buffer.h"
#include "scene/level/art_draft.h"
#include "scene/level/level_files.h"
#include "scene/level/tile_outlines.h"
#include "world/world.h"

typedef struct {
    const char *path;
    const MapLayers *options;
    LevelFiles files;
    uint64_t cells; /* of all layers so far */

    World *world;
    WallDraft walls;
    ArtDraft art;
    bool has_area;
    Box area; /* that the map covers */

    MapLayers *report;
    TextBuffer names; /* of all layers and groups, each after a line feed */
    TextBuffer marks; /* likewise, of all properties and values */
    Phrases wall_layers, entity_layers, unused_layers, marked_tiles;
    uint32_t too_large, texts, points; /* objects that were left out */
} LevelReading;

/* Call for every layer and group before any of them is read. */
void level_name_layer(LevelReading *level, const char *name);

/* Lets --walls name a property or a value. The window offers it too, if it is given `is_wall`. */
void level_name_mark(LevelReading *level, const char *name);
void level_offer_mark(LevelReading *level, const char *name, bool is_wall);

static inline MarkChoice level_mark_choice(const LevelReading *level, const char *name) {
    return choice_of_mark(level->options, text_of(&level->names), name);
}

/* Between these two a reader makes what the layer's `use` asks for, and counts that in the layer.
 */
MapLayer level_begin_layer(const LevelReading *level, double id, const char *name, bool has_tiles,
                           NameHints hints);
void level_end_layer(LevelReading *level, const MapLayer *layer);

/* An empty grid, whose cells the caller frees. It fails past the limit for a map's tiles. */
bool level_make_grid(LevelReading *level, Box tiles, TileGrid *grid, Error *error);

void level_cover(LevelReading *level, Box area);

typedef struct {
    Vector centre;
    double radius;
    const char *name, *team;
} MapEntity;

bool level_add_entity(LevelReading *level, MapLayer *layer, MapEntity entity, Error *error);

/* Notes a kind of tile that is marked as a wall. */
void level_note_marked(LevelReading *level, Label tile);

/* ---- The two readers. The text has been through decode_text. ---- */

bool is_tiled_map(const char *path, const char *text);
bool read_tiled(LevelReading *level, const char *text, Error *error);

bool is_ldtk_project(const char *path, const char *text);
bool read_ldtk(LevelReading *level, const char *text, Error *error);

/* Whether it is JSON with this key somewhere, and no scene. */
bool is_json_map_with(const char *text, const char *key);
