/* Brute force: no structure, so nothing to build, and every cast tests every entity. */
#include "core/detector.h"

static bool build(aoe_index *index) {
    (void)index;
    return true;
}

static void query(aoe_index *index, Query *query) {
    aoe_test_entities(query, index->entities, index->slots);
}

const Detector aoe_brute_detector = {
    .info = {.name = "brute",
             .title = "Brute force",
             .summary = "Tests every entity, however far away."},
    .build = build,
    .query = query,
};
