/* What the program knows and says of each detector. The library has only the algorithms.
 * A detector's position is its place in lesson_list.c. Those that work in 2D come first. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "core/inspect.h"
#include "lessons/build_by_hand.h"
#include "lessons/form.h"

#include <assert.h>

enum { MAX_DETECTORS = 16 };

#define NO_DETECTOR UINT32_MAX

#define OWN_DETECTOR_NAME "mine" /* of the one that a student adds */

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

    /* "Why this one?" The first three have the blank {miss}, for a clause such as "it is 12 outside
     * the cast's edge". */
    const char *why_compared, *why_compared_in_inner, *why_compared_aside;
    const char *why_spared, *why_spared_in_entered; /* the cast did not, or did, enter its cell */
    const char *why_skipped; /* it was in a cell that was tested; if NULL, as `why_spared` */
    const char *why_not_nearest;

    const char *at_work_when_aimed; /* follows `at_work` in a mode in which a cast is aimed */
    const char *const
        *phases; /* three names: for a query's tests of cells, of entities, the rest */

    const char *build_rule; /* by which a student builds it */
} Sentences;

/* How the replay speaks of a build that takes all entities at once. What is NULL is said as for a
 * build that takes them one by one. */
typedef struct {
    const char *at_start;
    const Plural *made; /* what the big figure counts: each EVENT_SPLIT and EVENT_PACK makes one */
    float (*sort_key)(aoe_entity entity); /* orders those who wait to be packed into a leaf */
} BulkBuild;

/* The root holds everyone, and is divided. */
extern const BulkBuild top_down_build;

/* A scene in which a detector does badly. */
typedef struct {
    const char *name;    /* under which it is bundled: "worst-NAME" */
    const char *cause;   /* for its title */
    const char *caption; /* it may hold live figures, and no quotation marks */
    const char *fields;  /* the rest of a scene file, in STRINGIZE() */
} WorstCase;

#define STRINGIZE(...) #__VA_ARGS__

/* A detector's lesson: all that the program knows and says of it. */
typedef struct DetectorInfo {
    const char *name;      /* as typed; the library finds its algorithm by this */
    const char *title;     /* as shown */
    const char *summary;   /* one sentence */
    const char *at_work;   /* what it does on the world on screen, with live figures; may be NULL */
    const char *cell_word; /* what it calls a cell; "cell" if NULL */
    char key;              /* that chooses it, or 0. Detectors of 2D and of 3D may share one */
    uint8_t colour;        /* its place in a theme's series of colours */
    uint8_t fan_out;       /* the most children of a tree's node */
    uint8_t least_capacity;      /* a smaller `capacity` counts as this */
    uint8_t compared_task_count; /* of entities in "Who is compared"; 0 for the usual number */
    uint32_t uses;               /* of OptionUse */
    uint32_t renumbering_events; /* ON(kind) for each change that gives cells other numbers */
    uint32_t checking_work; /* comparisons a frame that a game spends on checking its answers */
    Form form;
    BuildByHand build_by_hand; /* it goes with the sentence `build_rule` */
    bool is_from_paper;        /* the paper compares it */
    bool ignores_order;        /* inserting one by one gives the structure that a build gives */
    bool is_separate; /* it runs in a process of its own: it is never timed, and may crash safely */
    bool has_overlaps;                  /* its cells may overlap */
    bool fills_only_leaves;             /* its inner nodes never hold an entity */
    const CodeLine *code[OPERATIONS];   /* NULL for a general text */
    const CodeLine *seek_code;          /* for the nearest and for a ray; likewise */
    const BulkBuild *bulk_build;        /* NULL if a build takes the entities one by one */
    const Sentences *sentences;         /* may be NULL */
    const WorstCase *worst_case;        /* may be NULL */
    const struct DetectorInfo *pruning; /* what it is with the option `prune`, if it has that */
    const char *when_stopped;   /* in place of its figures after AOE_ERROR_WORK; may be NULL */
    Error (*why_stopped)(void); /* explains its last AOE_ERROR_WORK; may be NULL */
} DetectorInfo;

/* Of those that work in 2D, a student's included. The name is NULL past the last. */
uint32_t detector_count_2d(void);
const char *detector_name_2d(uint32_t position);

/* The same with those that work in 3D only. */
uint32_t detector_count(void);
const char *detector_name(uint32_t position);

const DetectorInfo *detector_info(uint32_t position);

/* A bit for each detector that works in 3D, or in 2D. */
uint32_t detector_set(bool is_3d);

/* Of the detectors that have a bit in `set`, the first with this key, or NO_DETECTOR. */
uint32_t detector_with_key(uint32_t key, uint32_t set);

/* The position of brute force, which the others are checked against. */
uint32_t reference_detector(void);

/* Lists a student's detector after the library's, in place of any that was added before, and gives
 * its position. Call it before any position is used. The lesson is copied. */
uint32_t add_own_detector(const Detector *detector, const DetectorInfo *lesson);

/* As aoe_create, which does not know a student's detector. */
aoe_status create_index(const aoe_options *options, aoe_index **index);

static inline uint32_t capacity_in_force(const DetectorInfo *info, uint32_t capacity) {
    return capacity > info->least_capacity ? capacity : info->least_capacity;
}
