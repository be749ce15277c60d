/* A level's layers, as walls and entities. */
#include "base/checkpoint.h"
#include "scene/level/ldtk/ldtk_reading.h"
#include "scene/level/tile_data.h"

const json_t *definition_of(const LdtkReading *ldtk, const char *list, const json_t *uid) {
    const json_t *entries = json_object_get(ldtk->definitions, list);
    for (size_t i = 0; json_is_number(uid) && i < json_array_size(entries); i++)
        if (json_equal(json_object_get(json_array_get(entries, i), "uid"), uid))
            return json_array_get(entries, i);
    return NULL;
}

bool read_pair(const json_t *object, const char *key, Vector *pair, Error *error) {
    aoe_point point = {0, 0};
    const bool is_read = get_point(json_object_get(object, key), &point, error);
    *pair = vector_of(point);
    return is_read || at_path(key, error);
}

bool read_layer_grid(const json_t *layer, Vector *offset, double *side, Error *error) {
    *offset = (Vector){0, 0};
    return optional_number(layer, "__pxTotalOffsetX", -AOE_MAX_COORDINATE, &offset->x, error) &&
           optional_number(layer, "__pxTotalOffsetY", -AOE_MAX_COORDINATE, &offset->y, error) &&
           (get_number(json_object_get(layer, "__gridSize"), 1, AOE_MAX_COORDINATE, side, error) ||
            at_path("__gridSize", error));
}

const json_t *tile_list(const json_t *layer, uint32_t number) {
    return json_object_get(layer, number == 0 ? "autoLayerTiles" : "gridTiles");
}

typedef struct {
    uint32_t number;
    ShortName name;
} WallValue;

typedef struct {
    LevelReading *level;
    const json_t *layer;
    const json_t *values; /* the definitions of an IntGrid's */
    LIST(WallValue) wall_values;
    MapLayer listed;
    Vector offset;
    double side;
} LdtkLayer;

static bool add_box_wall(WallDraft *walls, Vector corner, Vector size, Error *error) {
    const Vector ways[] = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    for (uint32_t i = 0; i < COUNT_OF(ways); i++)
        if (!draft_corner(walls, plus(corner, ways[i]), error))
            return false;
    draft_end_wall(walls);
    return true;
}

/* Its "px" is where its pivot is, and the pivot is a share of its box. */
static bool use_entity(LdtkLayer *reading, const json_t *entry, Error *error) {
    Vector place;
    Vector pivot;
    Vector size = {reading->side, reading->side};
    if (!read_pair(entry, "px", &place, error) || !read_pair(entry, "__pivot", &pivot, error) ||
        !optional_number(entry, "width", 0, &size.x, error) ||
        !optional_number(entry, "height", 0, &size.y, error))
        return false;
    const Vector corner =
        minus(plus(place, reading->offset), (Vector){pivot.x * size.x, pivot.y * size.y});
    if (reading->listed.use == USE_WALLS) {
        reading->listed.walls++;
        return add_box_wall(&reading->level->walls, corner, size, error);
    }
    const MapEntity entity = {plus(corner, times(size, 0.5)), lesser(size.x, size.y) / 2, "",
                              text_member(entry, "__identifier")};
    return reading->listed.use != USE_ENTITIES ||
           level_add_entity(reading->level, &reading->listed, entity, error);
}

static bool use_entities(LdtkLayer *reading, Error *error) {
    const json_t *list = NULL;
    if (!optional_list(reading->layer, "entityInstances", &list, error))
        return false;
    reading->listed.size = (uint32_t)json_array_size(list);
    for (uint32_t i = 0; i < reading->listed.size; i++)
        if (!use_entity(reading, json_array_get(list, i), error))
            return FAIL_AT(error, "entity %u", i + 1);
    return true;
}

/* A value is known by its identifier, as Layer=2, and by its number alone. */
enum { VALUE_NAMES = 3 };

typedef struct {
    uint32_t number;
    Label names[VALUE_NAMES]; /* the window offers the first */
    bool has_wall_name;
    MarkChoice choice;
} GridValue;

static GridValue value_at(const LdtkLayer *reading, size_t position) {
    const json_t *entry = json_array_get(reading->values, position);
    const char *identifier = text_member(entry, "identifier");
    const uint32_t number =
        (uint32_t)greater(number_member(entry, "value", (double)position + 1), 0);
    const Label in_layer = label("%s=%u", text_member(reading->layer, "__identifier"), number);
    GridValue value = {
        number,
        {*identifier ? label("%s", identifier) : in_layer, in_layer, label("%u", number)},
        is_wall_name(identifier),
        MARK_NOT_NAMED};
    for (uint32_t i = 0; i < VALUE_NAMES && value.choice == MARK_NOT_NAMED; i++)
        value.choice = level_mark_choice(reading->level, value.names[i].text);
    return value;
}

static bool has_wall_value(const LdtkLayer *reading) {
    for (size_t i = 0; i < json_array_size(reading->values); i++) {
        const GridValue value = value_at(reading, i);
        if (value.has_wall_name || value.choice == MARK_NAMED_WALL)
            return true;
    }
    return false;
}

static void find_wall_values(LdtkLayer *reading) {
    LevelReading *level = reading->level;
    const bool heeds_names = !takes_only_named_marks(level->options, &reading->listed);
    for (size_t i = 0; i < json_array_size(reading->values); i++) {
        const GridValue value = value_at(reading, i);
        const bool is_wall = value.choice == MARK_NOT_NAMED ? heeds_names && value.has_wall_name
                                                            : value.choice == MARK_NAMED_WALL;
        level_offer_mark(level, value.names[0].text, is_wall);
        if (!is_wall)
            continue;
        for (uint32_t name = 1; name < VALUE_NAMES; name++)
            level_name_mark(level, value.names[name].text);
        LIST_PUSH(reading->wall_values, (WallValue){value.number, short_name(value.names[0].text)});
    }
}

