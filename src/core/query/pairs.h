/* What a detector needs for a search of its own for all pairs. */
#pragma once

#include "core/query/query.h"

/* A search for all pairs in progress. */
struct PairSearch {
    Query query;
    uint64_t pairs, max_work;
    aoe_pair_callback callback;
    void *context;
    bool is_over_limit;
    aoe_status status; /* if the detector could not begin */
};

/* Aims the query at one entity, and at higher ids only, so that no pair comes up twice. */
static inline void pairs_begin_entity(PairSearch *search, aoe_entity entity, aoe_id id) {
    shape_set_circle(&search->query.shape, entity.x, entity.y, entity.radius);
    search->query.first_id = id + 1;
    search->query.count = 0;
    trace_entity(&search->query, EVENT_TURN, id);
}

/* For a search that meets the two in either order: tests the entity in hand against another. */
void aoe_test_pair(Query *query, Item self, Item other);

/* Reports that entity's hits. False means that the search must end. */
bool aoe_pairs_end_entity(PairSearch *search);

/* The search of a detector without one of its own: each entity casts a circle of its own size. */
void aoe_pairs_by_casts(aoe_index *index, PairSearch *search);
