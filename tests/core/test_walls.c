/* Sight against a plain scan in whole numbers, and casts against sight. */
#include "support/indexes.h"
#include "support/random_world.h"

#include "core/query/filter.h"
#include "core/walls/orientation.h"

#include <string.h>

enum { MOST_WALLS = 60, MOST_CORNERS = 24, CROWD = 300 };

typedef struct {
    aoe_point corners[MOST_WALLS][MOST_CORNERS];
    aoe_wall list[MOST_WALLS];
    uint32_t count;
    aoe_walls *walls;
} Level;

/* On so small a lattice most lines graze a corner or run along a face. */
static aoe_point lattice_point(Dice *dice) {
    const float x = (float)roll(dice, 13);
    return (aoe_point){x, (float)roll(dice, 13)};
}

static aoe_point any_point(Dice *dice) {
    const float x = any_place(dice);
    return (aoe_point){x, any_place(dice)};
}

static void make_level(Level *level, Dice *dice, aoe_point (*point)(Dice *), uint32_t most) {
    level->count = roll(dice, most + 1);
    for (uint32_t i = 0; i < level->count; i++) {
        const uint32_t count =
            roll(dice, 2) ? 2 : 3 + roll(dice, roll(dice, 8) ? 2 : MOST_CORNERS - 2);
        const float size = most > 10 ? 0.125F : 1;
        level->corners[i][0] = point(dice);
        for (uint32_t j = 1; j < count; j++) {
            const aoe_point first = level->corners[i][0];
            const aoe_point other = point(dice);
            level->corners[i][j] = (aoe_point){first.x + (other.x - first.x) * size,
                                               first.y + (other.y - first.y) * size};
        }
        level->list[i] = (aoe_wall){level->corners[i], count};
    }
    assert_ok(aoe_walls_create(level->list, level->count, NULL, &level->walls));
}

/* By parameters, and by the line's middle. All numbers are small multiples of 1/16, so exact. */
static bool wall_blocks(aoe_wall wall, Vector from, Vector to) {
    const Vector way = minus(to, from);
    const Vector middle = times(plus(from, to), 0.5);
    bool is_inside = false;
    for (uint32_t i = 0; i < wall.count; i++) {
        const Vector a = vector_of(wall.corners[i]);
        const Vector b = vector_of(wall.corners[(i + 1) % wall.count]);
        const double slant = cross(way, minus(b, a));
        const double on_line = cross(minus(a, from), minus(b, a)) * (slant < 0 ? -1 : 1);
        const double on_edge = cross(minus(a, from), way) * (slant < 0 ? -1 : 1);
        const double first = dot(minus(a, from), way);
        const double second = dot(minus(b, from), way);
        if (slant != 0 && on_line > 0 && on_line < fabs(slant) && on_edge >= 0 &&
            on_edge <= fabs(slant))
            return true;
        if (slant == 0 && on_edge == 0 && fmax(first, second) > 0 &&
            fmin(first, second) < dot(way, way))
            return true;
        if ((a.x > middle.x) != (b.x > middle.x))
            is_inside ^= (cross(minus(b, a), minus(middle, a)) > 0) == (b.x > a.x);
    }
    return is_inside;
}

TEST(the_index_agrees_with_a_plain_scan) {
    static Level level;
    uint32_t clear = 0;
    for (uint32_t seed = 0; seed < 1500; seed++) {
        Dice dice = dice_for(seed);
        make_level(&level, &dice, lattice_point, seed % 3 ? 3 : MOST_WALLS);
        for (uint32_t line = 0; line < 100; line++) {
            const aoe_point from = lattice_point(&dice);
            const aoe_point to = lattice_point(&dice);
            bool is_clear = true;
            if (from.x == to.x && from.y == to.y &&
                aoe_containment(level.walls, vector_of(to)).is_on_edge)
                continue; /* it sees itself, which the scan cannot tell */
            for (uint32_t i = 0; i < level.count; i++)
                is_clear &= !wall_blocks(level.list[i], vector_of(from), vector_of(to));
            uint32_t wall = UINT32_MAX;
            require(aoe_can_see(level.walls, from, to, &wall) == is_clear, "seed %u, line %u", seed,
                    line);
            assert_true(is_clear || wall_blocks(level.list[wall], vector_of(from), vector_of(to)));
            clear += is_clear;
        }
        aoe_walls_destroy(level.walls);
    }
    assert_in_range(clear, 30000, 120000);
}

TEST(sight_is_the_same_both_ways) {
    static Level level;
    for (uint32_t seed = 0; seed < 1500; seed++) {
        Dice dice = dice_for(seed);
        make_level(&level, &dice, any_point, seed % 2 ? 3 : MOST_WALLS);
        for (uint32_t line = 0; line < 60; line++) {
            const aoe_point from = level.count && line % 2
                                       ? level.corners[roll(&dice, level.count)][1]
                                       : any_point(&dice);
            const aoe_point to = any_point(&dice);
            require(aoe_can_see(level.walls, from, to, NULL) ==
                        aoe_can_see(level.walls, to, from, NULL),
                    "seed %u, line %u", seed, line);
        }
        aoe_walls_destroy(level.walls);
    }
}

