/* What the R-tree, the Z-order curve and the pruning grid promise beyond the right answer. */
#include "support/indexes.h"
#include "support/random_world.h"

static uint32_t bit_of(EventKind kind) {
    return 1U << kind;
}

typedef struct {
    uint32_t capacity, leaf_depth, entities;
} Walked;

static void check_node(const aoe_index *index, uint32_t number, Walked *walked) {
    const Cell node = aoe_cell(index, number);
    const uint32_t before = walked->entities;
    assert_in_range(node.own + node.child_count, node.depth > 0, walked->capacity);
    for (uint32_t i = 0; i < node.own; i++) {
        const aoe_id id = aoe_cell_member(index, number, i);
        aoe_entity entity;
        assert_ok(aoe_get(index, id, &entity, NULL));
        assert_true(
            box_encloses(box_of(node.bounds), box_around(entity.x, entity.y, entity.radius)));
        assert_int_equal(aoe_locate(index, id, (aoe_point){0, 0}), number);
        walked->entities++;
    }
    for (uint32_t i = 0; i < node.child_count; i++) {
        const Cell child = aoe_cell(index, aoe_cell_child(index, number, i));
        assert_true(child.parent == number);
        assert_true(child.depth == node.depth + 1);
        assert_true(box_encloses(box_of(node.bounds), box_of(child.bounds)));
        check_node(index, child.number, walked);
    }
    if (node.is_leaf && before == 0)
        walked->leaf_depth = node.depth;
    assert_true(!node.is_leaf || node.depth == walked->leaf_depth);
    assert_int_equal(node.total, walked->entities - before);
}

static void check_rtree(const aoe_index *index, const aoe_options *options) {
    Walked walked = {.capacity = options->capacity > 4 ? options->capacity : 4};
    check_node(index, 0, &walked);
    assert_int_equal(walked.entities, aoe_count(index));
    assert_int_not_equal(aoe_cell(index, 0).child_count, 1);
}

static void check_curve(const aoe_index *index, const aoe_options *options) {
    uint64_t last = 0;
    assert_int_equal(aoe_cell(index, 0).own, aoe_count(index));
    for (uint32_t at = 0; at < aoe_count(index); at++) {
        aoe_entity entity;
        assert_ok(aoe_get(index, aoe_cell_member(index, 0, at), &entity, NULL));
        const uint64_t code =
            morton_code(square_at(options->world, options->depth, entity.x, entity.y));
        assert_true(code >= last);
        last = code;
    }
}

static void note_kind(void *kinds, const Event *event) {
    *(uint32_t *)kinds |= bit_of(event->kind);
}

/* The world grows, and then empties. It gives the kinds of event that this caused. */
static uint32_t edit_and_check(const char *detector,
                               void (*check)(const aoe_index *, const aoe_options *)) {
    uint32_t kinds = 0;
    const Tracer tracer = {note_kind, &kinds, false};
    for (uint32_t seed = 0; seed < 40; seed++) {
        Dice dice = dice_for(seed);
        const aoe_options options = any_options(&dice);
        aoe_entity entities[100];
        aoe_id ids[400];
        uint32_t count = roll(&dice, 100);
        for (uint32_t i = 0; i < count; i++) {
            entities[i] = any_entity(&dice);
            ids[i] = i;
        }
        aoe_index *index = index_with(options, detector, entities, count);
        aoe_trace(index, &tracer);
        for (uint32_t edit = 0; edit < 300 || count > 0; edit++) {
            const uint32_t which = roll(&dice, count);
            if (count == 0 || (edit < 300 && roll(&dice, 4) > 0)) {
                assert_ok(aoe_insert(index, any_entity(&dice), &ids[count++]));
            } else {
                assert_ok(aoe_remove(index, ids[which]));
                ids[which] = ids[--count];
            }
            assert_ok(aoe_update(index));
            check(index, &options);
        }
        aoe_destroy(index);
    }
    return kinds;
}

