/* What a detector counts for one query. Counts carry their query, so none can pass for another's.
 */
#pragma once

#include "lessons/lesson.h"
#include "world/aim.h"
#include "world/tracker.h"

/* A search for pairs that takes more comparisons than this is skipped. */
enum { MAX_PAIR_WORK = 30000000 };

enum { MAX_QUERY_PARAMETERS = 4 };

typedef struct Workload Workload;

/* All that decides the counts. */
typedef struct {
    const Workload *workload;
    IndexOptions index_options;
    Cast cast;                              /* zeroed in a workload that has none */
    float parameters[MAX_QUERY_PARAMETERS]; /* the workload's own */
    uint32_t edition;                       /* of the world; 0 in a query that was never made */
    uint64_t revision;
    uint32_t program_edition; /* of the student's program, if there is one */
} QuerySpec;

bool same_parameters(const QuerySpec *a, const QuerySpec *b);

/* Whether the two differ at most in how far the entities have moved. */
bool queries_alike(const QuerySpec *a, const QuerySpec *b);
bool queries_equal(const QuerySpec *a, const QuerySpec *b);

/* The workload says what a hit is. Zeroed Counts answer no query. */
typedef struct {
    QuerySpec query;
    aoe_status status;
    uint64_t hits, comparisons, visited;
    uint64_t hash;              /* of the answer */
    bool is_checked, disagrees; /* against brute force */
} Counts;

/* Compares the two answers, if brute force's is to the same query. */
void counts_check(Counts *counts, const Counts *reference);

/* Detectors are checked against each other by this hash. The order of the hits counts only where it
 * is part of the answer. */
static inline uint64_t hash_of_hits(const aoe_result *result, const aoe_shape *shape) {
    uint64_t hash = result->count;
    for (uint32_t i = 0; i < result->count; i++) {
        const uint64_t place = has_own_order(shape) ? i : 0;
        hash += scramble((place << 32) + result->hits[i] + 1);
    }
    return hash;
}

/* A callback for aoe_pairs. Its context is a uint64_t that starts at 0. */
static inline bool add_pair_to_hash(void *hash, aoe_id low, aoe_id high) {
    *(uint64_t *)hash += scramble((uint64_t)low << 32 | high);
    return true;
}
