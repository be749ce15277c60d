/* A layer of objects, as entities, walls and art. */
#include "base/checkpoint.h"
#include "scene/level/tiled/map_reading.h"
#include "scene/level/tiled/tile_marks.h"

static bool has_collision_shapes(const Tile *tile) {
    return json_array_size(
               json_object_get(json_object_get(tile->entry, "objectgroup"), "objects")) > 0;
}

/* A tile object is a wall if its tile would be one in a tile layer, unless the user has asked for
 * its layer's entities. */
static bool becomes_wall(const LevelReading *level, const MapLayer *listed,
                         const MapObject *object) {
    const MapLayers *options = level->options;
    if (listed->use == USE_WALLS || listed->use == USE_NOTHING)
        return listed->use == USE_WALLS;
    const bool heeds_tile = object->kind == OBJECT_TILE &&
                            (listed->use == USE_MARKED ||
                             !(listed->is_chosen || options->names[USE_ENTITIES].is_given));
    const TileMarks marks = heeds_tile ? marks_of_tile(level, &object->tile) : (TileMarks){0};
    if (takes_only_named_marks(options, listed))
        return marks.is_named;
    return is_wall_name(object->team) || marks.is_wall ||
           (heeds_tile && has_collision_shapes(&object->tile));
}

static bool use_object(MapReading *map, const MapObject *object, Affine ground, MapLayer *listed,
                       Error *error) {
    LevelReading *level = map->level;
    if (object->kind == OBJECT_TEXT) {
        level->texts++;
        return true;
    }
    if (becomes_wall(level, listed, object)) {
        const uint32_t before = level->walls.ends.count;
        const bool is_added = add_object_walls(map, object, ground, &level->walls, error);
        listed->walls += level->walls.ends.count > before;
        level->points += level->walls.ends.count == before;
        return is_added;
    }
    const Box box = object->box;
    const MapEntity entity = {affine_point(placement_of(object, ground), box_centre(box)),
                              lesser(box.max_x - box.min_x, box.max_y - box.min_y) / 2,
                              object->name, object->team};
    return listed->use != USE_ENTITIES || level_add_entity(level, listed, entity, error);
}

static void draw_object(LevelReading *level, const MapObject *object, Affine ground,
                        uint32_t tint) {
    Affine placement = placement_of(object, ground);
    const Vector anchor = placement.origin;
    placement.origin = (Vector){0, 0};
    const uint32_t pose = draft_pose(&level->art, art_of_tile(level, &object->tile), tint,
                                     affine_then(object->picture, placement));
    draft_sprite(&level->art, pose, anchor);
}

bool read_object_layer(MapReading *map, const json_t *layer, LayerSetting setting, MapLayer *listed,
                       Error *error) {
    LevelReading *level = map->level;
    const Affine ground = affine_moved(map->ground, setting.offset);
    const uint32_t first_sprite = level->art.art.sprites.count;
    const json_t *objects = NULL;
    if (!optional_list(layer, "objects", &objects, error))
        return false;
    listed->size = (uint32_t)json_array_size(objects);
    /* A flag can leave out a layer that cannot be read. */
    const bool is_needed = listed->use == USE_WALLS || listed->use == USE_ENTITIES;
    for (uint32_t i = 0; i < listed->size; i++) {
        const json_t *entry = json_array_get(objects, i);
        MapObject object;
        if (i % 64 == 0 && !checkpoint())
            return FAIL_CANCELLED(error);
        const bool is_read = read_map_object(map, entry, &object, error);
        if (is_read ? !use_object(map, &object, ground, listed, error) : is_needed)
            return FAIL_AT(error, "object %.15g", number_member(entry, "id", i + 1));
        if (is_read && object.kind == OBJECT_TILE && is_drawn(setting) && is_visible(entry))
            draw_object(level, &object, ground, setting.tint);
    }
    if (strcmp(text_member(layer, "draworder"), "index") != 0)
        sort_sprites(&level->art, first_sprite, (Vector){1, 1});
    return true;
}
