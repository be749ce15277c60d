#include "scene/level/level_files.h"

#include <string.h>

enum { MAX_FILES = 2000 };

#define SPACES " \t\r\n"

void phrases_add(Phrases *phrases, Label phrase) {
    const size_t used = strlen(phrases->text);
    const size_t room = sizeof phrases->text - used;
    if (strlen(phrase.text) + strlen(", ") < room)
        (void)snprintf(phrases->text + used, room, "%s%s", used > 0 ? ", " : "", phrase.text);
    else
        phrases->unlisted++;
    phrases->count++;
}

Label phrases_text(const Phrases *phrases) {
    return phrases->unlisted > 0
               ? label("%s and %.20s more", phrases->text, grouped(phrases->unlisted).text)
               : label("%s", phrases->text);
}

static void quote_lists(char *text, const char *key) {
    for (char *at = strstr(text, key); at; at = strstr(at, key)) {
        const bool is_in_text = at > text && at[-1] == '\\';
        at += strlen(key);
        at += strspn(at, SPACES);
        if (*at != ':' || is_in_text)
            continue;
        at += 1 + strspn(at + 1, SPACES);
        char *end = *at == '[' ? at + 1 + strspn(at + 1, "0123456789," SPACES) : at;
        if (*at != '[' || *end != ']')
            continue;
        for (*at++ = '"'; at < end; at++)
            if (*at < ' ')
                *at = ' ';
        *at++ = '"';
    }
}

json_t *parse_with_lists_as_text(const char *text, const char *key, Error *error) {
    const size_t size = strlen(text) + 1;
    char *copy = memcpy(reallocate(NULL, size, 1), text, size);
    quote_lists(copy, label("\"%s\"", key).text);
    json_t *root = parse_json(copy, error);
    free(copy);
    return root ? root : parse_json(text, error); /* for the error's true line */
}

typedef struct {
    const char *wanted;
    Path found;
    uint32_t count;
} NameSearch;

static bool note_if_alike(void *context, const char *name) {
    NameSearch *search = context;
    if (same_ignoring_case(name, search->wanted)) {
        search->found = path_join("", name);
        search->count++;
    }
    return true;
}

/* A map that was made on Windows or a Mac may name a file in another letter case. */
static Path path_in_any_case(const char *path) {
    Path found = path_join("", path);
    size_t start = 0;
    while (found.text[start] && path_info(found.text).kind == PATH_MISSING) {
        Path part = found;
        const size_t end = start + strcspn(part.text + start, "/");
        part.text[end] = '\0';
        if (end > start && path_info(part.text).kind == PATH_MISSING) {
            NameSearch search = {.wanted = part.text + start};
            (void)folder_list(start > 0 ? path_folder(part.text).text : ".", note_if_alike,
                              &search);
            if (search.count != 1)
                return path_join("", path);
            memcpy(found.text + start, search.found.text, end - start);
        }
        start = end + (found.text[end] == '/');
    }
    return found;
}

Path path_beside(const char *from, const char *source) {
    Path name = path_join("", source);
    for (char *at = strchr(name.text, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    if (strncmp(name.text, "//", 2) == 0) /* on Windows that names another machine */
        return (Path){""};
    return path_in_any_case(path_join(path_folder(from).text, name.text).text);
}

void note_named_file(const char *from, const json_t *object, const char *key) {
    if (*text_member(object, key))
        note_input(path_beside(from, text_member(object, key)).text);
}

static void note_part(MapLayers *report, const char *path) {
    const size_t used = strlen(report->parts);
    if (!strchr(path, '\n') && strlen(path) + 1 < sizeof report->parts - used)
        (void)snprintf(report->parts + used, sizeof report->parts - used, "%s\n", path);
}

static bool check_count(const LevelFiles *files, Error *error) {
    return (json_object_size(files->by_path) < MAX_FILES && files->bytes <= MAX_FILE_BYTES) ||
           FAIL(error, "the map refers to more than the limit of 2,000 files, or of 256 MB");
}

static json_t *read_referred(LevelFiles *files, const char *path, Parser parse, Error *error) {
    const PathKind kind = path_info(path).kind;
    Bytes bytes = {0};
    json_t *root = NULL;
    if (kind == PATH_MISSING)
        error_set(error,
                  IS_IN_BROWSER
                      ? "the page does not have it yet. Drop it here, or choose it under File, Open"
                      : "the file is missing");
    else if (kind != PATH_FILE)
        error_set(error, "it is not a file");
    else if (check_count(files, error) && file_read(path, &bytes, error) &&
             decode_text(&bytes, error))
        root = parse(bytes.data, error);
    files->bytes += bytes.size;
    free(bytes.data);
    return root;
}

json_t *open_referred(LevelFiles *files, const char **path, const char *source, Parser parse,
                      Error *error) {
    const Path own = path_beside(*path, source);
    if (!json_object_get(files->by_path, own.text)) {
        json_t *root = read_referred(files, own.text, parse, error);
        if (!root || json_object_set_new_nocheck(files->by_path, own.text, root) != 0)
            return NULL;
        note_part(files->report, own.text);
    }
    void *entry = json_object_iter_at(files->by_path, own.text);
    *path = json_object_iter_key(entry);
    return json_object_iter_value(entry);
}

const StoredImage *open_image(LevelFiles *files, const char *from, const char *source) {
    const Path path = path_beside(from, source);
    const json_t *known = json_object_get(files->images, path.text);
    if (known || !*source)
        return json_is_string(known) ? stored_image(json_string_value(known)) : NULL;
    Error error;
    const StoredImage *image = store_image_file(path.text, IMAGE_FOR_TILES, &error);
    if (path_info(path.text).kind == PATH_MISSING)
        phrases_add(&files->missing_images, label("'%s'", short_name(source).text));
    else if (!image)
        phrases_add(&files->broken_images,
                    label("'%s' (%.100s)", short_name(source).text, error.text));
    (void)json_object_set_new_nocheck(files->images, path.text,
                                      image ? json_string(image->address) : json_null());
    note_part(files->report, path.text);
    return image;
}

bool optional_number(const json_t *object, const char *key, double least, double *value,
                     Error *error) {
    const json_t *member = json_object_get(object, key);
    return !member || get_number(member, least, AOE_MAX_COORDINATE, value, error) ||
           at_path(key, error);
}

bool optional_whole(const json_t *object, const char *key, double least, double *value,
                    Error *error) {
    return optional_number(object, key, least, value, error) &&
           (*value == floor(*value) || FAIL(error, "%s: %g is not a whole number", key, *value));
}

bool optional_list(const json_t *object, const char *key, const json_t **list, Error *error) {
    *list = json_object_get(object, key);
    return !*list || check_list(*list, 0, SIZE_MAX, "a list", error) || at_path(key, error);
}

const char *text_member(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double number_member(const json_t *object, const char *key, double otherwise) {
    const json_t *member = json_object_get(object, key);
    if (!json_is_number(member))
        return otherwise;
    return clamped(json_number_value(member), -AOE_MAX_COORDINATE, AOE_MAX_COORDINATE);
}

bool is_visible(const json_t *object) {
    return !json_is_false(json_object_get(object, "visible")) &&
           number_member(object, "visible", 1) != 0;
}
