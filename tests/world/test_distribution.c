#include "support/check.h"

#include "scene/setup.h"

TEST(worlds_follow_their_seed_and_stay_in_bounds) {
    for (Distribution d = 0; d < DISTRIBUTIONS; d++) {
        Generator generator = settings_default().generator;
        generator.distribution = d;
        World a = {0}, b = {0};
        world_generate(&a, &generator);
        world_generate(&b, &generator);
        assert_memory_equal(a.entities, b.entities, 2000 * sizeof *a.entities);
        generator.seed++;
        world_generate(&b, &generator);
        assert_memory_not_equal(a.entities, b.entities, 2000 * sizeof *a.entities);
        assert_true(a.bounds.max_x == (d == DISTRIBUTION_SPARSE ? 2400 : 1200));
        for (aoe_id id = 0; id < a.count; id++) {
            const aoe_entity e = a.entities[id];
            assert_true(e.x >= 0);
            assert_true(e.y >= 0);
            assert_true(e.x <= a.bounds.max_x);
            assert_true(e.y <= a.bounds.max_y);
            if (d == DISTRIBUTION_RING)
                assert_true(fabs(hypot(e.x - 600.0, e.y - 400.0) - 280) <= 40.001);
            if (d == DISTRIBUTION_LATTICE)
                assert_true(fabs((e.x - 10) / (1180.0 / 55) - 0.5 - id % 55) <= 0.3001);
        }
        world_free(&a);
        world_free(&b);
    }
}

RUN(T(worlds_follow_their_seed_and_stay_in_bounds))