static bool is_marked(const LdtkLayer *reading, uint32_t number) {
    for (uint32_t i = 0; i < reading->wall_values.count; i++) {
        const WallValue *value = &reading->wall_values.at[i];
        if (value->number != number)
            continue;
        level_note_marked(reading->level, label("the value '%s'", value->name.text));
        return true;
    }
    return false;
}

/* A layer without values has 1 in each cell that a tile lies in. */
static bool mark_tiles(const LdtkLayer *reading, const TileGrid *grid, uint32_t *numbers,
                       Error *error) {
    for (uint32_t list = 0; list < TILE_LISTS; list++) {
        const json_t *tiles = tile_list(reading->layer, list);
        for (size_t i = 0; i < json_array_size(tiles); i++) {
            Vector place;
            if (!read_pair(json_array_get(tiles, i), "px", &place, error))
                return FAIL_AT(error, "tile %s", grouped(i + 1).text);
            const Vector cell = {round(place.x / reading->side), round(place.y / reading->side)};
            if (box_holds((Box){0, 0, grid->width - 1, grid->height - 1}, cell))
                numbers[(size_t)(cell.y * grid->width + cell.x)] = 1;
        }
    }
    return true;
}

static bool use_numbers(LdtkLayer *reading, const TileGrid *grid, const uint32_t *numbers,
                        Error *error) {
    MapLayer *listed = &reading->listed;
    const Affine frame =
        affine_moved(affine_scaling(reading->side, reading->side), reading->offset);
    const size_t count = (size_t)grid->width * (size_t)grid->height;
    uint32_t last = 0;
    bool is_solid = false; /* the last number is */
    for (size_t i = 0; i < count; i++) {
        if (!checkpoint_at(i, count))
            return FAIL_CANCELLED(error);
        if (numbers[i] == 0)
            continue;
        if (numbers[i] != last)
            is_solid = listed->use == USE_WALLS ||
                       (listed->use == USE_MARKED && is_marked(reading, numbers[i]));
        last = numbers[i];
        grid->cells[i] = is_solid;
        listed->size++;
        listed->walls += is_solid;
        const size_t row = i / (size_t)grid->width;
        const Vector middle = {(double)(i % (size_t)grid->width) + 0.5, (double)row + 0.5};
        const MapEntity entity = {affine_point(frame, middle), reading->side / 2, "", ""};
        if (listed->use == USE_ENTITIES && !level_add_entity(reading->level, listed, entity, error))
            return false;
    }
    return listed->walls == 0 || outline_tiles(grid, &frame, &reading->level->walls, error);
}

static bool use_cells(LdtkLayer *reading, bool has_values, Error *error) {
    const json_t *data = json_object_get(reading->layer, "intGridCsv");
    Box tiles = {0};
    TileGrid grid;
    if (has_values && !data)
        return FAIL(error, "it has no intGridCsv; save the project with LDtk 0.8 or later");
    if (!optional_whole(reading->layer, "__cWid", 0, &tiles.max_x, error) ||
        !optional_whole(reading->layer, "__cHei", 0, &tiles.max_y, error) ||
        !level_make_grid(reading->level, tiles, &grid, error))
        return false;
    const size_t count = (size_t)grid.width * (size_t)grid.height;
    uint32_t *numbers = allocate(count + 1, sizeof *numbers);
    const bool is_read = has_values ? read_tile_data(NULL, data, numbers, count, error)
                                    : mark_tiles(reading, &grid, numbers, error);
    const bool is_used = is_read && use_numbers(reading, &grid, numbers, error);
    free(numbers);
    free(grid.cells);
    return is_used;
}

bool read_ldtk_layer(const LdtkReading *ldtk, const json_t *layer, Error *error) {
    const char *name = text_member(layer, "__identifier");
    const char *type = text_member(layer, "__type");
    const bool has_values = strcmp(type, "IntGrid") == 0;
    const bool has_entities = strcmp(type, "Entities") == 0;
    if (!has_values && !has_entities && strcmp(type, "Tiles") != 0 &&
        strcmp(type, "AutoLayer") != 0)
        return FAIL(error, "a layer of the type '%.40s' is not supported", type);
    const json_t *definition = definition_of(ldtk, "layers", json_object_get(layer, "layerDefUid"));
    if (has_values && !definition)
        return FAIL(error, "the project does not define it");
    LdtkLayer reading = {.level = ldtk->level,
                         .layer = layer,
                         .values =
                             has_values ? json_object_get(definition, "intGridValues") : NULL};
    NameHints hints = {0};
    if (!apply_layer_name(ldtk->level->options, name, &hints, error) ||
        !read_layer_grid(layer, &reading.offset, &reading.side, error))
        return false;
    hints.has_wall_name &= has_values && !has_wall_value(&reading);
    reading.listed = level_begin_layer(ldtk->level, number_member(layer, "layerDefUid", 0), name,
                                       !has_entities, hints);
    find_wall_values(&reading);
    const bool is_read =
        has_entities ? use_entities(&reading, error) : use_cells(&reading, has_values, error);
    free(reading.wall_values.at);
    if (is_read)
        level_end_layer(ldtk->level, &reading.listed);
    return is_read;
}
