/* A level's background image and tiles, as art. */
#include "base/checkpoint.h"
#include "scene/level/ldtk/ldtk_reading.h"

enum { MIRRORS_X = 1, MIRRORS_Y = 2 }; /* the bits of a tile's "f" */

static Vector pair_at(const json_t *list, size_t first) {
    return vector_of(point_of((Vector){json_number_value(json_array_get(list, first)),
                                       json_number_value(json_array_get(list, first + 1))}));
}

static void draw_background(LevelReading *level, const json_t *entry) {
    const json_t *position = json_object_get(entry, "__bgPos");
    const json_t *crop = json_object_get(position, "cropRect");
    const Vector scale = pair_at(json_object_get(position, "scale"), 0);
    const StoredImage *image =
        open_image(&level->files, level->path, text_member(entry, "bgRelPath"));
    const ArtTile tile = tile_in_image(image, pair_at(crop, 0), pair_at(crop, 2));
    const Affine place = affine_scaling(tile.width * scale.x, tile.height * scale.y);
    draft_sprite(&level->art, draft_pose(&level->art, tile, UINT32_MAX, place),
                 pair_at(json_object_get(position, "topLeftPx"), 0));
}

typedef struct {
    const StoredImage *image;
    Vector offset;
    double side, opacity;
} LayerArt;

static void draw_tile(ArtDraft *draft, const LayerArt *layer, const json_t *entry) {
    const double side = layer->side;
    const uint32_t flips = (uint32_t)clamped(number_member(entry, "f", 0), 0, 3);
    const Vector way = {flips & MIRRORS_X ? -side : side, flips & MIRRORS_Y ? -side : side};
    const Affine place = {{(side - way.x) / 2, (side - way.y) / 2}, {way.x, 0}, {0, way.y}};
    const ArtTile tile = tile_in_image(layer->image, pair_at(json_object_get(entry, "src"), 0),
                                       (Vector){side, side});
    const uint32_t tint =
        tint_with_opacity(UINT32_MAX, layer->opacity * number_member(entry, "a", 1));
    draft_sprite(draft, draft_pose(draft, tile, tint, place),
                 plus(layer->offset, pair_at(json_object_get(entry, "px"), 0)));
}

static bool draw_layer(const LdtkReading *ldtk, const json_t *layer, Error *error) {
    LevelReading *level = ldtk->level;
    const json_t *tileset =
        definition_of(ldtk, "tilesets", json_object_get(layer, "__tilesetDefUid"));
    LayerArt art = {.opacity = number_member(layer, "__opacity", 1)};
    if (!read_layer_grid(layer, &art.offset, &art.side, error))
        return false;
    /* A tile that is not as large as its cell has its pivot on that of the cell. */
    const json_t *definition = definition_of(ldtk, "layers", json_object_get(layer, "layerDefUid"));
    const Vector pivot = {number_member(definition, "tilePivotX", 0),
                          number_member(definition, "tilePivotY", 0)};
    const double cell_side = art.side;
    art.side = number_member(tileset, "tileGridSize", cell_side);
    art.offset = plus(art.offset, times(pivot, cell_side - art.side));
    for (uint32_t list = 0; list < TILE_LISTS; list++) {
        const json_t *tiles = tile_list(layer, list);
        if (json_array_size(tiles) > 0)
            art.image =
                open_image(&level->files, level->path, text_member(layer, "__tilesetRelPath"));
        for (size_t i = 0; art.image && i < json_array_size(tiles); i++) {
            if (!checkpoint_at(i, json_array_size(tiles)))
                return FAIL_CANCELLED(error);
            draw_tile(&level->art, &art, json_array_get(tiles, i));
        }
    }
    return true;
}

/* The topmost layer comes first in the file. */
bool draw_ldtk_level(const LdtkReading *ldtk, const json_t *level, Error *error) {
    const json_t *layers = json_object_get(level, "layerInstances");
    draw_background(ldtk->level, level);
    for (size_t i = json_array_size(layers); i-- > 0;)
        if (is_visible(json_array_get(layers, i)) &&
            !draw_layer(ldtk, json_array_get(layers, i), error))
            return false;
    return true;
}
