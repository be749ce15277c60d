/* What the sandbox sees of an index: its cells, each step that it takes, and the third dimension.
 * This header is not installed and promises nothing between releases. */
#pragma once

#include "lessons/form.h"
#include "core/morton.h"

#include <aoe.h>
#include <assert.h>
#include <math.h>

enum { MAX_DETECTORS = 16 };

#define NO_ID UINT32_MAX
#define NO_CELL UINT32_MAX
#define NO_DETECTOR UINT32_MAX

#define OWN_DETECTOR_NAME "mine" /* of the one that a student adds */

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
} Event;

/* The options that a detector reads. */
typedef enum { USES_CELL_SIZE = 1, USES_CAPACITY = 2, USES_DEPTH = 4 } OptionUse;

/* A line of pseudocode, of at most 31 characters, so that it fits the narrowest panel. */
typedef struct {
    const char *text;
    uint32_t events; /* ON(kind) for each kind of event that this line causes */
} CodeLine;

enum { MAX_CODE_LINES = 8 };

/* The lines that are not given have a NULL text. */
typedef CodeLine Code[MAX_CODE_LINES];

static_assert(EVENT_KINDS <= 32, "each kind of event has a bit in a CodeLine");

#define ON(kind) (1U << (kind))
#define ON_TEST (ON(EVENT_MISS) | ON(EVENT_HIT))
#define ON_RETURN (ON(EVENT_LEAVE) | ON(EVENT_JUMP))

typedef enum {
    OPERATION_QUERY,
    OPERATION_BUILD,
    OPERATION_INSERT,
    OPERATION_MOVE,
    OPERATION_REMOVE,
    OPERATION_PAIRS,
    OPERATIONS
} Operation;

/* What the sandbox says of a detector. Where a sentence is NULL, it says a general one.
 *
 * The blanks are {name} of the entity, {cell} for the detector's word, and the cell's {own} and
 * {total} as in "3 entities", {count} as in "3", {number}, {key}, {depth}, {level} and {place}.
 * {bits} is its Morton code. */
typedef struct {
    const char *steps[EVENT_KINDS];
    const char *enter_leaf;       /* in place of the step's sentence, for a cell without children */
    const char *skip_empty;       /* ...for a cell without entities */
    const char *scan_for_pairs;   /* ...in a search for pairs */
    const char *scan_for_nearest; /* ...in a search for the nearest, or along a ray */
    const char *place_aside;      /* ...for a cell that `is_aside` */
    const char *tested_in_inner;  /* without blanks, after the verdict on an inner node's entity */

    /* "Why this one?" The first three are continued with ", but its distance..." */
    const char *why_compared, *why_compared_in_inner, *why_compared_aside;
    const char *why_spared, *why_spared_in_entered; /* the cast did not, or did, enter its cell */
    const char *why_skipped; /* it was in a cell that was tested; if NULL, as `why_spared` */
    const char *why_not_nearest;

    const char *build_rule; /* by which a student builds it; without one there is no such task */
} Sentences;

/* A scene in which a detector does badly. */
typedef struct {
    const char *name;    /* under which it is bundled: "worst-NAME" */
    const char *cause;   /* for its title */
    const char *caption; /* it may hold live figures, and no quotation marks */
    const char *fields;  /* the rest of a scene file, in STRINGIZE() */
} WorstCase;

#define STRINGIZE(...) #__VA_ARGS__

/* All that the sandbox knows about a detector. */
typedef struct DetectorInfo {
    const char *name;      /* as typed */
    const char *title;     /* as shown */
    const char *summary;   /* one sentence */
    const char *at_work;   /* what it does on the world on screen, with live figures; may be NULL */
    const char *cell_word; /* what it calls a cell; "cell" if NULL */
    char key;              /* that chooses it, or 0. Detectors of 2D and of 3D may share one */
    uint8_t colour;        /* its place in a theme's series of colours */
    uint8_t fan_out;       /* the most children of a tree's node */
    uint8_t least_capacity; /* a smaller `capacity` counts as this */
    uint32_t uses;          /* of OptionUse */
    Form form;
    bool is_reference;      /* it has no structure, and the others are checked against it */
    bool is_from_paper;     /* the paper compares it */
    bool builds_top_down;   /* it divides all entities at once, and does not take them one by one */
    bool builds_bottom_up;  /* it packs all entities into leaves, and those into further nodes */
    bool ignores_order;     /* inserting one by one gives the structure that a build gives */
    bool is_opaque;         /* it reports where its cells are, and not what they hold */
    bool is_separate;       /* it is a program of its own, and so is counted and not timed */
    bool has_overlaps;      /* its cells may overlap */
    bool fills_inner_nodes; /* a node keeps its entities when it splits */
    bool fills_only_leaves; /* its inner nodes never hold an entity */
    const CodeLine *code[OPERATIONS];   /* NULL for a general text */
    const CodeLine *seek_code;          /* for the nearest and for a ray; likewise */
    const Sentences *sentences;         /* may be NULL */
    const WorstCase *worst_case;        /* may be NULL */
    const struct DetectorInfo *pruning; /* what it is with the option `prune`, if it has that */
} DetectorInfo;

/* Those that work in 2D come first. These are the ones that aoe.h offers. */
uint32_t aoe_detector_count(void);

/* With those that work in 3D only. The name is NULL past the last. */
uint32_t aoe_total_detectors(void);
const char *aoe_any_detector_name(uint32_t position);

/* A bit for each detector that works in 3D, or in 2D. */
uint32_t aoe_detector_set(bool is_3d);

const DetectorInfo *aoe_detector_info(uint32_t position);

/* Of the detectors that have a bit in `set`, the first with this key, or NO_DETECTOR. */
uint32_t aoe_detector_with_key(uint32_t key, uint32_t set);

/* The position of brute force. */
uint32_t aoe_reference_detector(void);

static inline const FormInfo *form_of(const DetectorInfo *info) {
    return aoe_form_info(info->form);
}

static inline bool is_tree(const DetectorInfo *info) {
    return form_of(info)->storage == CELLS_IN_TREE;
}

static inline bool is_list(const DetectorInfo *info) {
    return form_of(info)->storage == CELLS_IN_LISTS;
}

static inline bool builds_at_once(const DetectorInfo *info) {
    return info->builds_top_down || info->builds_bottom_up;
}

static inline uint32_t capacity_in_force(const DetectorInfo *info, uint32_t capacity) {
    return capacity > info->least_capacity ? capacity : info->least_capacity;
}

/* How many of `count` entries go into one slice, when they are packed from the bottom up. */
static inline uint32_t packed_slice_length(uint32_t count, uint32_t capacity) {
    const uint32_t nodes = (count + capacity - 1) / capacity;
    return capacity * (uint32_t)ceil(sqrt(nodes));
}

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
