#include "support/check.h"

#include "app/jobs/live_timing.h"

TEST(samples_keep_the_last_sixty) {
    Samples samples = {0};
    assert_true(samples_median(&samples) < 0);
    for (int i = 100; i > 0; i--)
        samples_add(&samples, i);
    assert_true(samples_median(&samples) == 30.5);
    assert_true(samples_quantile(&samples, 1) == 60);
}

TEST(a_wrong_answer_is_noticed) {
    Setup setup = setup_default();
    setup_realise(&setup);
    static Meter meter;
    TimingSpec spec = timing_spec_of(&setup);
    assert_true(meter_run(&meter, &setup.world, &spec, INFINITY));
    for (uint32_t d = 0; d < detector_count_2d(); d++) {
        assert_false(meter.answers[d].disagrees);
        assert_int_equal(meter.answers[d].hits, meter.answers[0].hits);
        assert_int_equal(meter.readings.of[d].cast_us.count, 1);
    }
    spec.query.revision++; /* so that the answers are checked again */
    assert_false(meter_run(&meter, &setup.world, &spec, 0));
    setup.world.entities[0] = (aoe_entity){600, 400, 0}; /* after brute force's turn */
    setup.world.entities[1] = (aoe_entity){600, 400, 0};
    assert_true(meter_run(&meter, &setup.world, &spec, INFINITY));
    assert_true(meter.answers[1].disagrees);
    meter_free(&meter);
    setup_free(&setup);
}

TEST(memory_is_that_of_this_world_alone) {
    static Meter meter;
    Setup setup = setup_default();
    for (uint32_t count = 20000; count >= 200; count /= 100) {
        setup.settings.generator.count = count;
        setup_generate(&setup);
        const TimingSpec spec = timing_spec_of(&setup);
        assert_true(meter_run(&meter, &setup.world, &spec, INFINITY));
    }
    assert_in_range(meter.readings.of[0].bytes, 200 * 16, 200 * 16 + 1000);
    meter_free(&meter);
    setup_free(&setup);
}

RUN(T(memory_is_that_of_this_world_alone), T(samples_keep_the_last_sixty),
    T(a_wrong_answer_is_noticed))
