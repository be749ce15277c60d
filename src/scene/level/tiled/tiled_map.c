/* The map as a whole: its grid, its tilesets, and the tree of its layers. */
#include "scene/level/tiled/map_reading.h"
#include "scene/level/tiled/tile_marks.h"

#include <string.h>

enum { MAX_TILESETS = 2000 };

bool is_tiled_map(const char *path, const char *text) {
    text += strspn(text, " \t\r\n");
    return has_extension(path, "tmx") || has_extension(path, "tmj") ||
           strncmp(text, "<?xml", 5) == 0 || strncmp(text, "<map", 4) == 0 ||
           is_json_map_with(text, "tilewidth");
}

static bool read_leaf(MapReading *map, const json_t *layer, LayerSetting setting, bool has_tiles,
                      Error *error) {
    MapLayer listed = level_begin_layer(map->level, number_member(layer, "id", 0),
                                        text_member(layer, "name"), has_tiles, setting.hints);
    if (!(has_tiles ? read_tile_layer : read_object_layer)(map, layer, setting, &listed, error))
        return false;
    level_end_layer(map->level, &listed);
    return true;
}

static void draw_image_layer(LevelReading *level, const json_t *layer, LayerSetting setting) {
    const ArtTile image = art_of_image_layer(level, layer);
    const Vector own = {number_member(layer, "x", 0), number_member(layer, "y", 0)};
    const uint32_t pose =
        draft_pose(&level->art, image, setting.tint, affine_scaling(image.width, image.height));
    draft_sprite(&level->art, pose, plus(setting.offset, own));
}

static uint32_t tint_within(uint32_t outer, const json_t *layer) {
    const uint32_t own = colour_member(layer, "tintcolor", UINT32_MAX);
    uint32_t tint = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8)
        tint |= (outer >> shift & 0xFF) * (own >> shift & 0xFF) / 255 << shift;
    return tint_with_opacity(tint, is_visible(layer) ? number_member(layer, "opacity", 1) : 0);
}

static bool read_layers(MapReading *map, const json_t *group, LayerSetting setting, Error *error);

static bool read_layer(MapReading *map, const json_t *layer, LayerSetting setting, Error *error) {
    const char *type = text_member(layer, "type");
    Vector own = {0, 0};
    if (!optional_number(layer, "offsetx", -AOE_MAX_COORDINATE, &own.x, error) ||
        !optional_number(layer, "offsety", -AOE_MAX_COORDINATE, &own.y, error))
        return false;
    setting.offset = plus(setting.offset, own);
    setting.tint = tint_within(setting.tint, layer);
    if (strcmp(type, "imagelayer") == 0) {
        note_named_file(map->level->path, layer, "image");
        if (is_drawn(setting))
            draw_image_layer(map->level, layer, setting);
        return true;
    }
    if (!apply_layer_name(map->level->options, text_member(layer, "name"), &setting.hints, error))
        return false;
    if (strcmp(type, "group") == 0)
        return read_layers(map, layer, setting, error);
    if (strcmp(type, "tilelayer") == 0 || strcmp(type, "objectgroup") == 0)
        return read_leaf(map, layer, setting, type[0] == 't', error);
    return FAIL(error, "a layer of the type '%.40s' is not supported", type);
}

static bool read_layers(MapReading *map, const json_t *group, LayerSetting setting, Error *error) {
    const json_t *layers = NULL;
    if (!optional_list(group, "layers", &layers, error))
        return false;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        if (!read_layer(map, layer, setting, error))
            return FAIL_AT(error, "layer '%.60s'", text_member(layer, "name"));
    }
    return true;
}

static void name_layers(LevelReading *level, const json_t *group) {
    const json_t *layers = json_object_get(group, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        if (strcmp(text_member(layer, "type"), "imagelayer") != 0)
            level_name_layer(level, text_member(layer, "name"));
        name_layers(level, layer);
    }
}

