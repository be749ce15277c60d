/* Maps from the editors Tiled and LDtk. docs/levels.md has the rules. */
#pragma once

#include "scene/level/map_link.h"
#include "scene/setup.h"

/* Whether a file of this name and text is to be read as a map. */
bool is_map_file(const char *path, const char *text);

/* Fills the setup's world and bounds, makes the map's art its backdrop, links it to the map, and
 * says in `report` what was understood. The text has been through decode_text. Files that the map
 * refers to are looked for beside `path`. */
bool map_read(const char *text, const char *path, const MapLayers *options, Setup *setup,
              MapLayers *report, Error *error);

/* Such as "2 entities have a radius over two tiles (64)". */
Label giants_text(const MapLayers *report);

static inline bool has_giants_to_ask_about(const MapLayers *report) {
    return report->giants > 0 && !report->has_largest;
}

Error notes_in_a_line(const MapLayers *report);
