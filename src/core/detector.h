/* What a detector is, and what the index gives it. */
#pragma once

#include "core/memory.h"
#include "core/query.h"

#define NO_ID UINT32_MAX

/* Hits are stored before they are known to count, so their buffer has spare room. */
enum { SPARE_HITS = 16 };

/* A search for all pairs in progress. */
typedef struct {
    Query query;
    uint64_t pairs, max_work;
    aoe_pair_callback callback;
    void *context;
    bool is_over_limit;
} PairSearch;

/* Aims the query at one entity, and at higher ids only, so that no pair comes up twice. */
static inline void pairs_begin_entity(PairSearch *search, aoe_entity entity, aoe_id id) {
    shape_set_circle(&search->query.shape, entity.x, entity.y, entity.radius);
    search->query.first_id = id + 1;
    search->query.count = 0;
}

/* Reports that entity's hits. False means that the search must end. */
bool aoe_pairs_end_entity(PairSearch *search);

typedef struct {
    DetectorInfo info;
    size_t state_size; /* index->state is this large, and starts zeroed */

    /* Builds the structure from index->entities. False means out of memory, or stopped. */
    bool (*build)(aoe_index *index);
    void (*query)(aoe_index *index, Query *query);
    /* The rest may be NULL. */
    void (*survey)(const aoe_index *index, const Survey *survey);

    /* Without it, each entity casts a circle of its own size. */
    void (*pairs)(aoe_index *index, PairSearch *search);

    /* Catches up with moves. False asks for a rebuild. */
    bool (*refit)(aoe_index *index);

    /* All three or none: they keep a built structure up to date, entity by entity. `insert` and
     * `move` find the new value in index->entities. False from `insert` asks for a rebuild. */
    bool (*insert)(aoe_index *index, aoe_id id);
    void (*move)(aoe_index *index, aoe_id id);
    void (*remove)(aoe_index *index, aoe_id id);
} Detector;

/* How far the structure lags behind the entities. */
typedef enum { LAG_NONE, LAG_MOVES, LAG_REBUILD } Lag;

/* What all entities have in common. After a removal it may be wider than needed. */
typedef struct {
    aoe_bounds centres;
    float min_radius, max_radius;
} Extent;

struct aoe_index {
    const Detector *detector;
    void *state;
    aoe_options options;
    Memory memory;
    const Tracer *tracer;
    Watch watch;
    bool is_stopped; /* the watch has ended the build in progress */
    Lag lag;

    aoe_entity *entities; /* by id */
    uint32_t slots;       /* ids handed out, holes included */
    uint32_t count;       /* without holes */
    aoe_id first_hole;
    Extent extent;
    bool has_outsiders; /* some centre may lie outside the world */

    aoe_id *hits;   /* slots + SPARE_HITS long; a build may use it as scratch */
    aoe_id *chain;  /* a chain's targets so far */
    uint8_t *taken; /* a bit for each id in `chain`; all clear between queries */
    uint32_t taken_bytes;
};

const Detector *aoe_find_detector(const char *name);

/* Starts a query without clearing all of its Shape, which costs as much as a small cast. */
static inline void query_begin(Query *query, const aoe_index *index) {
    query->hits = index->hits;
    query->count = query->first_id = 0;
    query->comparisons = query->visited = 0;
    query->tracer = index->tracer;
    query->watch = index->watch;
    query->next_watch = index->watch ? WORK_A_WATCH : UINT64_MAX;
    query->is_stopped = false;
}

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

/* Leaves the targets in query->hits. */
aoe_status aoe_follow_chain(aoe_index *index, const aoe_shape *chain, Query *query);

/* Counting sort. Given each entity's bin in `bin_of` and each bin's size in `starts`, fills `items`
 * bin by bin in id order. Afterwards bin b is items[starts[b]] up to items[starts[b + 1]]. False
 * means stopped. */
bool aoe_sort_into_bins(aoe_index *index, const uint32_t *bin_of, uint32_t *starts, uint32_t bins,
                        Item *items);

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
