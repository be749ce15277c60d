/* What a detector is, and what the index gives it. */
#pragma once

#include "core/box.h"
#include "core/extent.h"
#include "core/index/radii.h"
#include "core/inspect.h"
#include "core/memory.h"
#include "core/order.h"

/* Hits are stored before they are known to count, so their buffer has spare room. */
enum { SPARE_HITS = 16 };

typedef struct Query Query;
typedef struct PairSearch PairSearch;

struct Detector {
    const char *name;  /* as in aoe_options */
    size_t state_size; /* index->state is this large, and starts zeroed */

    /* Builds the structure from index->entities. False means out of memory, or stopped. */
    bool (*build)(aoe_index *index);
    void (*query)(const aoe_index *index, Query *query);
    /* The rest may be NULL. */

    /* For the nearest and for a ray; query/seek.h says how. Without `seek`, all are tested. */
    void (*seek)(const aoe_index *index, Query *query);
    /* Without `pairs`, each entity casts a circle of its own size. */
    void (*pairs)(aoe_index *index, PairSearch *search);
    /* Catches up after many entities have moved. Here and below, false means that
     * the structure has not followed the change, for whatever reason, and the index rebuilds it. */
    bool (*refit)(aoe_index *index);
    /* Copies index->teams into the structure, for the entities in index->team_changes. A detector
     * that has this obeys Query.teams. After false the index filters the hits itself. */
    bool (*follow_teams)(aoe_index *index);
    /* Both or neither: they follow one change. The entity is in index->entities. */
    bool (*insert)(aoe_index *index, aoe_id id);
    bool (*remove)(aoe_index *index, aoe_id id);
    /* Without `move`, a move is a removal and an insert. index->entities has the new place. */
    bool (*move)(aoe_index *index, aoe_id id, aoe_entity from);
    bool moves_cheaply; /* so cheaply that it follows a move of everyone entity by entity */
    bool wears_out;     /* changes unbalance it, so it is built afresh after many */

    /* For pictures: as aoe_cell_count, aoe_cell, aoe_cell_member, aoe_cell_child and aoe_locate. */
    uint32_t (*cell_count)(const aoe_index *index);
    Cell (*describe)(const aoe_index *index, uint32_t number); /* only a tree sets `total` */
    aoe_id (*member)(const aoe_index *index, uint32_t number, uint32_t position);
    uint32_t (*child)(const aoe_index *index, uint32_t number, uint32_t position); /* only a tree */
    uint32_t (*locate)(const aoe_index *index, aoe_id id, aoe_point point);
    uint32_t (*root)(const aoe_index *index);                     /* if that is not cell 0 */
    void (*survey)(const aoe_index *index, const Survey *survey); /* a tree needs none */
};

/* How far the structure lags behind the entities. */
typedef enum { LAG_NONE, LAG_MOVES, LAG_REBUILD } Lag;

#define ALL_CHANGED UINT32_MAX

struct aoe_index {
    const Detector *detector;
    void *state;
    aoe_options options;
    Memory memory;
    const Tracer *tracer;
    Watch watch;
    bool is_stopped; /* the watch has ended the build in progress */
    Lag lag;
    uint64_t upkeep; /* steps spent on single changes since the last query */
    uint32_t wear;   /* single changes since the last build */
    uint64_t casts;  /* since it last caught up, as far as they are known */
    /* What refits have added to a cast's time, in units of building one entity. A refit may set it.
     */
    double waste_of_a_cast;

    aoe_entity *entities; /* by id, and readable one past their end */
    uint32_t *teams;      /* by id, if `has_teams`; otherwise all are in every team */
    bool has_teams;
    aoe_id *team_changes;       /* those that the detector has yet to follow... */
    uint32_t team_change_count; /* ...or ALL_CHANGED */
    const aoe_walls *walls;     /* borrowed; may be NULL */
    uint32_t slots;             /* ids handed out, holes included */
    uint32_t count;             /* without holes */
    aoe_id first_hole;
    Extent extent;
    bool is_extent_loose; /* an entity on its border has gone, so the next build measures it afresh
                           */
    bool has_radii; /* `radii` is up to date. It is counted when one of the largest first goes */
    RadiusClass *radii;
    bool has_outsiders; /* some centre may lie outside the world */

    aoe_id *hits;        /* slots + SPARE_HITS long... */
    aoe_id *hit_storage; /* ...and somewhere in this */
    aoe_id *chain;       /* a chain's targets so far */
    uint8_t *taken;      /* a bit for each id in `chain`; all clear between queries */
    uint32_t taken_bytes;
};

/* A build calls this for each entity or node, with a number that counts up. False means that it
 * must return false. */
static inline bool build_goes_on(aoe_index *index, uint32_t turn) {
    if (turn % WORK_A_WATCH != WORK_A_WATCH - 1 || !index->watch)
        return true;
    index->is_stopped = !index->watch();
    return !index->is_stopped;
}

/* The same before one large piece of work, on `count` entities. */
static inline bool build_goes_on_with(aoe_index *index, uint32_t count) {
    return count < WORK_A_WATCH || build_goes_on(index, WORK_A_WATCH - 1);
}

/* A removed entity leaves a hole, marked by a negative radius. */
static inline bool is_hole(aoe_entity entity) {
    return entity.radius < 0;
}

static inline void trace_cell(const Tracer *tracer, EventKind kind, aoe_id id, Cell cell) {
    tracer->notify(tracer->context, &(Event){.kind = kind, .id = id, .cell = cell});
}

void aoe_report(const aoe_index *index, EventKind kind, aoe_id id, uint32_t number);

/* Tells the tracer, if there is one, what has happened at a cell. */
static inline void trace(const aoe_index *index, EventKind kind, aoe_id id, uint32_t number) {
    if (index->tracer)
        aoe_report(index, kind, id, number);
}

static inline bool exists(const aoe_index *index, aoe_id id) {
    return id < index->slots && !is_hole(index->entities[id]);
}

static inline uint32_t teams_of(const aoe_index *index, aoe_id id) {
    return index->has_teams ? index->teams[id] : AOE_ALL_TEAMS;
}

/* Notes that the structure holds nobody's teams, as after a build. */
void aoe_forget_teams(aoe_index *index);

/* Lets the detector follow the changes of teams. The structure must be up to date. */
void aoe_follow_teams(aoe_index *index);

static inline Item item_of(const aoe_index *index, aoe_id id) {
    return (Item){index->entities[id], id};
}

static inline bool survey_wants(const Survey *survey, Box box) {
    return boxes_overlap(box, box_of(survey->region)) && box_longer_side(box) >= survey->min_size;
}

/* A tree files an entity outside the world under the nearest node on the world's edge, so such a
 * node answers for everything beyond that edge. */
static inline Box box_with_outsiders(const aoe_index *index, Box box) {
    if (!index->has_outsiders)
        return box;
    const Box world = box_of(index->options.world);
    const Box all = box_union(box, box_of(index->extent.centres));
    return (Box){box.min_x <= world.min_x ? all.min_x : box.min_x,
                 box.min_y <= world.min_y ? all.min_y : box.min_y,
                 box.max_x >= world.max_x ? all.max_x : box.max_x,
                 box.max_y >= world.max_y ? all.max_y : box.max_y};
}
