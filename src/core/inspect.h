/* What the sandbox sees of an index: its cells, each step that it takes, and the third dimension.
 * This header is not installed and promises nothing between releases. */
#pragma once

#include "core/morton.h"

#include <aoe.h>
#include <math.h>

#define NO_ID UINT32_MAX
#define NO_CELL UINT32_MAX

enum { MAX_CHILDREN = 64 };

/* A grid cell, a bucket, a tree node, or a stretch of a list. */
typedef struct {
    aoe_bounds bounds;
    float low, high; /* its z, in 3D */
    uint32_t number; /* its place in the structure's array of cells */
    uint32_t own;    /* entities kept here */
    uint32_t total;  /* here and below; 0 where it is not known */
    uint32_t first; /* of a stretch: where in the list it begins. Of a bucket: its key's own slot */
    int32_t column, row;
    uint32_t parent; /* in a tree; it means nothing at depth 0 */
    uint8_t child_count;
    uint8_t depth; /* nodes above this one */
    uint8_t level; /* halvings of the world; only where `has_key` is set in a tree or on a curve */
    bool is_leaf;
    bool is_covered; /* it lies wholly inside the cast */
    bool is_aside;   /* a list beside the structure, for entities that do not fit in */
    bool has_key;    /* its column and row are how the detector finds it */
} Cell;

/* Whether it can be shown on a map. A list has no place. */
static inline bool has_place(const Cell *cell) {
    const aoe_bounds bounds = cell->bounds;
    return bounds.min_x != 0 || bounds.min_y != 0 || bounds.max_x != 0 || bounds.max_y != 0;
}

/* Of a cell on a curve. */
static inline Square square_of_cell(const Cell *cell) {
    return (Square){(uint32_t)cell->column, (uint32_t)cell->row, cell->level};
}

typedef enum {
    /* Searching */
    EVENT_ENTER,   /* a cell was tested and is searched */
    EVENT_SKIP,    /* a cell was tested and is pruned */
    EVENT_SCAN,    /* a list is read, with no test of where it lies */
    EVENT_PROBE,   /* a binary search looked at an entity */
    EVENT_LEAVE,   /* all children of a node are done */
    EVENT_MISS,    /* an entity was tested */
    EVENT_HIT,     /* an entity was tested */
    EVENT_KEEP,    /* an entity joins the best so far */
    EVENT_ACCEPT,  /* an entity was taken untested */
    EVENT_PASS,    /* an entity that would be hit is in none of the cast's teams */
    EVENT_SEEN,    /* an entity in range was tested against the walls */
    EVENT_BLOCKED, /* likewise */
    EVENT_JUMP,    /* a chain chose its next target */
    EVENT_TURN,    /* an entity begins to look for its pairs */
    /* Building and changing */
    EVENT_DESCEND,  /* an entity passes through a node on its way down */
    EVENT_PLACE,    /* an entity went into a cell */
    EVENT_SPLIT,    /* a node got children, or a box was made */
    EVENT_PACK,     /* a node was made of neighbours, from the leaves up */
    EVENT_UNLINK,   /* an entity was taken out of a cell */
    EVENT_COLLAPSE, /* a node was left with too few, and its split is undone */
    EVENT_REFIT,    /* a box was fitted to what it now holds */
    EVENT_SHIFT,    /* an entity changed places with its neighbour in a sorted list */
    EVENT_STAY,     /* an entity that moved is still in its cell */
    EVENT_RELINK,   /* it went to a free quadrant */
    EVENT_CLIMB,    /* it left its box */
    EVENT_REBUILD,  /* the structure cannot follow the change, and is built afresh */
    EVENT_DONE,     /* no detector sends this: it closes a replay */
    /* Nor these. They mark the lines of pseudocode that decide something without an event. */
    EVENT_OMIT,   /* the search never comes to a cell, and so does not test it */
    EVENT_ABSENT, /* a cell is skipped because it does not exist */
    EVENT_LOCATE, /* the cell that an entity belongs in is worked out */
    EVENT_FIT,    /* a node holds few enough, and is not split */
    EVENT_KINDS
} EventKind;

typedef struct {
    EventKind kind;
    aoe_id id;
    Cell cell;
    aoe_id dropped; /* with EVENT_KEEP: the entity that has made way, or NO_ID... */
    float reach;    /* ...and how far the search must now look, or INFINITY */
    aoe_point from; /* with a sight test: where the line of sight starts */
    /* With EVENT_SPLIT: the node that has taken part of the cell's entries, and its box. It is 0 if
     * the cell has got children instead. */
    uint32_t sibling;
    aoe_bounds sibling_bounds;
} Event;

