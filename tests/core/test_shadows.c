/* The sight tests in floats against the exact one, on crowds that hug the borders of shadows. */
#include "support/indexes.h"
#include "support/random_world.h"

#include "core/query/filter.h"
#include "core/walls/shadow_map.h"

#include <string.h>

enum { WALLS = 30, CROWD = 2 * MAP_BATCH + 100, SEEDS = 600 };

typedef struct {
    aoe_point ends[WALLS][2];
    aoe_wall list[WALLS];
    uint32_t count;
} Side;

static Vector any_spot(Dice *dice) {
    const float x = any_place(dice);
    return (Vector){x, any_place(dice)};
}

static Vector between(Vector from, Vector to, double share) {
    return plus(from, times(minus(to, from), share));
}

/* Some are short, some point at the eye, and some pass just by it. */
static void make_fence(Side *side, Dice *dice, Vector eye) {
    side->count = 1 + roll(dice, WALLS);
    for (uint32_t i = 0; i < side->count; i++) {
        const Vector start = any_spot(dice);
        const uint32_t kind = roll(dice, 40);
        Vector end = between(start, any_spot(dice), kind % 2 ? 0.1 : 0.5);
        if (kind < 4)
            end = between(start, eye, 0.5);
        if (kind == 4)
            end = between(between(start, eye, 2), end, 0.0001);
        side->ends[i][0] = point_of(start);
        side->ends[i][1] = point_of(end);
        side->list[i] = (aoe_wall){side->ends[i], 2};
    }
}

/* On a wall, on the line through one of its ends, on a sector's border, at the eye, or anywhere. */
static aoe_entity awkward_entity(Dice *dice, const Side *side, Vector eye) {
    const aoe_point *ends = side->ends[roll(dice, side->count)];
    const double share = random_between(&dice->random, 0, 1);
    const double step = roll(dice, SECTORS / 4) / (SECTORS / 4.0);
    const Vector border = {roll(dice, 2) ? step : -step, roll(dice, 2) ? 1 - step : step - 1};
    const Vector spots[] = {between(vector_of(ends[0]), vector_of(ends[1]), share),
                            between(eye, vector_of(ends[roll(dice, 2)]), 2 * share),
                            plus(eye, times(border, share * dice->scale)),
                            between(eye, vector_of(ends[0]), share * 1e-6), any_spot(dice)};
    const aoe_point spot = point_of(spots[roll(dice, 5)]);
    return (aoe_entity){spot.x, spot.y, 0};
}

/* A polygon's eye lies between floats. */
static aoe_shape wide_shape(Dice *dice) {
    const Vector at = any_spot(dice);
    if (roll(dice, 2))
        return aoe_circle((float)at.x, (float)at.y, any_length(dice, 1));
    for (uint32_t i = 0; i < 3; i++)
        dice->corners[i] = point_of(plus(at, times(direction_of(120.0 * i + 7), dice->scale)));
    return aoe_polygon(dice->corners, 3);
}

TEST(a_crowd_is_sifted_as_each_would_be_alone) {
    static aoe_entity entities[CROWD];
    static aoe_id expected[CROWD];
    uint32_t lit = 0;
    uint32_t hidden = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Dice dice = dice_for(seed);
        const aoe_shape shape = wide_shape(&dice);
        Side side;
        aoe_walls *walls;
        make_fence(&side, &dice, origin_of(&shape));
        assert_ok(aoe_walls_create(side.list, side.count, NULL, &walls));
        for (uint32_t i = 0; i < CROWD; i++)
            entities[i] = awkward_entity(&dice, &side, origin_of(&shape));
        aoe_index *index = index_of("brute", entities, CROWD);

        const aoe_filter by_id = {.order = AOE_BY_ID};
        aoe_result result;
        assert_ok(aoe_query_with(index, &shape, &by_id, &result));
        const uint32_t in_range = result.count;
        Eye eye = eye_at(walls, origin_of(&shape));
        uint32_t count = 0;
        for (uint32_t i = 0; i < in_range; i++)
            if (aoe_sees(&eye, centre_of(entities[result.hits[i]])))
                expected[count++] = result.hits[i];

        aoe_set_walls(index, walls);
        assert_ok(aoe_query_with(index, &shape, &by_id, &result));
        require(result.count == count && memcmp(result.hits, expected, count * sizeof(aoe_id)) == 0,
                "seed %u", seed);
        assert_int_equal(result.sight_tests, in_range);
        lit += count;
        hidden += in_range - count;
        aoe_destroy(index);
        aoe_walls_destroy(walls);
    }
    assert_true(lit > SEEDS * CROWD / 10);
    assert_true(hidden > SEEDS * CROWD / 10);
}

RUN(T(a_crowd_is_sifted_as_each_would_be_alone))
