/* The grid and the octree against a plain loop, in 3D. */
#include "support/random_world.h"

#include "support/indexes.h"

enum { MOST = 400 };

static aoe_shape sphere_shape(float x, float y, float z, float radius) {
    aoe_shape shape = aoe_circle(x, y, radius);
    shape.height = z;
    return shape;
}

static void check_sphere(aoe_index *index, const aoe_entity *balls, const float *heights,
                         uint32_t count, aoe_shape sphere, uint32_t seed) {
    aoe_result result;
    assert_ok(aoe_query_with(index, &sphere, &(aoe_filter){.order = AOE_BY_ID}, &result));
    uint32_t found = 0;
    for (aoe_id id = 0; id < count; id++) {
        const double dx = (double)balls[id].x - sphere.x;
        const double dy = (double)balls[id].y - sphere.y;
        const double dz = (double)heights[id] - sphere.height;
        const double reach = (double)balls[id].radius + sphere.radius;
        if (dx * dx + dy * dy + dz * dz > reach * reach)
            continue;
        require(found < result.count && result.hits[found] == id, "seed %u: ball %u is lost", seed,
                id);
        found++;
    }
    require(found == result.count, "seed %u: too many hits", seed);
}

/* The dice give huge and outlying balls, and many that just touch. */
TEST(all_three_find_the_same_balls) {
    static const char *const names[] = {"brute", "grid", "octree"};
    const char *wanted = getenv("AOE_SEEDS");
    for (uint32_t seed = 0; seed < (wanted ? strtoul(wanted, NULL, 10) : 450); seed++) {
        Dice dice = dice_for(seed);
        aoe_options options = any_options(&dice);
        options.cell_size = fmaxf(options.cell_size, (float)dice.scale / 30);
        aoe_entity balls[MOST];
        float heights[MOST];
        const uint32_t count = roll(&dice, MOST);
        for (aoe_id id = 0; id < count; id++) {
            const bool coincides = id > 0 && roll(&dice, seed % 5 ? 20 : 1) == 0;
            balls[id] = coincides ? balls[id - 1] : any_entity(&dice);
            heights[id] = coincides ? heights[id - 1] : any_place(&dice);
        }
        options.detector = names[seed % 3];
        aoe_index *index;
        assert_ok(aoe_create_in_space(&options, &index));
        assert_ok(aoe_build_in_space(index, balls, heights, count, options.world.min_y,
                                     options.world.max_y));
        for (uint32_t cast = 0; cast < 30; cast++) {
            const aoe_entity at =
                count > 0 && cast % 4 == 0 ? balls[cast % count] : any_entity(&dice);
            const float z = count > 0 && cast % 8 == 0 ? heights[cast % count] : any_place(&dice);
            check_sphere(index, balls, heights, count,
                         sphere_shape(at.x, at.y, z, any_length(&dice, 0.5)), seed);
        }
        aoe_destroy(index);
    }
}

TEST(the_public_header_offers_no_octree) {
    aoe_options options = aoe_options_default();
    options.detector = "octree";
    aoe_index *index;
    assert_int_equal(aoe_create(&options, &index), AOE_ERROR_DETECTOR);
    assert_true(aoe_detector_name(LIBRARY_DETECTORS) == NULL);
}

RUN(T(all_three_find_the_same_balls), T(the_public_header_offers_no_octree))
