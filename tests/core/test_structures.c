/* What each structure promises beyond the right answer. */
#include "support/indexes.h"
#include "support/random_world.h"

typedef struct {
    uint64_t hash;
    uint32_t cells;
} Digest;

static void note_cell(void *context, const Cell *cell) {
    Digest *form = context;
    form->hash =
        scramble(scramble(form->hash + ((uint64_t)cell->column << 32 | (uint32_t)cell->row)) +
                 ((uint64_t)cell->own << 16 | (uint64_t)cell->depth << 8 | cell->level));
    form->cells++;
}

static Digest digest_of(aoe_index *index) {
    Digest form = {0};
    assert_ok(aoe_survey(index, &(Survey){{-1e8F, -1e8F, 1e8F, 1e8F}, 0, note_cell, &form}));
    return form;
}

TEST(an_edited_compressed_tree_equals_a_fresh_one) {
    for (uint32_t seed = 0; seed < 60; seed++) {
        Dice dice = dice_for(seed);
        const aoe_options options = any_options(&dice);
        aoe_index *index = index_with(options, "compressed", NULL, 0);
        aoe_entity entities[1000];
        aoe_id ids[1000];
        uint32_t count = 0;
        for (uint32_t edit = 1; edit <= 1000; edit++) {
            const uint32_t which = roll(&dice, count), kind = count ? roll(&dice, 5) : 0;
            const aoe_entity entity =
                count && roll(&dice, 4) == 0 ? entities[roll(&dice, count)] : any_entity(&dice);
            if (kind < 2) {
                entities[count] = entity;
                assert_ok(aoe_insert(index, entity, &ids[count++]));
            } else if (kind < 4) {
                assert_ok(aoe_move(index, ids[which], entities[which] = entity));
            } else {
                assert_ok(aoe_remove(index, ids[which]));
                ids[which] = ids[--count];
                entities[which] = entities[count];
            }
            if (edit % 50)
                continue;
            aoe_index *fresh = index_with(options, "compressed", entities, count);
            require(digest_of(index).hash == digest_of(fresh).hash, "seed %u, edit %u", seed, edit);
            assert_true(count == 0 || digest_of(index).cells < count);
            aoe_destroy(fresh);
        }
        aoe_destroy(index);
    }
}

static void note_kind(void *kinds, const Event *event) {
    *(uint32_t *)kinds |= 1U << event->kind;
}

static uint32_t events_of_move(aoe_index *index, float x, float y) {
    uint32_t kinds = 0;
    const Tracer tracer = {note_kind, &kinds, false};
    aoe_trace(index, &tracer);
    assert_ok(aoe_move(index, 0, (aoe_entity){x, y, 0}));
    assert_ok(aoe_update(index));
    aoe_trace(index, NULL);
    return kinds;
}

TEST(a_compressed_move_names_its_case) {
    aoe_index *index =
        index_of("compressed", (aoe_entity[]){{100, 100, 0}, {1100, 100, 0}, {1100, 700, 0}}, 3);
    assert_int_equal(events_of_move(index, 500, 500), 1U << EVENT_STAY);
    assert_int_equal(events_of_move(index, 100, 700), 1U << EVENT_RELINK);
    assert_int_equal(events_of_move(index, 1000, 100), 1U << EVENT_SPLIT);
    assert_int_equal(events_of_move(index, 100, 100),
                     1U << EVENT_CLIMB | 1U << EVENT_RELINK | 1U << EVENT_COLLAPSE);
    aoe_destroy(index);
}

static aoe_entity *scatter(uint32_t count, double side, float radius) {
    aoe_entity *entities = calloc(count, sizeof *entities);
    require(entities, "no memory");
    Random random = random_stream(1, FOR_PLACES, 0);
    for (uint32_t i = 0; i < count; i++)
        entities[i] = (aoe_entity){(float)random_between(&random, 0, side),
                                   (float)random_between(&random, 0, side), radius};
    return entities;
}

static uint32_t events_of_moving_all(aoe_index *index, const aoe_entity *entities, uint32_t count) {
    uint32_t kinds = 0;
    const Tracer tracer = {note_kind, &kinds, false};
    aoe_trace(index, &tracer);
    assert_ok(aoe_move_all(index, entities, count));
    assert_ok(aoe_update(index));
    aoe_trace(index, NULL);
    return kinds;
}

TEST(a_bvh_and_a_sweep_follow_motion_until_a_rebuild_is_cheaper) {
    for (uint32_t i = 0; i < 2; i++) {
        aoe_entity *entities = scatter(2000, 800, 2);
        aoe_index *index = index_of(i ? "sweep" : "bvh", entities, 2000);
        for (uint32_t id = 0; id < 2000; id++)
            entities[id].x += (float)(id % 3);
        assert_int_equal(events_of_moving_all(index, entities, 2000), 0);
        for (uint32_t id = 0; id < 2000; id++)
            entities[id].x = (float)(id * 7919 % 800);
        assert_int_not_equal(events_of_moving_all(index, entities, 2000), 0);
        aoe_destroy(index);
        free(entities);
    }
}

static void count_event(void *count, const Event *event) {
    (void)event;
    ++*(uint32_t *)count;
}

