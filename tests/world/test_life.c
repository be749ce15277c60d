#include "support/check.h"

#include "lessons/lesson.h"
#include "scene/setup.h"

static void run(Setup *setup, uint32_t detector, uint32_t ticks) {
    Tracker tracker = {0};
    assert_ok(tracker_open(&tracker, detector, setup->settings.index_options, setup->world.bounds));
    for (uint32_t i = 0; i < ticks; i++)
        assert_ok(setup_step(setup, &tracker));
    tracker_close(&tracker);
}

static Setup battle(Motion motion) {
    Setup setup = setup_default();
    setup.settings.generator.count = 120;
    setup.settings.generator.sizes = SIZES_MIXED;
    setup.settings.motion = motion;
    setup.settings.combat.barrage = 3;
    setup_realise(&setup);
    combat_add_zone(&setup.settings.combat, &setup.world, &setup.settings.cast);
    return setup;
}

TEST(a_thousand_steps_do_not_depend_on_the_detector) {
    for (Motion motion = 0; motion < MOTIONS; motion++) {
        Setup start = battle(motion), want = battle(motion);
        run(&want, 0, 1000);
        assert_memory_not_equal(start.world.entities, want.world.entities,
                                120 * sizeof(aoe_entity));
        for (uint32_t detector = 1; detector < detector_count_2d(); detector++) {
            Setup got = battle(motion);
            run(&got, detector, 1000);
            assert_memory_equal(got.world.entities, want.world.entities, 120 * sizeof(aoe_entity));
            assert_memory_equal(got.world.vitals, want.world.vitals, 120 * sizeof(Vitals));
            setup_free(&got);
        }
        setup_free(&start);
        setup_free(&want);
    }
}

TEST(coincident_entities_stay_finite) {
    for (Motion motion = 0; motion < MOTIONS; motion++) {
        Setup setup = battle(motion);
        for (aoe_id id = 0; id < 120; id++)
            world_drag(&setup.world, id, setup.settings.target);
        run(&setup, 1, 100);
        for (aoe_id id = 0; id < 120; id++)
            assert_ok(aoe_check_entity(setup.world.entities[id]));
        setup_free(&setup);
    }
}

TEST(three_strikes_kill_and_the_dead_respawn) {
    Setup setup = setup_default();
    setup_realise(&setup);
    setup.world.entities[7] = (aoe_entity){600, 400, 0};
    Tracker tracker = {0};
    assert_ok(tracker_open(&tracker, 1, setup.settings.index_options, setup.world.bounds));
    assert_ok(tracker_follow(&tracker, &setup.world));
    for (int strike = 1; strike <= 3; strike++) {
        assert_ok(combat_strike(&setup.world, tracker.index, &setup.settings.cast));
        assert_int_equal(is_dead(setup.world.vitals[7]), strike == 3);
        assert_int_equal(is_flashing(setup.world.vitals[7]), strike < 3);
    }
    run(&setup, 1, 100);
    assert_false(setup_is_alive(&setup));
    assert_true(setup.world.vitals[7].wounds == 0);
    assert_true(setup.world.entities[7].x != 600);
    tracker_close(&tracker);
    setup_free(&setup);
}

TEST(casts_read_back_exactly) {
    for (CastKind kind = 0; kind < CAST_SPHERE; kind++) {
        const Cast cast =
            cast_make(kind, 200.0 / 3, (aoe_point){0.1F, -7e-5F}, (aoe_point){123456.7F, 1});
        Cast back;
        Error error;
        assert_true(cast_parse(cast_text(&cast).text, &back, &error));
        assert_true(cast_equal(&cast, &back));
    }
}

TEST(a_range_may_follow_the_count_of_the_nearest_alone) {
    Cast ranged;
    Cast plain;
    Error error;
    assert_true(cast_parse("nearest:1,2,3,0", &ranged, &error));
    assert_true(cast_parse("nearest:1,2,3", &plain, &error));
    assert_string_equal(cast_text(&ranged).text, "nearest:1,2,3,0");
    assert_true(ranged.shape.has_range && ranged.shape.count == 3);
    assert_false(cast_equal(&ranged, &plain));
    assert_false(cast_parse("nearest:1,2,3,-4", &ranged, &error));
    assert_false(cast_parse("nearest:1,2,3,4,5", &ranged, &error));
    assert_false(cast_parse("chain:1,2,3,4,5", &ranged, &error));
}

RUN(T(a_range_may_follow_the_count_of_the_nearest_alone),
    T(a_thousand_steps_do_not_depend_on_the_detector), T(coincident_entities_stay_finite),
    T(three_strikes_kill_and_the_dead_respawn), T(casts_read_back_exactly))
