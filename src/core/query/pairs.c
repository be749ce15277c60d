/* Finding all pairs that touch. */
#include "core/query/pairs.h"

enum { ENTITIES_A_WATCH = 32 };

void aoe_test_pair(Query *query, Item self, Item other) {
    /* The hit test rounds, so all detectors must take the same one of the two as the cast. */
    const aoe_entity low = self.id < other.id ? self.entity : other.entity;
    const aoe_entity high = self.id < other.id ? other.entity : self.entity;
    Shape circle;
    shape_set_circle(&circle, low.x, low.y, low.radius);
    query_note_test(query, other.id, circle_touches_disc(&circle, high));
}

bool aoe_pairs_end_entity(PairSearch *search) {
    Query *query = &search->query;
    for (uint32_t i = 0; i < query->count; i++) {
        const aoe_id self = query->first_id - 1;
        const aoe_id other = query->hits[i];
        search->pairs++;
        if (search->callback && !search->callback(search->context, self < other ? self : other,
                                                  self < other ? other : self))
            return false;
    }
    search->is_over_limit =
        query->comparisons + query->visited > search->max_work || search->pairs > search->max_work;
    /* An entity's search can be long without a single comparison, so entities count too. */
    if (query->first_id % ENTITIES_A_WATCH == 0)
        (void)aoe_ask_watch(query);
    return !search->is_over_limit && !query->is_stopped;
}

/* What a search has cost, in comparisons. A visit follows a pointer, and is slower. */
static uint64_t cost_of(const Query *query) {
    enum { COST_OF_A_VISIT = 12 };
    return query->comparisons + COST_OF_A_VISIT * query->visited;
}

/* Where giants make every search visit everything, a structure is far slower than a scan. So while
 * the cost so far is well above brute force's, an entity scans the higher ids instead. */
void aoe_pairs_by_casts(aoe_index *index, PairSearch *search) {
    enum { FREE_COST = 2000000 };
    uint64_t cost_of_scans = 0;
    for (aoe_id id = 0; id < index->slots && !search->is_over_limit; id++) {
        if (is_hole(index->entities[id]))
            continue;
        pairs_begin_entity(search, index->entities[id], id);
        if (cost_of(&search->query) > FREE_COST + cost_of_scans + cost_of_scans / 16)
            aoe_test_entities(&search->query, index->entities, index->slots);
        else
            index->detector->query(index, &search->query);
        cost_of_scans += index->slots - id - 1;
        if (!aoe_pairs_end_entity(search))
            return;
    }
}

aoe_status aoe_pairs(aoe_index *index, uint64_t max_work, aoe_pair_callback callback, void *context,
                     aoe_pair_counts *counts) {
    *counts = (aoe_pair_counts){0};
    const aoe_status status = aoe_catch_up(index, ENDLESS_CASTS);
    if (status != AOE_OK)
        return status;
    PairSearch search = {
        .max_work = max_work ? max_work : UINT64_MAX, .callback = callback, .context = context};
    query_begin(&search.query, index);
    if (index->detector->pairs)
        index->detector->pairs(index, &search);
    else
        aoe_pairs_by_casts(index, &search);
    *counts = (aoe_pair_counts){.pairs = search.pairs,
                                .comparisons = search.query.comparisons,
                                .visited = search.query.visited};
    return search.is_over_limit || search.query.is_stopped ? AOE_ERROR_WORK : search.status;
}
