/* One search in progress: the shape, the hits so far and the counts.
 * Detectors choose which entities to test; the test itself is here, the same for all. */
#pragma once

#include "core/hints.h"
#include "core/index/detector.h"
#include "core/shapes/shape.h"

typedef struct Seek Seek;

struct Query {
    Shape shape;
    double z;   /* of a sphere, in 3D */
    Seek *seek; /* in place of the shape, for the nearest and for a ray; otherwise NULL */
    aoe_id *hits;
    uint32_t count;
    uint32_t room;               /* for hits: at least WORK_A_WATCH, or enough for every entity */
    void (*drain)(Query *query); /* passes the hits on to `sink`, and empties them */
    void *sink;
    /* If it is not 0, the detector passes over entities that share no bit with it. It is 0 unless
     * the detector has followed the teams. */
    uint32_t teams;
    aoe_id first_id; /* lower ids are passed over untested */
    uint64_t comparisons, visited, sight_tests;
    const Tracer *tracer;
    Watch watch;
    uint64_t next_watch; /* the comparisons and visits at which it is next called */
    bool is_simple;      /* an untraced circle, for all ids, whose hits all fit */
    bool is_stopped;     /* by the watch, or by whoever takes the hits */
};

/* Starts a query without clearing all of its Shape, which costs as much as a small cast. */
static inline void query_begin(Query *query, const aoe_index *index) {
    query->hits = index->hits;
    query->count = query->first_id = 0;
    query->comparisons = query->visited = 0;
    query->sight_tests = 0;
    query->seek = NULL;
    query->teams = 0;
    query->room = UINT32_MAX;
    query->tracer = index->tracer;
    query->watch = index->watch;
    query->next_watch = index->watch ? WORK_A_WATCH : UINT64_MAX;
    query->is_simple = false;
    query->is_stopped = false;
}

/* Asks the watch now, if there is one. */
bool aoe_ask_watch(Query *query);

/* False once the search is no longer wanted. */
static inline bool query_goes_on(Query *query) {
    return query->comparisons + query->visited < query->next_watch || aoe_ask_watch(query);
}

/* Counts the test of a cell or node. False means that the search must end. */
static inline bool query_visit(Query *query) {
    query->visited++;
    return query_goes_on(query);
}

static inline void query_stop(Query *query) {
    query->is_stopped = true;
    query->next_watch = 0;
}

/* Call before adding up to `count` hits, which is at most WORK_A_WATCH. */
static inline void query_make_room(Query *query, uint32_t count) {
    if (query->count + count > query->room)
        query->drain(query);
}

/* Counts and traces the test of a cell. True if the search is to go inside. */
static inline bool enters(const aoe_index *index, Query *query, uint32_t number, bool is_touched) {
    if (!query_visit(query))
        return false;
    trace(index, is_touched ? EVENT_ENTER : EVENT_SKIP, NO_ID, number);
    return is_touched;
}

void aoe_report_entity(const Tracer *tracer, EventKind kind, aoe_id id);

/* Tells the tracer, if there is one, what has happened to an entity. */
static inline void trace_entity(const Query *query, EventKind kind, aoe_id id) {
    if (query->tracer)
        aoe_report_entity(query->tracer, kind, id);
}

/* Counts and traces the test of one entity, and keeps the entity if it is hit. */
static inline void query_note_test(Query *query, aoe_id id, bool is_hit) {
    query->hits[query->count] = id;
    query->count += is_hit;
    query->comparisons++;
    trace_entity(query, is_hit ? EVENT_HIT : EVENT_MISS, id);
}

/* A long run is tested in batches, between which the search can be stopped. */
static inline uint32_t end_of_batch(uint32_t first, uint32_t end) {
    return end - first < WORK_A_WATCH ? end : first + WORK_A_WATCH;
}

/* The common case gets a loop without branches, so that time follows the number of comparisons
 * and not the branch predictor's luck. */
static inline bool is_plain(const Query *query) {
    return query->shape.kind == AOE_CIRCLE && !query->tracer;
}

static inline void test_items_in_circle(Query *query, const Item *items, uint32_t count) {
    aoe_id *next = query->hits + query->count;
    for (uint32_t i = 0; i < count; i++) {
        *next = items[i].id;
        next += circle_touches_disc(&query->shape, items[i].entity);
    }
    query->count = (uint32_t)(next - query->hits);
    query->comparisons += count;
}

void aoe_test_any_items(Query *query, const Item *items, uint32_t count);

/* Most cells hold a few entities, for which a call would cost as much as the tests. */
static ALWAYS_INLINE void aoe_test_items(Query *query, const Item *items, uint32_t count) {
    if (query->is_simple && count <= WORK_A_WATCH && query_goes_on(query))
        test_items_in_circle(query, items, count);
    else
        aoe_test_any_items(query, items, count);
}

/* The same for an array indexed by id, which may have holes. */
void aoe_test_entities(Query *query, const aoe_entity *entities, uint32_t count);
