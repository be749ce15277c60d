#include "modes/horde/horde_world.h"

#include "base/checkpoint.h"
#include "modes/horde/hero.h"

/* Square units for each monster. A crowd in play is as dense, so its first frames cost what later
 * ones do. */
#define ROOM 365.0
#define CLEARING 190.0 /* the radius that is free round the hero, at the scale 1 */
#define GOLDEN_ANGLE 137.50776405003785
#define JITTER 3.0

/* Place number `turn` of a spiral that fills the plane evenly, from the edge of the clearing on. */
static Vector spiral_place(const World *world, uint32_t seed, uint64_t turn) {
    const double clearing = CLEARING * arena_scale(world);
    const double distance = sqrt(clearing * clearing + (double)turn * ROOM / PI);
    const Vector offset = times(direction_of(fmod((double)turn * GOLDEN_ANGLE, 360)), distance);
    Random random = random_stream(seed, FOR_PLACES, turn);
    const double jitter_x = random_between(&random, -JITTER, JITTER);
    const double jitter_y = random_between(&random, -JITTER, JITTER);
    return plus(plus(box_centre(box_of(world->bounds)), offset), (Vector){jitter_x, jitter_y});
}

/* Each takes a random id among those so far, since neighbours in play have no neighbouring ids
 * either. */
static void place_monsters(World *world, uint32_t seed) {
    Random random = random_stream(seed, FOR_CLUSTERS, 0);
    aoe_id placed = 0;
    for (uint64_t turn = 0; placed < world->count && checkpoint_at(turn, world->count); turn++) {
        const Vector place = spiral_place(world, seed, turn);
        if (!box_holds(box_of(world->bounds), place))
            continue;
        const aoe_id id = random_below(&random, placed + 1);
        world->entities[placed++] = world->entities[id];
        world->entities[id] = (aoe_entity){(float)place.x, (float)place.y, 0};
    }
    for (aoe_id id = 0; id < world->count; id++)
        world->entities[id].radius = monster_type(id)->radius;
}

static aoe_bounds bounds(const Settings *settings) {
    return arena_bounds(settings->generator.count);
}

static void generate(Setup *setup) {
    const Generator *given = &setup->settings.generator;
    World *world = &setup->world;
    world_generate(world, &(Generator){.bounds = bounds(&setup->settings), .count = given->count});
    place_monsters(world, given->seed);
    Game *game = game_to_change(world);
    game->seed = given->seed;
    game->hero.place = point_of(box_centre(box_of(world->bounds)));
    game->hero.health = HERO_HEALTH;
    move_heart(world);
}

static bool same_crowd(const Settings *a, const Settings *b) {
    return a->generator.count == b->generator.count && a->generator.seed == b->generator.seed;
}

static void carry_over(World *world, const World *left) {
    const Game *old = world_state(left, sizeof *old);
    if (!old)
        return;
    Game *game = game_to_change(world);
    game->round.best_score = old->round.best_score;
    if (old->seed != game->seed)
        return;
    game->round = old->round;
    game->hero.health = old->hero.health;
}

const WorldType horde_world = {
    .count_field = FIELD_COUNT,
    .generate = generate,
    .bounds = bounds,
    .same_generator = same_crowd,
    .carry_over = carry_over,
};
