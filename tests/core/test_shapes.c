#include "support/indexes.h"

static bool hits(aoe_shape shape, float x, float y, float radius) {
    aoe_index *index = index_of("brute", &(aoe_entity){x, y, radius}, 1);
    const bool hit = ask(index, shape).count == 1;
    aoe_destroy(index);
    return hit;
}

TEST(degenerate_shapes_are_their_limits) {
    assert_true(hits(aoe_line(5, 5, 5, 5, 10), 8, 9, 0));
    assert_false(hits(aoe_line(5, 5, 5, 5, 0), 8, 9, 4.99F));
    assert_true(hits(aoe_line(0, 0, 30, 10, 0), 9, 3, 0));
    assert_true(hits(aoe_cone(0, 0, 10, 45, 0), 7, 7, 0));
    assert_false(hits(aoe_cone(0, 0, 10, 90, 0), 0, -3, 2));
    assert_true(hits(aoe_cone(0, 0, 10, 33, 360), -6, -8, 0));
    assert_true(hits(aoe_cone(0, 0, 10, 0, 90), 5, -5, 0));
    assert_true(hits(aoe_cone(0, 0, 10, 270, 180), -10, 0, 0));
    assert_true(hits(aoe_rect(0, 0, 20, 0, 90), 0, 10, 0));
    assert_true(hits(aoe_donut(0, 0, 5, 5), 3, 4, 0));
    assert_false(hits(aoe_donut(0, 0, 5, 9), 1, 0, 3.9F));
    const aoe_point flat[] = {{0, 0}, {4, 4}, {4, 4}, {8, 8}};
    assert_true(hits(aoe_polygon(flat, 4), 6, 6, 0));
    assert_false(hits(aoe_polygon(flat, 4), 6, 5, 0.5F));
    assert_false(hits(aoe_chain(0, 0, 5, 0), 0, 0, 0));
}

TEST(trees_prune_by_the_shape_not_its_bounds) {
    static aoe_entity entities[9600];
    for (uint32_t i = 0; i < 9600; i++)
        entities[i] = (aoe_entity){(float)(i * 37 % 120) * 10, floorf((float)i / 120) * 10, 0};
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        aoe_index *index = index_of(aoe_detector_name(d), entities, 9600);
        if (aoe_cell(index, aoe_root_cell(index)).child_count > 0)
            assert_in_range(ask(index, aoe_line(0, 0, 1200, 800, 4)).comparisons, 1, 9600 / 4);
        aoe_destroy(index);
    }
}

TEST(a_polygon_ignores_its_x_and_y) {
    aoe_entity entities[100];
    for (uint32_t i = 0; i < 100; i++)
        entities[i] = (aoe_entity){(float)i * 10, 50, 0};
    const aoe_point corners[] = {{495, 0}, {595, 0}, {595, 100}, {495, 100}};
    aoe_shape polygon = aoe_polygon(corners, 4);
    polygon.x = NAN;
    polygon.y = NAN;
    for (uint32_t d = 0; aoe_detector_name(d); d++) {
        aoe_index *index = index_of(aoe_detector_name(d), entities, 100);
        assert_int_equal(ask(index, polygon).count, 10);
        aoe_destroy(index);
    }
}

RUN(T(a_polygon_ignores_its_x_and_y), T(degenerate_shapes_are_their_limits),
    T(trees_prune_by_the_shape_not_its_bounds))
