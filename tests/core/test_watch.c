/* A search or build that is told to stop does so within a bounded amount of work. */
#include "support/indexes.h"

#include "world/random.h"

enum { COUNT = 60000 };

static aoe_entity entities[COUNT];
static uint32_t work, watches_left;

static void count_event(void *context, const Event *event) {
    (void)context;
    work +=
        event->kind != EVENT_LEAVE && event->kind != EVENT_SPLIT && event->kind != EVENT_DESCEND;
}

static bool watch(void) {
    if (watches_left == 0)
        return false;
    watches_left--;
    work = 0;
    return true;
}

static aoe_index *watched(uint32_t detector) {
    static const Tracer tracer = {count_event, NULL, false};
    Random random = random_stream(1, FOR_PLACES, 0);
    for (uint32_t i = 0; i < COUNT; i++)
        entities[i] = (aoe_entity){(float)random_between(&random, 0, 1200),
                                   (float)random_between(&random, 0, 800), 3};
    aoe_index *index = index_of(aoe_detector_name(detector), entities, COUNT);
    aoe_watch(index, watch);
    aoe_trace(index, &tracer);
    return index;
}

TEST(a_cast_stops_in_the_middle) {
    aoe_point comb[AOE_MAX_CORNERS];
    for (uint32_t i = 0; i < AOE_MAX_CORNERS; i++)
        comb[i] = (aoe_point){(float)i * 4.7F, i % 2 ? 800 : 0};
    const aoe_shape shapes[] = {aoe_polygon(comb, AOE_MAX_CORNERS), aoe_chain(600, 400, 20, 5000)};
    for (uint32_t detector = 0; detector < LIBRARY_DETECTORS; detector++) {
        aoe_index *index = watched(detector);
        const uint32_t hits = (watches_left = 1000, ask(index, aoe_circle(9, 9, 30)).count);
        for (uint32_t i = 0; i < 3; i++) {
            watches_left = 2;
            aoe_result result;
            aoe_pair_counts counts;
            assert_int_equal(i < 2 ? aoe_query(index, &shapes[i], &result)
                                   : aoe_pairs(index, 0, NULL, NULL, &counts),
                             AOE_ERROR_WORK);
            require(work <= 2 * WORK_A_WATCH, "%s went on for %u", aoe_detector_name(detector),
                    work);
        }
        watches_left = 1000;
        assert_int_equal(ask(index, aoe_circle(9, 9, 30)).count, hits);
        aoe_destroy(index);
    }
}

TEST(a_build_stops_and_is_done_again_when_needed) {
    for (uint32_t detector = 0; detector < LIBRARY_DETECTORS; detector++) {
        aoe_index *index = watched(detector);
        watches_left = work = 0;
        assert_int_equal(aoe_build(index, entities, COUNT),
                         is_brute_force(detector) ? AOE_OK : AOE_ERROR_WORK);
        assert_true(work <= 2 * WORK_A_WATCH);
        aoe_watch(index, NULL);
        assert_int_equal(ask(index, aoe_circle(0, 0, 2000)).count, COUNT);
        aoe_destroy(index);
    }
}

RUN(T(a_cast_stops_in_the_middle), T(a_build_stops_and_is_done_again_when_needed))
