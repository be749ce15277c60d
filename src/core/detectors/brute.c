/* Brute force: no structure, so nothing to build, and every cast tests every entity. */
#include "core/detector.h"

static const CodeLine query_code[] = {
    {"for each entity:", 0},
    {"  test it against the cast", ON_TEST},
    {"return the hits", ON_RETURN},
    {NULL, 0},
};

static const CodeLine build_code[] = {
    {"keep the list as it is", ON(EVENT_PLACE)},
    {NULL, 0},
};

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
             .summary = "Tests every entity, however far away.",
             .is_reference = true,
             .is_from_paper = true,
             .cell_word = "list",
             .query_code = query_code,
             .build_code = build_code},
    .build = build,
    .query = query,
};
