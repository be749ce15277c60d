/* Linked in place of two real detectors, to see that the program notices. */
#include "core/query/query.h"

static bool succeed(aoe_index *index) {
    (void)index;
    return true;
}

static bool refuse(aoe_index *index) {
    (void)index;
    return false;
}

static void overlook_the_last(const aoe_index *index, Query *query) {
    aoe_test_entities(query, index->entities, index->slots - 1);
}

const Detector aoe_grid_detector = {.name = "grid", .build = refuse, .query = overlook_the_last};

const Detector aoe_bvh_detector = {.name = "bvh", .build = succeed, .query = overlook_the_last};
