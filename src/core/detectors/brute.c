/* Brute force: no structure, so nothing to build, and every cast tests every entity.
 *
 *   entities   | A | B | C | D | E | F |      The index's own list, by id.
 */
#include "core/query/pairs.h"

static void query(const aoe_index *index, Query *query) {
    trace(index, EVENT_SCAN, NO_ID, 0);
    aoe_test_entities(query, index->entities, index->slots);
}

static bool build(aoe_index *index) {
    (void)index;
    return true;
}

static bool insert(aoe_index *index, aoe_id id) {
    trace(index, EVENT_PLACE, id, 0);
    return true;
}

static bool move(aoe_index *index, aoe_id id, aoe_entity from) {
    (void)from;
    trace(index, EVENT_STAY, id, 0);
    return true;
}

static bool remove_entity(aoe_index *index, aoe_id id) {
    trace(index, EVENT_UNLINK, id, 0);
    return true;
}

/* The work is known beforehand, so a search that would pass the limit does not begin. */
static void pairs(aoe_index *index, PairSearch *search) {
    const uint64_t all = (uint64_t)index->count * (index->count - 1U) / 2;
    search->is_over_limit = all > search->max_work;
    aoe_pairs_by_casts(index, search);
}

const Detector aoe_brute_detector = {
    .name = "brute",
    .build = build,
    .query = query,
    .pairs = pairs,
    .insert = insert,
    .move = move,
    .remove = remove_entity,
};
