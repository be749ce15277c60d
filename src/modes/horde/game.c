#include "modes/horde/game.h"

#define USUAL_WIDTH 2040.0
#define ARENA_ASPECT 1.5
#define LEAST_ARENA 0.3 /* of the usual width */
#define LEAST_SCALE 0.5

const Game *game_of(const World *world) {
    static const Game none;
    const Game *game = world_state(world, sizeof(Game));
    return game ? game : &none;
}

Game *game_to_change(World *world) {
    return world_state_to_change(world, sizeof(Game));
}

uint64_t game_digest(const World *world) {
    const Game *game = game_of(world);
    uint64_t digest = world_hash(world);
    for (aoe_id id = 0; id < world->count; id++)
        digest = scramble(digest) + world->vitals[id].wounds;
    digest = scramble(digest) + (uint64_t)(game->hero.place.x * FIXED_ONE);
    digest = scramble(digest) + (uint64_t)(game->hero.place.y * FIXED_ONE);
    digest = scramble(digest) + game->hero.health;
    return scramble(scramble(digest) + game->round.score);
}

aoe_bounds arena_bounds(uint32_t count) {
    const double width = USUAL_WIDTH * greater(sqrt((double)count / USUAL_MONSTERS), LEAST_ARENA);
    return (aoe_bounds){0, 0, (float)round(width), (float)round(width / ARENA_ASPECT)};
}

/* If they kept their share of a large arena, the spells would empty it faster than monsters can
 * walk in. */
double arena_scale(const World *world) {
    const double growth = world_side(world) / USUAL_WIDTH;
    return growth > 1 ? sqrt(growth) : greater(growth, LEAST_SCALE);
}

const MonsterType *monster_type(aoe_id id) {
    static const MonsterType types[MONSTER_KINDS] = {
        [MONSTER_IMP] = {.radius = 10, .speed = 2.2, .sway = 0.3, .wounds = 100, .score = 1},
        [MONSTER_BAT] = {.radius = 9, .speed = 2.8, .sway = 0.8, .wounds = 100, .score = 1},
        [MONSTER_GHOUL] = {.radius = 10, .speed = 1.8, .sway = 0.2, .wounds = 50, .score = 2},
        [MONSTER_OGRE] = {.radius = 20, .speed = 1.5, .sway = 0.1, .wounds = 20, .score = 25}};
    return &types[monster_kind(id)];
}