static bool read_grid(MapReading *map, const json_t *root, Error *error) {
    const char *type = text_member(root, "type");
    const char *orientation = text_member(root, "orientation");
    if (*type && strcmp(type, "map") != 0)
        return FAIL(error, "it is a %.40s, and not a Tiled map", type);
    if (!*orientation)
        return FAIL(error, "it is not a Tiled map: it has no orientation");
    map->is_isometric = strcmp(orientation, "isometric") == 0;
    if (!map->is_isometric && strcmp(orientation, "orthogonal") != 0)
        return FAIL(error, "%.40s maps are not supported, only orthogonal and isometric ones",
                    orientation);

    const json_t *infinite = json_object_get(root, "infinite");
    map->is_infinite = json_is_true(infinite) || json_number_value(infinite) != 0;
    Vector tiles = {number_member(root, "width", 0), 0};
    if (!optional_number(root, "tilewidth", 1, &map->tile_size.x, error) ||
        !optional_number(root, "tileheight", 1, &map->tile_size.y, error) ||
        !optional_whole(root, "height", 0, &tiles.y, error))
        return false;
    const double width = map->tile_size.x;
    const double height = map->tile_size.y;
    if (width == 0 || height == 0)
        return FAIL(error, "the map lacks its tilewidth or tileheight");
    const char *order = text_member(root, "renderorder");
    map->frame = affine_scaling(width, height);
    map->ground = affine_scaling(1, 1);
    map->draw_order = (Vector){strstr(order, "left") ? -1 : 1, strstr(order, "up") ? -1 : 1};
    if (map->is_isometric) {
        const Vector top = {tiles.y * width / 2, 0};
        map->frame = (Affine){top, {width / 2, height / 2}, {-width / 2, height / 2}};
        map->ground = isometric_ground(top, map->tile_size);
        map->draw_order = (Vector){1, 1};
    }
    map->level->report->tile_side = greater(width, height);
    if (!map->is_infinite && tiles.x > 0 && tiles.y > 0)
        level_cover(map->level, affine_box(map->frame, (Box){0, 0, tiles.x, tiles.y}));
    return true;
}

/* So that all can be fetched at once, the error also names those after it that are missing. */
static bool name_other_missing(const MapReading *map, const json_t *entries, size_t first,
                               Error *error) {
    Phrases others = {0};
    for (size_t i = first; i < json_array_size(entries); i++) {
        const char *source = text_member(json_array_get(entries, i), "source");
        if (*source && path_info(path_beside(map->level->path, source).text).kind == PATH_MISSING)
            phrases_add(&others, label("'%s'", short_name(source).text));
    }
    const Error cause = *error;
    return others.count > 0 &&
           FAIL(error, "%.700s. Also missing: %s", cause.text, phrases_text(&others).text);
}

static bool read_tilesets(MapReading *map, const json_t *root, Error *error) {
    const json_t *entries = NULL;
    if (!optional_list(root, "tilesets", &entries, error))
        return false;
    if (json_array_size(entries) > MAX_TILESETS)
        return FAIL(error, "the map has more than the limit of 2,000 tilesets");
    for (size_t i = 0; i < json_array_size(entries); i++) {
        Tileset tileset = {0};
        if (!read_tileset(map->level, json_array_get(entries, i), map->level->path, &tileset,
                          error))
            return name_other_missing(map, entries, i + 1, error);
        offer_tile_marks(map->level, &tileset);
        LIST_PUSH(map->tilesets, tileset);
    }
    return true;
}

bool read_tiled(LevelReading *level, const char *text, Error *error) {
    if (level->options->level.text[0])
        return FAIL(error, "--level: a Tiled map is one level; only an LDtk project has several");
    MapReading map = {.level = level};
    const LayerSetting setting = {.tint = level->options->skips_art ? 0 : UINT32_MAX};
    json_t *root = parse_tiled(text, error);
    name_layers(level, root);
    const bool is_read = root && read_grid(&map, root, error) && read_tilesets(&map, root, error) &&
                         read_layers(&map, root, setting, error);
    json_decref(root);
    free(map.tilesets.at);
    return is_read;
}