TEST(single_changes_need_no_rebuild) {
    aoe_entity *entities = scatter(6000, 800, 2);
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        aoe_index *index = index_of(aoe_detector_name(d), entities, 5000);
        for (uint32_t id = 0; id < 300; id++) {
            uint32_t events = 0;
            const Tracer tracer = {count_event, &events, false};
            aoe_entity moved = entities[id + 300];
            moved.x = fabsf(moved.x - 1);
            aoe_trace(index, &tracer);
            assert_ok(aoe_remove(index, id));
            assert_ok(aoe_insert(index, entities[5000 + id], NULL));
            assert_ok(aoe_move(index, id + 300, moved));
            assert_ok(aoe_update(index));
            aoe_trace(index, NULL);
            /* An R-tree inserts anew what a dissolved node held. A rebuild takes thousands. */
            require(events > 0 && events < 250, "%s took %u steps", aoe_detector_name(d), events);
        }
        aoe_destroy(index);
    }
    free(entities);
}

TEST(an_edited_pr_quadtree_equals_a_fresh_one) {
    aoe_entity *entities = scatter(900, 800, 0);
    aoe_index *edited = index_of("pr-quadtree", entities, 100);
    for (uint32_t id = 100; id < 900; id++) {
        assert_ok(aoe_insert(edited, entities[id], NULL));
        assert_ok(aoe_update(edited));
    }
    for (uint32_t id = 900; id-- > 300;) {
        assert_ok(aoe_remove(edited, id));
        assert_ok(aoe_update(edited));
    }
    aoe_index *fresh = index_of("pr-quadtree", entities, 300);
    assert_true(digest_of(edited).hash == digest_of(fresh).hash);
    aoe_destroy(edited);
    aoe_destroy(fresh);
    free(entities);
}

TEST(a_kdtree_is_balanced_on_any_crowd) {
    aoe_entity *entities = scatter(1024, 800, 0);
    for (uint32_t id = 0; id < 1000; id++)
        entities[id] = (aoe_entity){(float)(id % 2), 5, 0};
    aoe_index *index = index_of("kdtree", entities, 1024);
    for (uint32_t number = 0; number < aoe_cell_count(index); number++) {
        const Cell cell = aoe_cell(index, number);
        assert_int_equal(cell.total, 1024 >> cell.depth);
        assert_int_equal(cell.own, cell.depth == 7 ? 8 : 0);
    }
    aoe_destroy(index);
    free(entities);
}

TEST(a_giant_does_not_slow_the_hash_or_the_bvh) {
    aoe_entity *entities = scatter(5000, 800, 1);
    entities[77].radius = 1e6F;
    for (uint32_t i = 0; i < 2; i++) {
        aoe_index *index = index_of(i ? "hash" : "bvh", entities, 5000);
        assert_in_range(ask(index, aoe_circle(420, 420, 10)).comparisons, 1, 100);
        assert_in_range(ask(index, aoe_circle(0, 0, 1e7F)).visited, 1, 5000);
        aoe_destroy(index);
    }
    free(entities);
}

static uint64_t pair_tests(uint32_t count, double side) {
    aoe_entity *entities = scatter(count, side, 25);
    aoe_options options = aoe_options_default();
    options.cell_size = 250;
    aoe_index *index = index_with(options, "hash", entities, count);
    aoe_pair_counts counts;
    assert_ok(aoe_pairs(index, 0, NULL, NULL, &counts));
    assert_in_range(aoe_memory_used(index), 1, 32000000);
    aoe_destroy(index);
    free(entities);
    return counts.comparisons;
}

TEST(the_hash_follows_the_count_not_the_area) {
    assert_true(pair_tests(100000, 1e6) > 0);
    assert_in_range(pair_tests(100000, 1e5) * 10 / pair_tests(10000, 1e5 / sqrt(10)), 90, 110);
}

TEST(pairs_among_giants_cost_about_a_scan) {
    enum { COUNT = 4000, ALL = COUNT * (COUNT - 1) / 2 };
    aoe_entity *entities = scatter(COUNT, 800, 0);
    for (uint32_t i = 0; i < COUNT; i++)
        entities[i].radius = powf(10, (float)(i * 7 % 121) / 10 - 6);
    uint64_t pairs = 0;
    for (uint32_t detector = 0; detector < LIBRARY_DETECTORS; detector++) {
        aoe_index *index = index_of(aoe_detector_name(detector), entities, COUNT);
        aoe_pair_counts counts;
        assert_ok(aoe_pairs(index, 0, NULL, NULL, &counts));
        pairs = pairs ? pairs : counts.pairs;
        assert_int_equal(counts.pairs, pairs);
        assert_in_range(counts.comparisons, 1, ALL);
        assert_in_range(counts.visited, 0, ALL / 8);
        aoe_destroy(index);
    }
    free(entities);
}

RUN(T(an_edited_compressed_tree_equals_a_fresh_one), T(a_compressed_move_names_its_case),
    T(a_bvh_and_a_sweep_follow_motion_until_a_rebuild_is_cheaper),
    T(single_changes_need_no_rebuild), T(an_edited_pr_quadtree_equals_a_fresh_one),
    T(a_kdtree_is_balanced_on_any_crowd), T(a_giant_does_not_slow_the_hash_or_the_bvh),
    T(the_hash_follows_the_count_not_the_area), T(pairs_among_giants_cost_about_a_scan))
