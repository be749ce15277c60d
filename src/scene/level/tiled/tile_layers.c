/* A layer of tiles, whole or in chunks. */
#include "base/checkpoint.h"
#include "scene/level/tile_data.h"
#include "scene/level/tiled/tile_kinds.h"

typedef LIST(TileGrid) Chunks;

typedef struct {
    MapReading *map;
    const json_t *layer;
    MapLayer *listed;
    Affine frame;
    TileKinds kinds;
    Chunks chunks; /* of its solid cells */
    bool has_solid_cells, has_overlaps;
} LayerReading;

static bool add_shapes_at(WallDraft *walls, const WallDraft *shapes, Vector corner, Error *error) {
    uint32_t next = 0;
    for (uint32_t shape = 0; shape < shapes->ends.count; shape++) {
        for (; next < shapes->ends.at[shape]; next++)
            if (!draft_corner(walls, plus(corner, vector_of(shapes->corners.at[next])), error))
                return false;
        draft_end_wall(walls);
    }
    return true;
}

/* `place` is its column and row. */
static bool use_tile(LayerReading *reading, uint32_t gid, Vector place, uint8_t *is_solid,
                     Error *error) {
    const MapReading *map = reading->map;
    MapLayer *listed = reading->listed;
    const TileKind *kind = kind_of_gid(&reading->kinds, gid, error);
    if (!kind)
        return false;
    const Vector corner = affine_point(reading->frame, place);
    const bool has_shapes = kind->shapes.ends.count > 0;
    draft_sprite(&map->level->art, kind->pose, corner);
    reading->has_overlaps |= kind->may_overlap && kind->pose != NO_POSE;
    *is_solid = kind->fills_cell || (listed->use == USE_WALLS && !has_shapes);
    reading->has_solid_cells |= *is_solid;
    listed->size++;
    listed->walls += *is_solid || has_shapes;
    if (map->is_infinite)
        level_cover(map->level,
                    affine_box(reading->frame, box_between(place, plus(place, (Vector){1, 1}))));
    if (listed->use != USE_ENTITIES)
        return add_shapes_at(&map->level->walls, &kind->shapes, corner, error);
    const MapEntity entity = {affine_point(reading->frame, plus(place, (Vector){0.5, 0.5})),
                              lesser(map->tile_size.x, map->tile_size.y) / 2, "", ""};
    return level_add_entity(map->level, listed, entity, error);
}

static size_t cell_count(const TileGrid *grid) {
    return (size_t)grid->width * (size_t)grid->height;
}

static bool use_tiles(LayerReading *reading, const TileGrid *chunk, const uint32_t *gids,
                      Error *error) {
    size_t cell = 0;
    for (int32_t row = chunk->top; row < chunk->top + chunk->height; row++) {
        for (int32_t column = chunk->left; column < chunk->left + chunk->width; column++, cell++) {
            if (!checkpoint_at(cell, cell_count(chunk)))
                return FAIL_CANCELLED(error);
            if ((gids[cell] & GID_MASK) != 0 &&
                !use_tile(reading, gids[cell], (Vector){column, row}, &chunk->cells[cell], error))
                return false;
        }
    }
    return true;
}

/* `part` is a chunk, or the layer itself. */
static bool read_chunk(LayerReading *reading, const json_t *part, Error *error) {
    Vector first = {0, 0};
    Vector size = {0, 0};
    TileGrid chunk;
    if (!optional_whole(part, "x", -AOE_MAX_COORDINATE, &first.x, error) ||
        !optional_whole(part, "y", -AOE_MAX_COORDINATE, &first.y, error) ||
        !optional_whole(part, "width", 0, &size.x, error) ||
        !optional_whole(part, "height", 0, &size.y, error) ||
        !level_make_grid(reading->map->level, box_between(first, plus(first, size)), &chunk, error))
        return false;
    LIST_PUSH(reading->chunks, chunk);
    uint32_t *gids = reallocate(NULL, cell_count(&chunk) + 1, sizeof *gids);
    const bool is_read = read_tile_data(reading->layer, json_object_get(part, "data"), gids,
                                        cell_count(&chunk), error) &&
                         use_tiles(reading, &chunk, gids, error);
    free(gids);
    return is_read;
}

