/* What a detector counts for one query. Counts carry their query, so none can pass for another's.
 */
#pragma once

#include "lessons/lesson.h"
#include "world/volley.h"

/* A search for pairs that takes more comparisons than this is skipped. */
enum { MAX_PAIR_WORK = 30000000 };

enum { MAX_QUERY_PARAMETERS = 4 };

typedef struct Workload Workload;

/* All that decides the counts. */
typedef struct {
    const Workload *workload;
    IndexOptions index_options;
    Cast cast;                              /* zeroed in a workload that has none */
    Volley volley;                          /* empty there, but always of the world's tick */
    float parameters[MAX_QUERY_PARAMETERS]; /* the workload's own */
    uint32_t edition;                       /* of the world; 0 in a query that was never made */
    uint64_t revision;
    uint32_t program_edition; /* of the student's program, if there is one */
} QuerySpec;

bool same_parameters(const QuerySpec *a, const QuerySpec *b);

/* Whether the two differ at most in how far the entities and the barrage have moved. */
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

/* Adds the volley to the counts of the cast. */
void counts_add_volley(Counts *counts, const VolleyCounts *volley);

/* Compares the two answers, if brute force's is to the same query. */
void counts_check(Counts *counts, const Counts *reference);

/* A callback for aoe_pairs. Its context is a uint64_t that starts at 0. */
static inline bool add_pair_to_hash(void *hash, aoe_id low, aoe_id high) {
    *(uint64_t *)hash += scramble((uint64_t)low << 32 | high);
    return true;
}
