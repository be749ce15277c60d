/* Tiled's files as JSON values: the map, and the tilesets and templates that it refers to. */
#pragma once

#include "base/file.h"
#include "scene/json/values.h"

/* XML or JSON. The text has been through decode_text. */
json_t *parse_tiled(const char *text, Error *error);

/* The files that have been read, so that each is read once. A zeroed one is empty. */
typedef struct {
    json_t *by_path;
    size_t bytes;
} TiledFiles;

/* The root of a file of this `type`, which `files` keeps. `*path` is that of the file which refers
 * to it, and becomes its own. Errors name the file. */
json_t *open_referred(TiledFiles *files, Path *path, const char *source, const char *type,
                      Error *error);

/* A member that may be missing, in which case `*value` stays as it is. Errors name it. */
bool optional_number(const json_t *object, const char *key, double least, double *value,
                     Error *error);
bool optional_whole(const json_t *object, const char *key, double least, double *value,
                    Error *error);
bool optional_list(const json_t *object, const char *key, const json_t **list, Error *error);

/* Empty if it is missing, or no text. */
const char *text_of(const json_t *object, const char *key);
