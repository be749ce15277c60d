#include "scene/level/tiled/tile_marks.h"

typedef struct {
    const char *name;
    Label value;
} Property;

typedef LIST(Property) Properties;

/* XML, and properties without a type, have every value as text. */
static Label text_of_value(const json_t *value) {
    if (json_is_boolean(value))
        return label(json_is_true(value) ? "true" : "false");
    if (json_is_number(value))
        return label("%.15g", json_number_value(value));
    return label("%s", json_is_string(value) ? json_string_value(value) : "");
}

/* The caller frees them. Before Tiled 1.2 they stood apart from the tiles. */
static Properties properties_of(const json_t *tileset, const char *id) {
    Properties properties = {0};
    const json_t *list =
        json_object_get(json_object_get(json_object_get(tileset, "tiles"), id), "properties");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *entry = json_array_get(list, i);
        LIST_PUSH(properties, (Property){text_member(entry, "name"),
                                         text_of_value(json_object_get(entry, "value"))});
    }
    json_t *by_name = json_object_get(json_object_get(tileset, "tileproperties"), id);
    for (void *at = json_object_iter(by_name); at; at = json_object_iter_next(by_name, at))
        LIST_PUSH(properties,
                  (Property){json_object_iter_key(at), text_of_value(json_object_iter_value(at))});
    return properties;
}

static bool is_true(const Property *property) {
    return same_ignoring_case(property->value.text, "true");
}

static bool is_false(const Property *property) {
    return same_ignoring_case(property->value.text, "false") ||
           strcmp(property->value.text, "0") == 0;
}

static Label name_with_value(const Property *property) {
    return label("%s=%s", property->name, property->value.text);
}

static TileMarks marks_by_name(const LevelReading *level, const Property *property) {
    const MarkChoice choice = level_mark_choice(level, property->name);
    const bool is_named = choice == MARK_NAMED_WALL && !is_false(property);
    const bool is_usual =
        choice == MARK_NOT_NAMED && is_wall_name(property->name) && is_true(property);
    return (TileMarks){is_named, is_named || is_usual};
}

static bool is_named_with_value(const LevelReading *level, const Property *property) {
    return level_mark_choice(level, name_with_value(property).text) == MARK_NAMED_WALL;
}

static void offer_property(LevelReading *level, const Property *property, bool offers_value) {
    const Label with_value = name_with_value(property);
    const bool has_other_value =
        property->value.text[0] && !is_true(property) && !is_false(property);
    if (!offers_value) {
        const TileMarks marks = marks_by_name(level, property);
        level_offer_mark(level, property->name,
                         level->options->names[USE_WALLS].is_given ? marks.is_named
                                                                   : marks.is_wall);
    } else if (has_other_value) {
        level_offer_mark(level, with_value.text, is_named_with_value(level, property));
    } else if (is_named_with_value(level, property)) {
        level_name_mark(level, with_value.text);
    }
}

static void offer_marks_in(LevelReading *level, const json_t *tileset, const char *key,
                           bool offers_values) {
    json_t *by_id = json_object_get(tileset, key);
    for (void *at = json_object_iter(by_id); at; at = json_object_iter_next(by_id, at)) {
        const Properties properties = properties_of(tileset, json_object_iter_key(at));
        for (uint32_t i = 0; i < properties.count; i++)
            offer_property(level, &properties.at[i], offers_values);
        free(properties.at);
    }
}

/* The names come before the values, of which there may be more than the window lists. */
void offer_tile_marks(LevelReading *level, const Tileset *tileset) {
    offer_marks_in(level, tileset->root, "tiles", false);
    offer_marks_in(level, tileset->root, "tileproperties", false);
    offer_marks_in(level, tileset->root, "tiles", true);
    offer_marks_in(level, tileset->root, "tileproperties", true);
}

TileMarks marks_of_tile(const LevelReading *level, const Tile *tile) {
    const Properties properties = properties_of(tile->set.root, label("%u", tile->id).text);
    TileMarks marks = {false, false};
    for (uint32_t i = 0; i < properties.count; i++) {
        const TileMarks by_name = marks_by_name(level, &properties.at[i]);
        marks.is_named |= by_name.is_named || is_named_with_value(level, &properties.at[i]);
        marks.is_wall |= by_name.is_wall || marks.is_named;
    }
    free(properties.at);
    return marks;
}
