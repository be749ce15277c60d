/* The packed grid while everyone moves, in worlds large enough for it to keep its order. */
#include "support/indexes.h"
#include "support/random_world.h"

#include "core/detectors/packed/packed.h"
#include "world/cast.h"

enum { COUNT = 6000, FRAMES = 12, SIDE = 2000 };

static aoe_entity entities[COUNT];
static uint32_t teams[COUNT];

static double drift_of(const aoe_index *index) {
    return ((const Packed *)index->state)->grids[0].drift;
}

static void compare_cast(uint32_t seed, Dice *dice, aoe_index *packed, aoe_index *brute) {
    static aoe_id hits[COUNT];
    const aoe_shape shape = any_shape(dice);
    const aoe_filter filter = {.teams = roll(dice, 4)};
    aoe_result result;
    assert_ok(aoe_query_with(brute, &shape, &filter, &result));
    const uint64_t want = hash_of_hits(&result, &shape);
    /* This may meet changes of teams that the structure has yet to follow. */
    assert_ok(aoe_find(packed, &shape, &filter, hits, COUNT, &result));
    require(hash_of_hits(&result, &shape) == want, "seed %u, shape %d, const", seed, shape.kind);
    assert_ok(aoe_query_with(packed, &shape, &filter, &result));
    require(hash_of_hits(&result, &shape) == want, "seed %u, shape %d", seed, shape.kind);
    const uint64_t comparisons = result.comparisons;
    const Tracer tracer = {ignore_event, NULL, false};
    aoe_trace(packed, &tracer);
    assert_ok(aoe_query_with(packed, &shape, &filter, &result));
    aoe_trace(packed, NULL);
    require(hash_of_hits(&result, &shape) == want && result.comparisons == comparisons,
            "seed %u, shape %d, traced", seed, shape.kind);
}

static void change_one(Dice *dice, aoe_index *packed, aoe_index *brute) {
    const aoe_id id = roll(dice, COUNT);
    if (roll(dice, 2)) {
        entities[id] = any_entity(dice);
        assert_ok(aoe_remove(packed, id) | aoe_remove(brute, id));
        assert_ok(aoe_insert(packed, entities[id], NULL) | aoe_insert(brute, entities[id], NULL));
    }
    teams[id] = roll(dice, 4);
    assert_ok(aoe_set_teams(packed, id, teams[id]) | aoe_set_teams(brute, id, teams[id]));
}

/* Each keeps its way, so that it really goes as far as the drift allows. */
static void step_all(Dice *dice, float step) {
    for (aoe_id id = 0; id < COUNT; id++) {
        aoe_entity *entity = &entities[id];
        entity->x = (float)clamped(entity->x + step * ((float)(id % 3) - 1), -1e7, 1e7);
        entity->y = (float)clamped(entity->y + step * ((float)(id / 3 % 3) - 1), -1e7, 1e7);
        if (roll(dice, 300) == 0)
            *entity = any_entity(dice);
        if (roll(dice, 1000) == 0)
            entity->radius = any_length(dice, 0.1);
        if (roll(dice, 500) == 0)
            teams[id] = roll(dice, 4);
    }
}

static void assert_is_located(const aoe_index *index, aoe_id id) {
    const uint32_t number = aoe_locate(index, id, (aoe_point){0});
    uint32_t found = 0;
    for (uint32_t i = 0; i < aoe_cell(index, number).own; i++)
        found += aoe_cell_member(index, number, i) == id;
    assert_int_equal(found, 1);
}

/* Returns in how many frames the order was kept. */
static uint32_t run_trial(uint32_t seed) {
    Dice dice = dice_for(seed);
    for (aoe_id id = 0; id < COUNT; id++) {
        entities[id] = any_entity(&dice);
        teams[id] = roll(&dice, 4);
    }
    aoe_index *packed = index_of("packed", entities, COUNT - 3);
    aoe_index *brute = index_of("brute", entities, COUNT - 3);
    for (aoe_id id = COUNT - 3; id < COUNT; id++)
        assert_ok(aoe_insert(packed, entities[id], NULL) | aoe_insert(brute, entities[id], NULL));
    if (seed % 4 == 3)
        ((Packed *)packed->state)->kernels = aoe_portable_kernels;
    const float step = (float)(dice.scale * (seed % 3 ? 0.004 : 0.0003));
    uint32_t kept = 0;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        step_all(&dice, step);
        assert_ok(aoe_move_all(packed, entities, COUNT) | aoe_move_all(brute, entities, COUNT));
        assert_ok(aoe_set_all_teams(packed, teams, COUNT) | aoe_set_all_teams(brute, teams, COUNT));
        assert_ok(aoe_catch_up(packed, 0));
        kept += drift_of(packed) > 0;
        for (uint32_t cast = 0; cast < 8; cast++) {
            change_one(&dice, packed, brute);
            if (packed->lag != LAG_NONE)
                assert_ok(aoe_catch_up(packed, 0));
            compare_cast(seed, &dice, packed, brute);
            assert_is_located(packed, roll(&dice, COUNT));
        }
    }
    aoe_destroy(packed);
    aoe_destroy(brute);
    return kept;
}

TEST(answers_are_exact_while_entities_drift_jump_and_change_teams) {
    const char *wanted = getenv("AOE_SEEDS");
    const uint32_t seeds = wanted ? (uint32_t)strtoul(wanted, NULL, 10) : 40;
    uint32_t kept = 0;
    for (uint32_t seed = 0; seed < seeds; seed++)
        kept += run_trial(seed);
    require(kept > seeds * FRAMES / 3, "the order was kept in only %u frames", kept);
}

