/* The packed grid on worlds large enough for inner grids and accepted runs, with every kernel. */
#include "support/indexes.h"
#include "support/random_world.h"

#include "core/detectors/packed/packed.h"

enum { COUNT = 6000 };

static aoe_entity entities[COUNT];

static uint64_t print_of(aoe_result result) {
    uint64_t print = 0;
    for (uint32_t i = 0; i < result.count; i++)
        print += scramble(result.hits[i] + 1);
    return print;
}

/* The same kind of shape, with an entity's centre on its edge. */
static aoe_shape grazing(Dice *dice, aoe_shape shape) {
    const aoe_entity entity = entities[roll(dice, COUNT)];
    const float distance = fminf(hypotf(entity.x - shape.x, entity.y - shape.y), 5e6F);
    const float heading = atan2f(entity.y - shape.y, entity.x - shape.x) * 57.29578F;
    static aoe_point corners[8];
    for (uint32_t i = 0; i < 8; i++) { /* some edges are level, and some have no length */
        const aoe_entity corner = entities[roll(dice, COUNT)];
        corners[i] = (aoe_point){i > 0 && roll(dice, 4) == 0 ? corners[i - 1].x : corner.x,
                                 i > 0 && roll(dice, 4) == 0 ? corners[i - 1].y : corner.y};
    }
    if (shape.kind == AOE_POLYGON || shape.kind == AOE_CIRCLE)
        return aoe_polygon(corners, 3 + roll(dice, 6));
    if (shape.kind == AOE_DONUT)
        return aoe_donut(shape.x, shape.y, distance, 2 * distance);
    if (shape.kind == AOE_CONE)
        return aoe_cone(shape.x, shape.y, 2 * distance,
                        heading + (roll(dice, 2) ? shape.spread / 2 : 180), shape.spread);
    if (shape.kind == AOE_RECT)
        return aoe_rect(shape.x, shape.y, 2 * distance, shape.height, heading);
    return aoe_line(shape.x, shape.y, entity.x, entity.y, 0);
}

static void replace_some(Dice *dice, aoe_index *packed, aoe_index *brute) {
    for (uint32_t change = 0; change < 40; change++) {
        const aoe_id id = roll(dice, COUNT);
        entities[id] = any_entity(dice);
        assert_ok(aoe_remove(packed, id) | aoe_remove(brute, id));
        assert_ok(aoe_insert(packed, entities[id], NULL) | aoe_insert(brute, entities[id], NULL));
    }
}

static void compare(uint32_t seed, Dice *dice, aoe_index *packed, aoe_index *brute) {
    for (uint32_t cast = 0; cast < 40; cast++) {
        if (seed % 2 && seed % 8 != 7)
            replace_some(dice, packed, brute);
        aoe_shape shape = any_shape(dice);
        if (cast % 2) { /* an entity lies just on the edge */
            const aoe_entity a = entities[roll(dice, COUNT)], b = entities[roll(dice, COUNT)];
            shape = aoe_circle(a.x, a.y,
                               fminf(fmaxf(hypotf(a.x - b.x, a.y - b.y) - b.radius, 0), 1e7F));
        }
        if (cast % 4 == 2)
            shape = grazing(dice, shape);
        const uint64_t want = print_of(ask(brute, shape));
        aoe_result found;
        static aoe_id hits[COUNT];
        assert_ok(aoe_update(packed));
        assert_ok(aoe_find(packed, &shape, NULL, hits, COUNT, &found));
        require(print_of(found) == want, "seed %u, cast %u, into a buffer", seed, cast);
        const aoe_result plain = ask(packed, shape);
        require(print_of(plain) == want, "seed %u, cast %u", seed, cast);
        const Tracer tracer = {ignore_event, NULL, true};
        aoe_trace(packed, &tracer);
        const aoe_result traced = ask(packed, shape);
        aoe_trace(packed, NULL);
        assert_true(print_of(traced) == want);
        assert_true(traced.comparisons == plain.comparisons);
        assert_true(traced.visited == plain.visited);
    }
}

