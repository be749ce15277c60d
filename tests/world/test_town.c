#include "support/check.h"

#include "lessons/lesson.h"
#include "modes/rts/workers.h"

typedef struct {
    uint64_t hash, checks;
    uint32_t missed, delivered, overlaps;
} Outcome;

static Outcome play(uint32_t scenario, uint32_t detector, float radius, uint32_t ticks) {
    World world = {0};
    town_generate(&world, scenario_plan(scenario), 1);
    Tracker tracker = {0};
    assert_ok(tracker_open(&tracker, detector, index_options_default(), world.bounds));
    Outcome outcome = {0};
    uint8_t stage[MAX_WORKERS] = {0};
    for (uint32_t tick = 0; tick < ticks; tick++) {
        ProbeCounts counts;
        assert_ok(workers_step(&world, &tracker, radius, &counts));
        workers_audit(&world);
        outcome.checks = counts.checks;
        for (aoe_id id = 0; id < world.count; id++) {
            if (stage[id] < 2 && (world.vitals[id].work & WORKER_CARRIES) != stage[id])
                outcome.delivered += ++stage[id] == 2;
            for (aoe_id other = 0; other < id; other++)
                outcome.overlaps +=
                    hypotf(world.entities[id].x - world.entities[other].x,
                           world.entities[id].y - world.entities[other].y) < WORKER_RADIUS;
        }
    }
    outcome.hash = world_hash(&world);
    outcome.missed = town_of(&world)->missed;
    tracker_close(&tracker);
    world_free(&world);
    return outcome;
}

TEST(brute_force_makes_the_published_checks) {
    const uint64_t published[SCENARIOS] = {560, 4800, 19200, 48000};
    for (uint32_t scenario = 0; scenario < SCENARIOS; scenario++)
        assert_int_equal(play(scenario, 0, 0, 1).checks, published[scenario]);
}

TEST(workers_deliver_by_the_same_paths_and_stay_outside) {
    const Outcome want = play(1, 0, 0, 3000);
    assert_int_equal(want.missed, 0);
    assert_int_equal(want.delivered, 20);
    assert_in_range(want.overlaps, 0, 3000 / 10);
    for (uint32_t detector = 1; detector < detector_count_2d(); detector++)
        assert_int_equal(play(1, detector, 0, 3000).hash, want.hash);
}

TEST(a_radius_that_forgets_the_corners_misses_collisions) {
    assert_true(play(2, 1, WORKER_RADIUS + 48, 1500).missed > 0);
}

RUN(T(brute_force_makes_the_published_checks),
    T(workers_deliver_by_the_same_paths_and_stay_outside),
    T(a_radius_that_forgets_the_corners_misses_collisions))