static void scatter(Random *random) {
    for (aoe_id id = 0; id < COUNT; id++) {
        entities[id].x = (float)random_between(random, 0, SIDE);
        entities[id].y = (float)random_between(random, 0, SIDE);
        entities[id].radius = (float)(2 + id % 3);
    }
}

static aoe_index *even_crowd(Random *random) {
    *random = random_stream(1, FOR_PLACES, 0);
    scatter(random);
    return index_of("packed", entities, COUNT);
}

static void shift_all(aoe_index *index, float step) {
    for (aoe_id id = 0; id < COUNT; id++)
        entities[id].x += step;
    assert_ok(aoe_move_all(index, entities, COUNT));
}

static uint32_t sorts_in_100_frames(uint32_t casts) {
    Random random;
    aoe_index *index = even_crowd(&random);
    uint32_t sorts = 0;
    for (uint32_t frame = 0; frame < 100; frame++) {
        shift_all(index, 2);
        for (uint32_t cast = 0; cast < casts; cast++)
            (void)ask(index, aoe_circle(900, 900, 30));
        sorts += drift_of(index) == 0;
    }
    aoe_destroy(index);
    return sorts;
}

TEST(more_casts_bring_the_next_sort_nearer) {
    assert_in_range(sorts_in_100_frames(1), 0, 2);
    assert_in_range(sorts_in_100_frames(300), 4, 20);
    assert_in_range(sorts_in_100_frames(COUNT), 25, 100);
}

TEST(holes_blocks_and_pairs_allow_for_a_long_drift) {
    Random random;
    aoe_index *packed = even_crowd(&random);
    for (aoe_id id = 0; id < COUNT; id++) {
        entities[id].x += (float)random_between(&random, -40, 40);
        entities[id].y += (float)random_between(&random, -40, 40);
    }
    assert_ok(aoe_move_all(packed, entities, COUNT));
    aoe_index *brute = index_of("brute", entities, COUNT);
    for (aoe_id id = 0; id < 300; id++) {
        const aoe_entity at = entities[id];
        const aoe_shape shape =
            id % 3 ? aoe_nearest(at.x, at.y, id % 5 + 1) : aoe_donut(at.x, at.y, 500, 600);
        const aoe_result found = ask(packed, shape);
        const aoe_result expected = ask(brute, shape);
        assert_true(hash_of_hits(&found, &shape) == hash_of_hits(&expected, &shape));
    }
    assert_true(drift_of(packed) > 39);
    aoe_pair_counts want;
    aoe_pair_counts got;
    assert_ok(aoe_pairs(brute, 0, NULL, NULL, &want) | aoe_pairs(packed, 0, NULL, NULL, &got));
    assert_int_equal(got.pairs, want.pairs);
    aoe_destroy(packed);
    aoe_destroy(brute);
}

TEST(one_who_races_does_not_widen_the_search_for_all) {
    Random random;
    aoe_index *index = even_crowd(&random);
    for (uint32_t frame = 1; frame <= 5; frame++) {
        entities[7].y += 300;
        shift_all(index, 1);
        assert_int_equal(ask(index, aoe_nearest(entities[7].x, entities[7].y, 1)).hits[0], 7);
        assert_true(drift_of(index) > frame - 0.01 && drift_of(index) < frame + 0.01);
    }
    aoe_destroy(index);
}

TEST(a_jump_of_everyone_is_sorted_at_once) {
    Random random;
    aoe_index *index = even_crowd(&random);
    scatter(&random);
    shift_all(index, 0);
    assert_in_range(ask(index, aoe_circle(900, 900, 30)).comparisons, 1, 60);
    assert_true(drift_of(index) == 0);
    aoe_destroy(index);
}

TEST(an_update_ends_a_drift_that_many_const_casts_would_pay_for) {
    Random random;
    aoe_index *index = even_crowd(&random);
    shift_all(index, 240);
    (void)ask(index, aoe_circle(900, 900, 30));
    assert_true(drift_of(index) > 0);
    assert_ok(aoe_update(index));
    assert_true(drift_of(index) == 0);
    aoe_destroy(index);
}

TEST(memory_stays_small_while_many_respawn) {
    Random random;
    aoe_index *index = even_crowd(&random);
    assert_ok(aoe_set_all_teams(index, teams, COUNT));
    for (uint32_t frame = 0; frame < 200; frame++) {
        for (uint32_t i = 0; i < COUNT / 20; i++)
            entities[random_below(&random, COUNT)].y = (float)random_between(&random, 0, SIDE);
        shift_all(index, 1);
        (void)ask(index, aoe_circle(900, 900, 30));
    }
    assert_in_range(aoe_memory_used(index), 1, 48 * COUNT);
    aoe_destroy(index);
}

RUN(T(answers_are_exact_while_entities_drift_jump_and_change_teams),
    T(more_casts_bring_the_next_sort_nearer), T(one_who_races_does_not_widen_the_search_for_all),
    T(holes_blocks_and_pairs_allow_for_a_long_drift), T(a_jump_of_everyone_is_sorted_at_once),
    T(an_update_ends_a_drift_that_many_const_casts_would_pay_for),
    T(memory_stays_small_while_many_respawn))