TEST(every_kernel_gives_the_exact_answer) {
    const char *wanted = getenv("AOE_SEEDS");
    for (uint32_t seed = 0; seed < (wanted ? strtoul(wanted, NULL, 10) : 30); seed++) {
        Dice dice = dice_for(seed);
        for (uint32_t i = 0; i < COUNT; i++) {
            entities[i] = any_entity(&dice);
            if (seed % 3 == 0)
                entities[i].x =
                    (float)fmin(fmax(entities[i].x, dice.origin), dice.origin + dice.scale);
            if (seed % 3 == 0)
                entities[i].y =
                    (float)fmin(fmax(entities[i].y, dice.origin), dice.origin + dice.scale);
        }
        aoe_index *packed = index_of("packed", entities, COUNT),
                  *brute = index_of("brute", entities, COUNT);
        aoe_pair_counts want = {0}, got;
        if (seed % 8 == 7)
            assert_ok(aoe_pairs(brute, 0, NULL, NULL, &want));
        for (uint32_t kernel = 0; kernel < 2; kernel++) {
            compare(seed, &dice, packed, brute);
            if (want.comparisons) {
                assert_true(aoe_pairs(packed, 0, NULL, NULL, &got) == AOE_OK);
                assert_true(got.pairs == want.pairs);
            }
            ((Packed *)packed->state)->kernels = aoe_portable_kernels;
        }
        aoe_destroy(packed);
        aoe_destroy(brute);
    }
}

/* On a coarse lattice many are equally near, and the lower id must win. */
TEST(the_nearest_come_from_a_small_block_in_the_right_order) {
    Random random = random_stream(1, FOR_PLACES, 0);
    for (uint32_t lattice = 200; lattice <= 20000; lattice *= 100) {
        for (uint32_t i = 0; i < COUNT; i++)
            entities[i] = (aoe_entity){(float)random_below(&random, lattice),
                                       (float)random_below(&random, lattice), 0};
        aoe_index *packed = index_of("packed", entities, COUNT);
        aoe_index *brute = index_of("brute", entities, COUNT);
        for (uint32_t cast = 0; cast < 300; cast++) {
            assert_ok(aoe_remove(packed, cast) | aoe_remove(brute, cast));
            const aoe_shape shape =
                aoe_nearest(entities[cast].x, entities[cast].y, cast % 2 ? 1 : 2 + cast % 14);
            const aoe_result want = ask(brute, shape);
            const aoe_result got = ask(packed, shape);
            assert_int_equal(got.count, want.count);
            assert_true(memcmp(got.hits, want.hits, want.count * sizeof(aoe_id)) == 0);
            assert_in_range(got.comparisons, 1, 200);
            const Tracer tracer = {ignore_event, NULL, true};
            aoe_trace(packed, &tracer);
            assert_int_equal(ask(packed, shape).comparisons, got.comparisons);
            aoe_trace(packed, NULL);
        }
        aoe_destroy(packed);
        aoe_destroy(brute);
    }
}

TEST(giants_outliers_and_clusters_do_not_widen_a_cast) {
    Random random = random_stream(1, FOR_PLACES, 0);
    for (uint32_t i = 0; i < COUNT; i++)
        entities[i] = (aoe_entity){(float)random_between(&random, 0, 800) + (i % 2 ? 5e5F : 0),
                                   (float)random_between(&random, 0, 800), 1};
    entities[5].radius = 1e6F;
    entities[6] = (aoe_entity){-1e7F, 1e7F, 1};
    aoe_index *index = index_of("packed", entities, COUNT);
    assert_in_range(ask(index, aoe_circle(400, 400, 20)).comparisons, 1, 60);
    const aoe_result large = ask(index, aoe_circle(400, 400, 500));
    assert_true(large.comparisons < large.count / 2);
    aoe_destroy(index);
}

TEST(a_kill_and_a_spawn_seldom_cause_a_rebuild) {
    Random random = random_stream(1, FOR_PLACES, 0);
    for (uint32_t i = 0; i < COUNT; i++)
        entities[i] = (aoe_entity){(float)random_between(&random, 0, 2000),
                                   (float)random_between(&random, 0, 1400), 4};
    aoe_index *index = index_of("packed", entities, COUNT);
    uint32_t rebuilds = 0;
    for (uint32_t turn = 0; turn < COUNT; turn++) {
        assert_ok(aoe_remove(index, turn));
        assert_ok(aoe_insert(index, entities[random_below(&random, COUNT)], NULL));
        rebuilds += index->lag != LAG_NONE;
        assert_in_range(ask(index, aoe_circle(900, 700, 100)).comparisons, 1, 600);
    }
    assert_in_range(rebuilds, 1, 20);
    assert_true(aoe_memory_used(index) < 40 * COUNT);
    aoe_destroy(index);
}

RUN(T(the_nearest_come_from_a_small_block_in_the_right_order),
    T(a_kill_and_a_spawn_seldom_cause_a_rebuild), T(every_kernel_gives_the_exact_answer),
    T(giants_outliers_and_clusters_do_not_widen_a_cast))
