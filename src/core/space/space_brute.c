/* Brute force in 3D. */
#include "core/space/balls.h"

static void query(const aoe_index *index, Query *query) {
    const Space *space = index->state;
    trace(index, EVENT_SCAN, NO_ID, 0);
    aoe_test_balls(query, space->balls, index->count);
}

const Detector aoe_space_brute_detector = {
    .name = "brute",
    .state_size = sizeof(Space),
    .build = aoe_list_balls,
    .query = query,
};