/* How many of `count` entries go into one slice, when they are packed from the bottom up. */
static inline uint32_t packed_slice_length(uint32_t count, uint32_t capacity) {
    const uint32_t nodes = (count + capacity - 1) / capacity;
    return capacity * (uint32_t)ceil(sqrt(nodes));
}

/* An algorithm, as index/detector.h defines it. */
typedef struct Detector Detector;

/* Of those that work in 3D, or in 2D. NULL if none has this name. */
const Detector *aoe_find_detector(const char *name, bool is_3d);

/* As aoe_create, with a detector that the library need not list. NULL is an error. */
aoe_status aoe_create_with(const Detector *detector, const aoe_options *options, aoe_index **index);

/* As aoe_update, for a caller that expects at least so many casts before the next change. The fewer
 * they are, the longer a structure may go without a rebuild. */
aoe_status aoe_catch_up(aoe_index *index, uint32_t casts);

/* So many that a structure which wastes any time on a cast is rebuilt. */
#define ENDLESS_CASTS UINT32_MAX

typedef struct {
    void (*notify)(void *context, const Event *event);
    void *context;
    bool wants_detail; /* that costs extra: totals of skipped cells, and each accepted entity */
} Tracer;

/* Reports the steps of later builds, updates and queries. NULL stops it. The tracer is borrowed. */
void aoe_trace(aoe_index *index, const Tracer *tracer);

/* The most work between two calls of an index's watch, give or take a factor of two. A unit is a
 * comparison, a visit, or the placing of one entity. */
enum { WORK_A_WATCH = 2048 };

typedef bool (*Watch)(void);

/* Later builds and searches call `watch` as they go. When it returns false they end with
 * AOE_ERROR_WORK, and the index stays usable. NULL stops it. */
void aoe_watch(aoe_index *index, Watch watch);

typedef struct {
    aoe_bounds region; /* cells outside it are left out */
    float min_size;    /* smaller cells are left out or merged */
    void (*report)(void *context, const Cell *cell);
    void *context;
} Survey;

/* Reports the cells of the structure, parents first. */
aoe_status aoe_survey(aoe_index *index, const Survey *survey);

/* These read the structure as it stands. It must have been built, and they may be called from a
 * tracer during an insert, a move or a removal. Cells are numbered from 0; a tree may leave some
 * numbers unused. A detector that does not describe itself appears as one list. */
uint32_t aoe_cell_count(const aoe_index *index);
uint32_t aoe_root_cell(const aoe_index *index);
Cell aoe_cell(const aoe_index *index, uint32_t number);
/* The number of one of a node's children. */
uint32_t aoe_cell_child(const aoe_index *index, uint32_t number, uint32_t position);
/* The entities in the cell and below it, counted if need be. */
uint32_t aoe_cell_total(const aoe_index *index, uint32_t number);
/* One of the cell's own entities, in the order of memory. NO_ID where a list has a hole. */
aoe_id aoe_cell_member(const aoe_index *index, uint32_t number, uint32_t position);
/* The cell that holds an entity, or with NO_ID the deepest at a point. NO_CELL if there is none. */
uint32_t aoe_locate(const aoe_index *index, aoe_id id, aoe_point point);

/* An index in space is an aoe_index whose entities have heights, with z pointing up. It takes a
 * circle as a sphere, whose z is the shape's `height`. It cannot follow changes. */
aoe_status aoe_create_in_space(const aoe_options *options, aoe_index **index);

/* As aoe_build. The world reaches from `low` to `high`, and balls outside it are still found. */
aoe_status aoe_build_in_space(aoe_index *index, const aoe_entity *entities, const float *heights,
                              uint32_t count, float low, float high);

aoe_status aoe_check_shape(const aoe_shape *shape);
aoe_status aoe_check_entity(aoe_entity entity);
aoe_status aoe_check_filter(const aoe_filter *filter);

/* Whether the cast seeks the best few, where others take all in an area. */
static inline bool is_sought(const aoe_shape *shape) {
    return shape->kind == AOE_NEAREST || shape->kind == AOE_RAY;
}

/* Whether the order of its hits is part of its answer. */
static inline bool has_own_order(const aoe_shape *shape) {
    return is_sought(shape) || shape->kind == AOE_CHAIN;
}
