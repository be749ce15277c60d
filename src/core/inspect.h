/* What the sandbox sees of an index: its cells, and each step that it takes.
 * This header is not installed and promises nothing between releases. */
#pragma once

#include <aoe.h>

enum { MAX_DETECTORS = 16 };

/* A grid cell, a bucket or a tree node. */
typedef struct {
    aoe_bounds bounds;
    uint32_t own;   /* entities kept here */
    uint32_t total; /* here and below; 0 where it is not known */
    int32_t column, row;
    uint8_t depth; /* nodes above this one */
    uint8_t level; /* halvings of the world; only where `has_key` is set in a tree */
    bool is_leaf;
    bool is_covered; /* it lies wholly inside the cast */
    bool has_key;    /* its column and row are how the detector finds it */
} Cell;

typedef enum {
    EVENT_ENTER,    /* a cell was tested and is searched */
    EVENT_SKIP,     /* a cell was tested and is pruned */
    EVENT_LEAVE,    /* all children of a node are done */
    EVENT_MISS,     /* an entity was tested */
    EVENT_HIT,      /* an entity was tested */
    EVENT_ACCEPT,   /* an entity was taken untested */
    EVENT_JUMP,     /* a chain chose its next target */
    EVENT_PLACE,    /* building: an entity went into a cell */
    EVENT_SPLIT,    /* building: a node got children, or a box was made */
    EVENT_STAY,     /* moving: it is still in its quadrant */
    EVENT_RELINK,   /* moving: it went to a free quadrant */
    EVENT_CLIMB,    /* moving: it left its box */
    EVENT_COLLAPSE, /* moving: a box was left with one occupant, and is gone */
    EVENT_KINDS
} EventKind;

typedef struct {
    EventKind kind;
    aoe_id id;
    Cell cell;
} Event;

/* The options that a detector reads. */
typedef enum { USES_CELL_SIZE = 1, USES_CAPACITY = 2, USES_DEPTH = 4 } OptionUse;

/* A line of pseudocode, of at most 31 characters, so that it fits the narrowest panel. A list of
 * these ends with a NULL text. */
typedef struct {
    const char *text;
    uint32_t events; /* ON(kind) for each kind of event that this line causes */
} CodeLine;

#define ON(kind) (1U << (kind))
#define ON_TEST (ON(EVENT_MISS) | ON(EVENT_HIT))
#define ON_RETURN (ON(EVENT_LEAVE) | ON(EVENT_JUMP))

/* All that the sandbox knows about a detector. */
typedef struct {
    const char *name;       /* as typed */
    const char *title;      /* as shown */
    const char *summary;    /* one sentence */
    const char *cell_word;  /* what it calls a cell; "cell" if NULL */
    uint32_t uses;          /* of OptionUse */
    uint32_t fan_out;       /* the most children that a node has; 0 if it is no tree */
    bool is_reference;      /* it has no structure, and the others are checked against it */
    bool is_from_paper;     /* the paper compares it */
    bool has_overlaps;      /* its cells may overlap */
    bool fills_inner_nodes; /* a node keeps its entities when it splits */
    const CodeLine *query_code, *build_code; /* NULL for a general text */
} DetectorInfo;

uint32_t aoe_detector_count(void);
const DetectorInfo *aoe_detector_info(uint32_t position);

/* The position of brute force. */
uint32_t aoe_reference_detector(void);

static inline bool is_tree(const DetectorInfo *info) {
    return info->fan_out > 0;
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

aoe_status aoe_check_shape(const aoe_shape *shape);
aoe_status aoe_check_entity(aoe_entity entity);
