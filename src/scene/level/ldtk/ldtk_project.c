/* The project as a whole: its levels, and the files of those that are saved apart. */
#include "scene/level/ldtk/ldtk_reading.h"

bool is_ldtk_project(const char *path, const char *text) {
    return has_extension(path, "ldtk") || has_extension(path, "ldtkl") ||
           is_json_map_with(text, "jsonVersion");
}

static json_t *parse_ldtk(const char *text, Error *error) {
    return parse_with_lists_as_text(text, "intGridCsv", error);
}

typedef struct {
    const json_t *chosen;
    Phrases names;
} LevelSearch;

/* Where a project has several worlds, a level is also known as World/Level. */
static void search_levels(const LevelReading *level, const json_t *world, bool is_one_of_several,
                          LevelSearch *search) {
    const json_t *levels = json_object_get(world, "levels");
    const char *wanted = level->options->level.text;
    MapLayers *report = level->report;
    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *entry = json_array_get(levels, i);
        const char *own = text_member(entry, "identifier");
        const Label name = is_one_of_several ? label("%s/%s", text_member(world, "identifier"), own)
                                             : label("%s", own);
        const ShortName listed = short_name(name.text);
        note_named_file(level->path, entry, "bgRelPath");
        note_named_file(level->path, entry, "externalRelPath");
        phrases_add(&search->names, label("'%s'", listed.text));
        if (report->level_count < MAX_LISTED_LEVELS)
            report->levels[report->level_count++] = listed;
        const bool is_wanted = !*wanted || same_ignoring_case(wanted, own) ||
                               same_ignoring_case(wanted, name.text) ||
                               strcmp(wanted, listed.text) == 0;
        if (is_wanted && !search->chosen) {
            search->chosen = entry;
            report->level = name;
        }
    }
}

static const json_t *choose_level(const LevelReading *level, const json_t *root, Error *error) {
    const json_t *worlds = json_object_get(root, "worlds");
    LevelSearch search = {0};
    search_levels(level, root, false, &search);
    for (size_t i = 0; i < json_array_size(worlds); i++)
        search_levels(level, json_array_get(worlds, i), json_array_size(worlds) > 1, &search);
    if (search.names.count == 0)
        error_set(error, "the project has no level");
    else if (!search.chosen)
        error_set(error, "there is no level '%.60s'; the project has %s",
                  level->options->level.text, phrases_text(&search.names).text);
    return search.chosen;
}

static bool read_level(const LdtkReading *ldtk, const json_t *entry, Error *error) {
    LevelReading *level = ldtk->level;
    const json_t *layers = json_object_get(entry, "layerInstances");
    Vector size = {0, 0};
    if (!check_list(layers, 0, SIZE_MAX, "a list of layers", error))
        return at_path("layerInstances", error);
    if (!optional_number(entry, "pxWid", 1, &size.x, error) ||
        !optional_number(entry, "pxHei", 1, &size.y, error))
        return false;
    if (size.x == 0 || size.y == 0)
        return FAIL(error, "it lacks its pxWid or pxHei");
    level_cover(level, (Box){0, 0, size.x, size.y});
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        level_name_layer(level, text_member(layer, "__identifier"));
        level->report->tile_side =
            greater(level->report->tile_side, number_member(layer, "__gridSize", 1));
    }
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        if (!read_ldtk_layer(ldtk, layer, error))
            return FAIL_AT(error, "layer '%.60s'", text_member(layer, "__identifier"));
    }
    return level->options->skips_art || draw_ldtk_level(ldtk, entry, error);
}

static bool read_project(LevelReading *level, const json_t *root, Error *error) {
    const LdtkReading ldtk = {level, json_object_get(root, "defs")};
    if (json_object_get(root, "layerInstances"))
        return FAIL(error, "it is one level of an LDtk project, and does not say what its tiles "
                           "are; open the project's .ldtk file, and choose the level there");
    if (!json_is_object(ldtk.definitions))
        return FAIL(error, "it is not an LDtk project: it has no defs");
    const json_t *tilesets = json_object_get(ldtk.definitions, "tilesets");
    for (size_t i = 0; i < json_array_size(tilesets); i++)
        note_named_file(level->path, json_array_get(tilesets, i), "relPath");
    const json_t *entry = choose_level(level, root, error);
    if (!entry)
        return false;
    const char *source = text_member(entry, "externalRelPath");
    const char *path = level->path;
    if (!*source || json_is_array(json_object_get(entry, "layerInstances")))
        return read_level(&ldtk, entry, error) ||
               FAIL_AT(error, "level '%.60s'", level->report->level.text);
    entry = open_referred(&level->files, &path, source, parse_ldtk, error);
    return (entry && read_level(&ldtk, entry, error)) || FAIL_AT(error, "level '%.200s'", source);
}

/* Before 0.8 the format was another, so that is the cause of whatever has gone wrong. */
static void blame_old_version(const json_t *root, Error *error) {
    const char *version = text_member(root, "jsonVersion");
    if (strncmp(version, "0.", 2) == 0 && strtoul(version + 2, NULL, 10) < 8)
        error_set(error,
                  "it was saved by LDtk %.20s; open it in LDtk 0.8 or later, and save it again",
                  version);
}

bool read_ldtk(LevelReading *level, const char *text, Error *error) {
    json_t *root = parse_ldtk(text, error);
    const bool is_read = root && read_project(level, root, error);
    if (!is_read)
        blame_old_version(root, error);
    json_decref(root);
    return is_read;
}
