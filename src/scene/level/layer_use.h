/* What each layer of a map becomes. */
#pragma once

#include "base/text.h"

/* USE_MARKED makes walls of those tiles and objects alone that are marked as such. */
typedef enum { USE_NOTHING, USE_MARKED, USE_WALLS, USE_ENTITIES, LAYER_USES } LayerUse;

typedef struct {
    char text[64];
} ShortName;

/* Cut between two characters if it is too long. */
ShortName short_name(const char *name);

/* Whether it has wall, colli, solid or block in it, in any case. */
bool is_wall_name(const char *name);

typedef struct {
    uint64_t key; /* from its id and name, so that it is known again after a reload */
    ShortName name;
    bool has_tiles; /* or else objects */
    LayerUse use;
    bool is_chosen;           /* by the user, in the window */
    uint32_t size;            /* tiles or objects */
    uint32_t walls, entities; /* how many of those became each */
} MapLayer;

/* As --walls or --entities gives them. */
typedef struct {
    bool is_given;
    char text[512]; /* with commas between */
} LayerNames;

/* A property of tiles, or a value of an IntGrid, which can mark them as walls. */
typedef struct {
    ShortName name;
    bool is_wall;
    bool is_chosen; /* by the user, in the window */
} WallMark;

enum { MAX_LISTED_LAYERS = 100, MAX_LISTED_MARKS = 100, MAX_LISTED_LEVELS = 200 };

/* The reader takes one MapLayers as its options, and fills another as its report, which can serve
 * as the options to read the map again. Zeroed options ask for the defaults. */
typedef struct {
    LayerNames names[LAYER_USES];
    Label level; /* of a project that has several; empty for the first */
    bool has_largest;
    double largest; /* entities with a greater radius are left out */
    bool skips_art;
    MapLayer at[MAX_LISTED_LAYERS]; /* the map's first layers */
    uint32_t count;
    WallMark marks[MAX_LISTED_MARKS]; /* likewise */
    uint32_t mark_count;

    /* These are only reported. */
    const char *editor; /* "Tiled" or "LDtk" */
    ShortName levels[MAX_LISTED_LEVELS];
    uint32_t level_count;
    double tile_side;
    uint32_t entities;
    uint32_t giants; /* those of them with a radius over giant_radius() */
    bool lacks_images;
    Warnings notes;   /* what became walls and entities, and what was left out */
    char parts[4096]; /* the paths of the first files that it refers to, each before a line feed */
} MapLayers;

static inline double giant_radius(const MapLayers *report) {
    return 2 * report->tile_side;
}

/* What a layer's own name, and those of the groups round it, ask for. */
typedef struct {
    LayerUse named; /* by a flag; USE_NOTHING if by none */
    bool has_wall_name;
} NameHints;

/* Updates the hints from one name. Fails if both --walls and --entities list the name. */
bool apply_layer_name(const MapLayers *options, const char *name, NameHints *hints, Error *error);

/* What is asked of a mark: --walls or the window may name it as a wall, and the window may also say
 * that it is none. */
typedef enum { MARK_NOT_NAMED, MARK_NAMED_WALL, MARK_NAMED_OPEN } MarkChoice;

/* In these functions, `layers` and `marks` are all that the map has, each after a line feed. A name
 * in --walls is a mark's only if no layer has it. */
MarkChoice choice_of_mark(const MapLayers *options, const char *layers, const char *name);
bool names_any_mark(const MapLayers *options, const char *layers);

/* Sets the layer's `use` and `is_chosen`. */
void choose_use(const MapLayers *options, const char *layers, NameHints hints, MapLayer *layer);

/* With --walls, a layer that it does not name has walls only where a named mark says so. */
static inline bool takes_only_named_marks(const MapLayers *options, const MapLayer *layer) {
    return options->names[USE_WALLS].is_given && layer->use != USE_WALLS && !layer->is_chosen;
}

/* Fails if a flag has a name that the map lacks. */
bool check_names(const MapLayers *options, const char *layers, const char *marks, Error *error);