TEST(orientation_is_exact_where_doubles_round) {
    const double step = 0x1p-53;
    for (int32_t i = 0; i < 64; i++)
        for (int32_t j = 0; j < 64; j++)
            assert_int_equal(orientation((Vector){0.5 + i * step, 0.5 + j * step}, (Vector){12, 12},
                                         (Vector){24, 24}),
                             (j > i) - (j < i));
}

/* The cast's answer without walls, less those out of sight. */
static uint32_t expected_hits(aoe_index *index, const aoe_walls *walls, const aoe_entity *entities,
                              aoe_shape shape, aoe_id *hits) {
    const uint32_t most = shape.kind == AOE_NEAREST ? shape.count : CROWD;
    shape.count = shape.kind == AOE_NEAREST ? CROWD : shape.count;
    aoe_result result;
    assert_ok(aoe_query_with(index, &shape, &(aoe_filter){.order = AOE_BY_ID, .ignores_walls = 1},
                             &result));
    assert_int_equal(result.sight_tests, 0);
    Eye eye = eye_at(walls, origin_of(&shape));
    uint32_t count = 0;
    for (uint32_t i = 0; i < result.count && count < most; i++)
        if (aoe_sees(&eye, centre_of(entities[result.hits[i]])))
            hits[count++] = result.hits[i];
    return count;
}

TEST(every_detector_hits_those_in_range_and_in_sight) {
    static Level level;
    for (uint32_t seed = 0; seed < 600; seed++) {
        Dice dice = dice_for(seed);
        const aoe_options options = any_options(&dice);
        aoe_entity entities[CROWD];
        for (uint32_t i = 0; i < CROWD; i++)
            entities[i] = any_entity(&dice);
        make_level(&level, &dice, any_point, seed % 4 ? MOST_WALLS : 3);
        aoe_index *brute = index_with(options, "brute", entities, CROWD);
        aoe_index *index =
            index_with(options, aoe_detector_name(seed % LIBRARY_DETECTORS), entities, CROWD);
        aoe_set_walls(brute, level.walls);
        aoe_set_walls(index, level.walls);
        for (uint32_t cast = 0; cast < 25; cast++) {
            const aoe_shape shape = any_shape(&dice);
            const aoe_filter filter = {.order = AOE_BY_ID};
            aoe_id expected[CROWD];
            aoe_id found[CROWD];
            aoe_result result;
            assert_ok(aoe_find(brute, &shape, &filter, expected, CROWD, &result));
            uint32_t count = result.count;
            if (shape.kind != AOE_CHAIN && shape.kind != AOE_RAY)
                count = expected_hits(brute, level.walls, entities, shape, expected);
            assert_ok(aoe_query_with(index, &shape, &filter, &result));
            require(result.count == count &&
                        memcmp(result.hits, expected, count * sizeof(aoe_id)) == 0,
                    "seed %u, cast %u", seed, cast);
            assert_ok(aoe_find(index, &shape, NULL, found, CROWD, &result));
            assert_int_equal(result.count, count);
        }
        aoe_destroy(index);
        aoe_destroy(brute);
        aoe_walls_destroy(level.walls);
    }
}

TEST(a_ray_ends_at_the_first_wall) {
    const aoe_point block[] = {{30, -10}, {40, -10}, {40, 10}, {30, 10}};
    const aoe_entity entities[] = {{30, 0, 0}, {35, 0, 1}, {60, 0, 5}, {60, 10, 5}};
    aoe_walls *walls;
    assert_ok(aoe_walls_create(&(aoe_wall){block, 4}, 1, NULL, &walls));
    aoe_index *index = index_of("grid", entities, 4);
    aoe_set_walls(index, walls);
    assert_int_equal(ask(index, aoe_ray(0, 0, 90, 0)).hits[0], 0);  /* on the face */
    assert_int_equal(ask(index, aoe_ray(0, 10, 90, 10)).count, 0);  /* along a face */
    assert_int_equal(ask(index, aoe_ray(35, 0, 90, 0)).count, 0);   /* from inside */
    assert_int_equal(ask(index, aoe_ray(40, 0, 90, 0)).hits[0], 2); /* away from a face */
    aoe_destroy(index);
    aoe_walls_destroy(walls);
}

TEST(bad_walls_are_refused) {
    const aoe_point corners[] = {{0, 0}, {NAN, 1}};
    aoe_walls *walls;
    assert_int_equal(aoe_walls_create(&(aoe_wall){corners, 1}, 1, NULL, &walls), AOE_ERROR_WALL);
    assert_int_equal(aoe_walls_create(&(aoe_wall){corners, 2}, 1, NULL, &walls), AOE_ERROR_NUMBER);
    assert_true(walls == NULL);
}

RUN(T(the_index_agrees_with_a_plain_scan), T(sight_is_the_same_both_ways),
    T(orientation_is_exact_where_doubles_round), T(every_detector_hits_those_in_range_and_in_sight),
    T(a_ray_ends_at_the_first_wall), T(bad_walls_are_refused))
