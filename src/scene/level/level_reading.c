#include "scene/level/level_reading.h"

#include "base/checkpoint.h"

enum { MAX_CELLS = 64000000 }; /* in all layers */

bool is_json_map_with(const char *text, const char *key) {
    if (text[strspn(text, " \t\r\n")] != '{' || !strstr(text, label("\"%s\"", key).text))
        return false;
    if (!strstr(text, "\"format\""))
        return true;
    json_t *root = parse_json(text, &(Error){0}); /* either word may be in someone's text */
    const bool is_map = json_object_get(root, key) && !json_object_get(root, "format");
    json_decref(root);
    return is_map;
}

void level_name_layer(LevelReading *level, const char *name) {
    append_text(&level->names, "\n");
    append_text(&level->names, name);
}

void level_name_mark(LevelReading *level, const char *name) {
    append_text(&level->marks, "\n");
    append_text(&level->marks, name);
}

void level_offer_mark(LevelReading *level, const char *name, bool is_wall) {
    MapLayers *report = level->report;
    const ShortName listed = short_name(name);
    uint32_t at = 0;
    while (at < report->mark_count && strcmp(report->marks[at].name.text, listed.text) != 0)
        at++;
    if (at == report->mark_count)
        level_name_mark(level, name);
    if (at == MAX_LISTED_MARKS)
        return;
    report->mark_count += at == report->mark_count;
    WallMark *mark = &report->marks[at];
    mark->name = listed;
    mark->is_wall |= is_wall;
    for (uint32_t i = 0; i < level->options->mark_count; i++) {
        const WallMark *earlier = &level->options->marks[i];
        if (earlier->is_chosen && strcmp(earlier->name.text, listed.text) == 0)
            *mark = *earlier;
    }
}

MapLayer level_begin_layer(const LevelReading *level, double id, const char *name, bool has_tiles,
                           NameHints hints) {
    MapLayer layer = {
        .key = (uint64_t)greater(id, 0), .name = short_name(name), .has_tiles = has_tiles};
    for (const char *letter = name; *letter; letter++)
        layer.key = scramble(layer.key + (uint8_t)*letter);
    choose_use(level->options, text_of(&level->names), hints, &layer);
    return layer;
}

static Label part_of_layer(const MapLayer *layer, uint32_t count) {
    const Label things =
        layer->has_tiles ? counted(count, "tile", "tiles") : counted(count, "object", "objects");
    if (!layer->name.text[0])
        return label("%.40s of a layer without a name", things.text);
    return label("%.40s of '%s'", things.text, layer->name.text);
}

void level_end_layer(LevelReading *level, const MapLayer *layer) {
    if (layer->walls > 0)
        phrases_add(&level->wall_layers, part_of_layer(layer, layer->walls));
    if (layer->entities > 0)
        phrases_add(&level->entity_layers, part_of_layer(layer, layer->entities));
    if (layer->size > 0 && layer->walls + layer->entities == 0)
        phrases_add(&level->unused_layers, label("'%s'", layer->name.text));
    if (level->report->count < MAX_LISTED_LAYERS)
        level->report->at[level->report->count++] = *layer;
}

bool level_make_grid(LevelReading *level, Box tiles, TileGrid *grid, Error *error) {
    const double width = tiles.max_x - tiles.min_x;
    const double height = tiles.max_y - tiles.min_y;
    level->cells += (uint64_t)greater(width * height, greater(width, height));
    if (level->cells > MAX_CELLS)
        return FAIL(error,
                    "with its %.0f by %.0f tiles, the map has more than the limit of 64,000,000",
                    width, height);
    *grid = (TileGrid){(int32_t)tiles.min_x, (int32_t)tiles.min_y, (int32_t)width, (int32_t)height,
                       allocate((size_t)(width * height) + 1, 1)};
    return true;
}

void level_cover(LevelReading *level, Box area) {
    level->area = level->has_area ? box_union(level->area, area) : area;
    level->has_area = true;
}

bool level_add_entity(LevelReading *level, MapLayer *layer, MapEntity entity, Error *error) {
    World *world = level->world;
    if (level->options->has_largest && entity.radius > level->options->largest) {
        level->too_large++;
        return true;
    }
    if (!box_holds(box_around(0, 0, AOE_MAX_COORDINATE), entity.centre) ||
        entity.radius > AOE_MAX_COORDINATE)
        return FAIL(error, "an entity lies beyond the limit of 10,000,000");
    if (!checkpoint_at(world->count, AOE_MAX_ENTITIES))
        return FAIL_CANCELLED(error);
    const aoe_point centre = point_of(entity.centre);
    if (!world_add(world, (aoe_entity){centre.x, centre.y, (float)entity.radius}))
        return FAIL(error, "more than the limit of 5,000,000 entities");
    tags_set(&world->tags, world->count - 1, TAG_LABEL, entity.name, strlen(entity.name));
    tags_set(&world->tags, world->count - 1, TAG_TEAM, entity.team, strlen(entity.team));
    level->report->giants += entity.radius > giant_radius(level->report);
    level->report->entities++;
    layer->entities++;
    return true;
}

void level_note_marked(LevelReading *level, Label tile) {
    if (level->marked_tiles.unlisted == 0 && !strstr(level->marked_tiles.text, tile.text))
        phrases_add(&level->marked_tiles, tile);
}
