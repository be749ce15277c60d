/* Random worlds, options and shapes that lean towards the awkward. */
#pragma once

#include "support/check.h"

#include "core/inspect.h"
#include "world/random.h"

typedef struct {
    Random random;
    double scale, origin; /* of the world */
    double snap;          /* numbers are multiples of this, so that many things just touch */
    uint32_t sizes;
    aoe_point corners[12];
} Dice;

static inline uint32_t roll(Dice *dice, uint32_t sides) {
    return random_below(&dice->random, sides);
}

static inline Dice dice_for(uint32_t seed) {
    static const double scales[] = {1200, 1200, 1200, 16, 0.01, 100000, 4000000};
    Dice dice = {.random = random_stream(seed, FOR_PLACES, 0)};
    dice.scale = scales[roll(&dice, 7)];
    dice.origin = roll(&dice, 3) ? 0 : roll(&dice, 4) ? -dice.scale / 2 : 1000000;
    dice.snap = roll(&dice, 2) ? dice.scale / 24 : 0;
    dice.sizes = roll(&dice, 4);
    return dice;
}

static inline float any_length(Dice *dice, double most) {
    const double value = random_between(&dice->random, 0, most * dice->scale);
    return (float)(dice->snap > 0 ? round(value / dice->snap) * dice->snap : value);
}

static inline float any_place(Dice *dice) {
    if (roll(dice, 400) == 0)
        return (float)random_between(&dice->random, -1e7, 1e7);
    const float value =
        (float)(dice->origin +
                (roll(dice, 30) ? any_length(dice, 1) : any_length(dice, 2) - dice->scale / 2));
    return roll(dice, 10) ? value : nextafterf(value, roll(dice, 2) ? INFINITY : -INFINITY);
}

static inline aoe_entity any_entity(Dice *dice) {
    aoe_entity entity = {0};
    entity.x = any_place(dice);
    entity.y = any_place(dice);
    if (dice->sizes == 2)
        entity.radius = (float)(dice->scale / 48);
    if (dice->sizes == 3)
        entity.radius = any_length(dice, roll(dice, 40) ? 0.04 : 2);
    return entity;
}

static inline aoe_options any_options(Dice *dice) {
    static const double cells[] = {24, 24, 7.3, 1, 0.2, 150};
    aoe_options options = aoe_options_default();
    const float low = (float)dice->origin;
    options.world = (aoe_bounds){low, low, (float)(low + dice->scale),
                                 roll(dice, 20) ? (float)(low + dice->scale * 2 / 3) : low};
    options.cell_size = (float)fmin(dice->scale / cells[roll(dice, 6)], 1e7);
    options.capacity = 1 + roll(dice, 12);
    options.depth = roll(dice, AOE_MAX_DEPTH + 1);
    options.prune = options.depth % 2;
    return options;
}

static inline aoe_shape any_nearest(Dice *dice, float x, float y, uint32_t count) {
    if (roll(dice, 2))
        return aoe_nearest(x, y, count);
    return aoe_nearest_within(x, y, any_length(dice, roll(dice, 2) ? 0.02 : 0.3), count);
}

static inline aoe_shape any_shape(Dice *dice) {
    const float x = any_place(dice);
    const float y = any_place(dice);
    const float a = roll(dice, 8) ? any_length(dice, roll(dice, 10) ? 0.3 : 2) : 0;
    const float b = roll(dice, 8) ? any_length(dice, 0.2) : 0;
    const float angle = roll(dice, 2) ? 45.0F * (float)roll(dice, 17) - 360
                                      : (float)random_between(&dice->random, -720, 720);
    const float spread =
        roll(dice, 2) ? 90.0F * (float)roll(dice, 5) : (float)random_between(&dice->random, 0, 360);
    const uint32_t corners = 3 + roll(dice, 9);
    for (uint32_t i = 0; i < corners; i++) {
        dice->corners[i].x = i > 0 && roll(dice, 4) == 0 ? dice->corners[i - 1].x : any_place(dice);
        dice->corners[i].y = i > 0 && roll(dice, 3) == 0 ? dice->corners[i - 1].y : any_place(dice);
    }
    switch (roll(dice, 13)) {
    case 9:
        return any_nearest(dice, x, y, roll(dice, 4) ? roll(dice, 12) : roll(dice, 900));
    case 10:
        return any_nearest(dice, x, y, 1);
    case 11:
        return aoe_ray(x, y, dice->corners[0].x, dice->corners[0].y);
    case 12:
        return aoe_ray(x, y, roll(dice, 2) ? x : dice->corners[0].x,
                       roll(dice, 2) ? y : dice->corners[0].y);
    case 0:
        return aoe_donut(x, y, fminf(a, b), fmaxf(a, b));
    case 1:
        return aoe_cone(x, y, a, angle, spread);
    case 2:
        return aoe_line(x, y, dice->corners[0].x, dice->corners[0].y, b / 4);
    case 3:
        return aoe_line(x, y, x, roll(dice, 2) ? y : dice->corners[0].y, b);
    case 4:
        return aoe_rect(x, y, a, b, angle);
    case 5:
        return aoe_polygon(dice->corners, corners);
    case 6:
        return aoe_chain(x, y, a, roll(dice, 20));
    default:
        return aoe_circle(x, y, a);
    }
}

static inline int by_id(const void *a, const void *b) {
    return (*(const aoe_id *)a > *(const aoe_id *)b) - (*(const aoe_id *)a < *(const aoe_id *)b);
}
