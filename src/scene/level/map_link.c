#include "scene/level/map_link.h"

#include "scene/level/level_files.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>

struct MapLink {
    Path path;
    char *choices; /* as JSON */
    const MapLink *earlier;
};

static const MapLink *_Atomic newest;

static const char *use_name(uint32_t use) {
    static const char *const names[LAYER_USES] = {[USE_NOTHING] = "nothing",
                                                  [USE_MARKED] = "marked",
                                                  [USE_WALLS] = "walls",
                                                  [USE_ENTITIES] = "entities"};
    return use < LAYER_USES ? names[use] : NULL;
}

static json_t *json_of_choices(const MapLayers *choices) {
    json_t *object = json_object();
    json_t *layers = json_object();
    json_t *marks = json_object();
    if (choices->level.text[0])
        (void)json_object_set_new(object, "level", json_string(choices->level.text));
    for (LayerUse use = 0; use < LAYER_USES; use++)
        if (choices->names[use].is_given)
            (void)json_object_set_new(object, use_name(use), json_string(choices->names[use].text));
    if (choices->has_largest)
        (void)json_object_set_new(object, "largest", json_real(choices->largest));
    for (const MapLayer *layer = choices->at; layer < choices->at + choices->count; layer++)
        if (layer->is_chosen)
            (void)json_object_set_new(layers, label("%016" PRIx64, layer->key).text,
                                      json_string(use_name(layer->use)));
    for (const WallMark *mark = choices->marks; mark < choices->marks + choices->mark_count; mark++)
        if (mark->is_chosen)
            (void)json_object_set_new(marks, mark->name.text, json_boolean(mark->is_wall));
    (void)json_object_set_new(object, "layers", layers);
    (void)json_object_set_new(object, "marks", marks);
    return object;
}

static bool read_choices(const json_t *object, MapLayers *choices, Error *error) {
    json_t *layers = json_object_get(object, "layers");
    json_t *marks = json_object_get(object, "marks");
    if (json_object_size(layers) > MAX_LISTED_LAYERS || json_object_size(marks) > MAX_LISTED_MARKS)
        return FAIL(error, "it has more than the limit of 100 layers or marks");
    choices->level = label("%s", text_member(object, "level"));
    for (LayerUse use = 0; use < LAYER_USES; use++) {
        LayerNames *names = &choices->names[use];
        names->is_given = json_object_get(object, use_name(use)) != NULL;
        (void)snprintf(names->text, sizeof names->text, "%s", text_member(object, use_name(use)));
    }
    for (void *at = json_object_iter(layers); at; at = json_object_iter_next(layers, at)) {
        uint32_t use = 0;
        if (!get_name(json_object_iter_value(at), use_name, &use, error))
            return at_path("layers", error);
        choices->at[choices->count++] = (MapLayer){
            .key = strtoull(json_object_iter_key(at), NULL, 16), .use = use, .is_chosen = true};
    }
    for (void *at = json_object_iter(marks); at; at = json_object_iter_next(marks, at))
        choices->marks[choices->mark_count++] = (WallMark){
            short_name(json_object_iter_key(at)), json_is_true(json_object_iter_value(at)), true};
    choices->has_largest = json_object_get(object, "largest") != NULL;
    return optional_number(object, "largest", 0, &choices->largest, error);
}

const MapLink *map_link_of(const char *path, const MapLayers *choices) {
    MapLink *link = allocate(1, sizeof *link);
    json_t *object = json_of_choices(choices);
    path_resolve(path, link->path.text);
    link->choices = json_dumps(object, JSON_SORT_KEYS);
    json_decref(object);
    link->earlier = newest;
    for (const MapLink *known = link->earlier; known; known = known->earlier) {
        if (strcmp(known->path.text, link->path.text) == 0 &&
            strcmp(known->choices, link->choices) == 0) {
            free(link->choices);
            free(link);
            return known;
        }
    }
    while (!atomic_compare_exchange_weak(&newest, &link->earlier, link))
        continue;
    return link;
}

const char *map_link_path(const MapLink *link) {
    return link->path.text;
}

MapLayers map_link_choices(const MapLink *link) {
    MapLayers choices = {0};
    json_t *object = json_loads(link->choices, 0, NULL);
    (void)read_choices(object, &choices, &(Error){0});
    json_decref(object);
    return choices;
}

bool map_link_read(const json_t *value, const char *scene_path, const MapLink **link,
                   Error *error) {
    *link = NULL;
    if (json_is_null(value))
        return true;
    MapLayers choices = {0};
    if (!*text_member(value, "path"))
        return wrong_type(value, "an object with a path", error);
    if (!read_choices(value, &choices, error))
        return false;
    Path path = path_beside(scene_path, text_member(value, "path"));
    const Path beside = path_beside(scene_path, path_name(path.text));
    if (path_info(path.text).kind != PATH_FILE && path_info(beside.text).kind == PATH_FILE)
        path = beside; /* the two files have been moved into one folder */
    note_input(path.text);
    *link = map_link_of(path.text, &choices);
    return true;
}

static Path with_slashes(Path path) {
    for (char *at = path.text; *at; at++)
        if (*at == FOLDER_SEPARATOR)
            *at = '/';
    return path;
}

/* The way from a file's folder to a full path, or that path itself if they share no folder. */
static Path path_from(const char *file, Path to) {
    Path folder;
    path_resolve(path_join(path_folder(file).text, ".").text, folder.text);
    const Path from = with_slashes(path_join(folder.text, ""));
    size_t shared = 0;
    for (size_t i = 0; from.text[i] && from.text[i] == to.text[i]; i++)
        shared = from.text[i] == '/' ? i + 1 : shared;
    if (shared <= 1)
        return to;
    Path way = path_join("", to.text + shared);
    for (const char *at = strchr(from.text + shared, '/'); at; at = strchr(at + 1, '/'))
        way = path_join("..", way.text);
    return with_slashes(way);
}

void map_link_write(FILE *stream, const MapLink *link, const char *scene_path) {
    json_t *object = link ? json_loads(link->choices, 0, NULL) : NULL;
    json_t *path = link ? json_string(path_from(scene_path, with_slashes(link->path)).text) : NULL;
    if (json_object_set_new(object, "path", path) == 0)
        (void)json_dumpf(object, stream, 0);
    else
        (void)fputs("null", stream); /* also for a path that is not UTF-8 */
    json_decref(object);
}
