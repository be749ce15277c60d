/* The files that a map refers to, and the members of their JSON values. */
#pragma once

#include "base/image_store.h"
#include "scene/json/values.h"
#include "scene/level/layer_use.h"

/* Phrases with commas between. Those that do not fit are only counted. A zeroed one is empty. */
typedef struct {
    char text[180];
    uint32_t count, unlisted;
} Phrases;

void phrases_add(Phrases *phrases, Label phrase);
Label phrases_text(const Phrases *phrases);

/* The text has been through decode_text. */
typedef json_t *(*Parser)(const char *text, Error *error);

/* Parses JSON, but leaves each list of whole numbers under this key as text, such as "1, 2". As
 * JSON values a million tiles take 50 MB. */
json_t *parse_with_lists_as_text(const char *text, const char *key, Error *error);

/* Each file is read once. */
typedef struct {
    MapLayers *report;
    json_t *by_path; /* each file's root */
    json_t *images;  /* by path, each one's address, or null if it cannot be used */
    size_t bytes;
    Phrases missing_images, broken_images;
} LevelFiles;

/* The path of `source`, as the file at `from` names it. */
Path path_beside(const char *from, const char *source);

/* The root of a file, which `files` keeps. `*path` is that of the file which refers to it, and
 * becomes its own. Errors do not name it. */
json_t *open_referred(LevelFiles *files, const char **path, const char *source, Parser parse,
                      Error *error);

/* Notes the file that a member names as an input, whether or not it is ever opened. */
void note_named_file(const char *from, const json_t *object, const char *key);

/* NULL if it is missing or broken, which the report's notes will say. */
const StoredImage *open_image(LevelFiles *files, const char *from, const char *source);

/* A member that may be missing, in which case `*value` stays as it is. Errors name it. */
bool optional_number(const json_t *object, const char *key, double least, double *value,
                     Error *error);
bool optional_whole(const json_t *object, const char *key, double least, double *value,
                    Error *error);
bool optional_list(const json_t *object, const char *key, const json_t **list, Error *error);

/* Empty if it is missing, or no text. */
const char *text_member(const json_t *object, const char *key);

/* For what only the art needs, which never stops a map from opening. */
double number_member(const json_t *object, const char *key, double otherwise);
bool is_visible(const json_t *object);
