/* The map that a world came from, and the choices with which it was read. A scene file keeps this,
 * so that its layers can be changed later. */
#pragma once

#include "base/file.h"
#include "scene/level/layer_use.h"

#include <jansson.h>

/* Equal links are one object that is never freed, so settings that hold one stay a plain value. */
typedef struct MapLink MapLink;

const MapLink *map_link_of(const char *path, const MapLayers *choices);

const char *map_link_path(const MapLink *link);
MapLayers map_link_choices(const MapLink *link);

/* In a scene file the path starts from that file's folder. No link is null there, and NULL here. */
bool map_link_read(const json_t *value, const char *scene_path, const MapLink **link, Error *error);
void map_link_write(FILE *stream, const MapLink *link, const char *scene_path);
