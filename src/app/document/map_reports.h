/* Reading again the map that the world on screen came from, and what is known of its layers. */
#pragma once

#include "app/document/editor.h"
#include "app/document/opening.h"

/* A zeroed MapReports is ready for use. */
typedef struct {
    const MapLink *link; /* that was last read */
    MapLayers layers;    /* as that gave them */
    const MapLink *asked;
    OpenRequest failed; /* the last request to read a file, if that could not be done */
} MapReports;

/* NULL if the world has no map, or that has not been read with its choices. */
const MapLayers *layers_on_screen(const MapReports *reports, const Editor *editor);

/* Has the map read with these choices, and merged into the document. The world must have one. */
void read_map_again(Opening *opening, const Editor *editor, const MapLayers *choices);

/* Has it read as it was last time, unless its layers are known or that has been asked for. */
void ask_for_layers(MapReports *reports, Opening *opening, const Editor *editor);

/* The file whose missing parts the user may be about to give, or an empty text. Once some have
 * come, the second tries again whatever lacked them. */
const char *file_lacking_parts(const MapReports *reports, const Editor *editor);
void take_supplied_parts(MapReports *reports, Opening *opening, const Editor *editor);

/* Call with every file that has been read or refused. */
void note_opened(MapReports *reports, const Opened *opened);