TEST(an_rtree_stays_balanced_through_changes) {
    const uint32_t kinds = edit_and_check("rtree", check_rtree);
    assert_true(kinds & bit_of(EVENT_SPLIT));
    assert_true(kinds & bit_of(EVENT_COLLAPSE));
    assert_false(kinds & bit_of(EVENT_PACK));
}

TEST(a_curve_stays_sorted_through_changes) {
    assert_true(edit_and_check("zorder", check_curve) & bit_of(EVENT_PROBE));
}

static aoe_index *lattice_of_64(const char *detector, aoe_options options) {
    aoe_entity entities[64];
    for (uint32_t i = 0; i < 64; i++) {
        const div_t place = div((int)i, 8);
        entities[i] = (aoe_entity){50 + 100 * (float)place.rem, 50 + 100 * (float)place.quot, 0};
    }
    options.world = (aoe_bounds){0, 0, 800, 800};
    return index_with(options, detector, entities, 64);
}

TEST(packing_tiles_a_lattice) {
    aoe_options options = aoe_options_default();
    options.capacity = 4;
    aoe_index *index = lattice_of_64("rtree", options);
    for (aoe_id id = 0; id < 64; id++) {
        const Cell leaf = aoe_cell(index, aoe_locate(index, id, (aoe_point){0, 0}));
        assert_true(leaf.own == 4);
        assert_true(leaf.depth == 2);
        assert_true(box_longer_side(box_of(leaf.bounds)) < 101);
        assert_true(box_longer_side(box_of(aoe_cell(index, leaf.parent).bounds)) < 301);
    }
    aoe_destroy(index);
}

TEST(a_quadratic_split_parts_two_groups) {
    aoe_options options = aoe_options_default();
    options.capacity = 4;
    aoe_index *index = index_with(
        options, "rtree", (aoe_entity[]){{0, 0, 0}, {900, 700, 0}, {10, 20, 0}, {880, 720, 0}}, 4);
    assert_ok(aoe_insert(index, (aoe_entity){20, 5, 0}, NULL));
    uint32_t leaves[5];
    for (aoe_id id = 0; id < 5; id++)
        leaves[id] = aoe_locate(index, id, (aoe_point){0, 0});
    assert_true(leaves[0] == leaves[2]);
    assert_true(leaves[0] == leaves[4]);
    assert_true(leaves[1] == leaves[3]);
    assert_true(leaves[1] != leaves[0]);
    aoe_destroy(index);
}

TEST(the_curve_draws_a_z_in_each_quadrant) {
    assert_int_equal(morton_code((Square){.column = 3, .row = 2}), 13);
    assert_int_equal(morton_code((Square){.column = 0xFFFFFF}), 0x555555555555);
    aoe_index *index = lattice_of_64("zorder", aoe_options_default());
    const aoe_id first[] = {0, 1, 8, 9, 2, 3, 10, 11, 16};
    for (uint32_t at = 0; at < 9; at++)
        assert_int_equal(aoe_cell_member(index, 0, at), first[at]);
    assert_int_equal(ask(index, aoe_circle(400, 400, 90)).comparisons, 4);
    aoe_destroy(index);
}

TEST(a_pruning_grid_skips_the_cells_that_a_diagonal_misses) {
    aoe_options options = aoe_options_default();
    options.cell_size = 100;
    for (options.prune = 0; options.prune < 2; options.prune++) {
        aoe_index *index = lattice_of_64("grid", options);
        const aoe_result result = ask(index, aoe_line(50, 50, 750, 750, 2));
        assert_int_equal(result.count, 8);
        assert_int_equal(result.comparisons, options.prune ? 8 + 2 * 7 : 64);
        aoe_destroy(index);
    }
}

RUN(T(an_rtree_stays_balanced_through_changes), T(a_curve_stays_sorted_through_changes),
    T(packing_tiles_a_lattice), T(a_quadratic_split_parts_two_groups),
    T(the_curve_draws_a_z_in_each_quadrant),
    T(a_pruning_grid_skips_the_cells_that_a_diagonal_misses))