static bool read_chunks(LayerReading *reading, Error *error) {
    const json_t *layer = reading->layer;
    const json_t *list = NULL;
    if (!optional_list(layer, "chunks", &list, error))
        return false;
    const json_t *data = json_object_get(layer, "data");
    const char *text = text_member(layer, "data");
    const bool is_blank = !data || (json_is_string(data) && !text[strspn(text, " \t\r\n")]);
    if (!list && !(is_blank && reading->map->is_infinite))
        return read_chunk(reading, layer, error);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (!read_chunk(reading, json_array_get(list, i), error))
            return FAIL_AT(error, "chunk %u", (uint32_t)i + 1);
    return true;
}

/* Chunks are joined into one grid, unless they lie so far apart that it would be mostly empty. */
static bool outline_chunks(const Chunks *chunks, const Affine *frame, WallDraft *walls,
                           Error *error) {
    enum { MOST_SPREAD = 16, MOST_CELLS = 64000000 };
    Box box = box_around(chunks->at[0].left, chunks->at[0].top, 0);
    double area = 0;
    for (const TileGrid *chunk = chunks->at; chunk < chunks->at + chunks->count; chunk++) {
        box = box_union(box, (Box){chunk->left, chunk->top, chunk->left + chunk->width,
                                   chunk->top + chunk->height});
        area += (double)cell_count(chunk);
    }
    const double spread = (box.max_x - box.min_x) * (box.max_y - box.min_y);
    if (chunks->count == 1 || area == 0 || spread > lesser(MOST_SPREAD * area, MOST_CELLS)) {
        for (uint32_t i = 0; i < chunks->count; i++)
            if (!outline_tiles(&chunks->at[i], frame, walls, error))
                return false;
        return true;
    }

    const TileGrid whole = {(int32_t)box.min_x, (int32_t)box.min_y,
                            (int32_t)(box.max_x - box.min_x), (int32_t)(box.max_y - box.min_y),
                            allocate((size_t)spread, 1)};
    for (const TileGrid *chunk = chunks->at; chunk < chunks->at + chunks->count; chunk++) {
        for (int32_t row = 0; row < chunk->height; row++) {
            const size_t start = (size_t)(chunk->top - whole.top + row) * (size_t)whole.width +
                                 (size_t)(chunk->left - whole.left);
            memcpy(whole.cells + start, chunk->cells + (size_t)row * (size_t)chunk->width,
                   (size_t)chunk->width);
        }
    }
    const bool is_added = outline_tiles(&whole, frame, walls, error);
    free(whole.cells);
    return is_added;
}

bool read_tile_layer(MapReading *map, const json_t *layer, LayerSetting setting, MapLayer *listed,
                     Error *error) {
    LevelReading *level = map->level;
    const uint32_t first_sprite = level->art.art.sprites.count;
    const bool has_walls = listed->use == USE_WALLS || listed->use == USE_MARKED;
    LayerReading reading = {
        .map = map,
        .layer = layer,
        .listed = listed,
        .frame = affine_moved(map->frame, setting.offset),
        .kinds = {.map = map,
                  .tint = setting.tint,
                  .has_walls = has_walls,
                  .needs_named_mark = takes_only_named_marks(level->options, listed)}};
    const bool is_read = read_chunks(&reading, error) &&
                         (!reading.has_solid_cells ||
                          outline_chunks(&reading.chunks, &reading.frame, &level->walls, error));
    if (is_read && reading.has_overlaps)
        sort_sprites(&level->art, first_sprite, map->draw_order);
    tile_kinds_free(&reading.kinds);
    for (uint32_t i = 0; i < reading.chunks.count; i++)
        free(reading.chunks.at[i].cells);
    free(reading.chunks.at);
    return is_read;
}
