#include "modes/horde/hero.h"

#include "modes/horde/spells.h"
#include "world/combat.h"

#define HERO_SPEED 4.2    /* units a tick, at the scale 1 */
#define BITTEN_SPEED 0.55 /* of that, while monsters bite */
#define HERO_AGILITY 0.25
#define BITE_REACH 3.0

enum {
    PATIENCE_TICKS = 480, /* without input, after which the game plays by itself */
    HURT_TICKS = 8,
    MOST_BITES = 3, /* that count in one tick */
    HEART_HEALTH = 450,
    HEART_SCORE = 1000
};

void note_player(Game *game) {
    game->steered_ticks = PATIENCE_TICKS;
}

void move_heart(World *world) {
    Game *game = game_to_change(world);
    const Vector hero = vector_of(game->hero.place);
    const Box area = box_grown(box_of(world->bounds), -world_side(world) / 7);
    Random random = random_stream(game->seed, FOR_TOWN, world->tick);
    do {
        game->heart.x = (float)random_between(&random, area.min_x, area.max_x);
        game->heart.y = (float)random_between(&random, area.min_y, area.max_y);
    } while (length_of(minus(vector_of(game->heart), hero)) < world_side(world) / 4);
}

static void follow_input(Game *game, aoe_point target, bool is_first_tick, bool plays_itself) {
    game->steered_ticks -= game->steered_ticks > 0;
    game->click_ticks -= game->click_ticks > 0;
    if (!is_first_tick && !same_point(target, game->target))
        note_player(game);
    if (plays_itself)
        game->steered_ticks = 0;
    game->target = target;
}

static void take_heart(World *world, Game *game) {
    const double reach = (HERO_RADIUS + HEART_RADIUS) * arena_scale(world);
    if (length_of(minus(vector_of(game->heart), vector_of(game->hero.place))) > reach)
        return;
    game->hero.health = (uint32_t)lesser(game->hero.health + HEART_HEALTH, HERO_HEALTH);
    game->round.score += HEART_SCORE;
    move_heart(world);
}

void walk_hero(World *world, aoe_point target, bool plays_itself) {
    Game *game = game_to_change(world);
    Hero *hero = &game->hero;
    follow_input(game, target, world->tick == 0, plays_itself);
    if (is_lost(game)) {
        hero->velocity = (aoe_point){0, 0};
        return;
    }
    const double scale = arena_scale(world);
    const Vector place = vector_of(hero->place);
    const Vector goal = vector_of(game->steered_ticks > 0 ? target : game->heart);
    const double most = HERO_SPEED * scale * (hero->hurt_ticks > 0 ? BITTEN_SPEED : 1);
    const double speed = lesser(most, length_of(minus(goal, place)) / 8);
    const Vector kept = times(vector_of(hero->velocity), 1 - HERO_AGILITY);
    const Vector velocity = plus(kept, times(heading(place, goal), speed * HERO_AGILITY));
    hero->velocity = point_of(velocity);
    hero->place = point_of(kept_in_arena(world, plus(place, velocity), HERO_RADIUS * scale));
    take_heart(world, game);
}

aoe_status start_next_game(World *world, aoe_index *index) {
    Game *game = game_to_change(world);
    const Round lost = game->round;
    const aoe_status status = cast_spell(world, index, SPELL_CIRCLE, vector_of(game->hero.place));
    game->round = (Round){.best_score = lost.best_score};
    game->hero.health = HERO_HEALTH;
    return status;
}

static aoe_status take_bites(World *world, Game *game, aoe_index *index) {
    Hero *hero = &game->hero;
    const double reach = HERO_RADIUS * arena_scale(world) + BITE_REACH;
    const aoe_shape circle = aoe_circle(hero->place.x, hero->place.y, (float)reach);
    aoe_result found;
    const aoe_status status = aoe_query(index, &circle, &found);
    uint32_t bites = 0;
    for (uint32_t i = 0; i < found.count && bites < MOST_BITES; i++)
        bites += !is_dead(world->vitals[found.hits[i]]);
    const uint32_t damage = bites * (1 + wave_of(game));
    hero->health -= (uint32_t)lesser(damage, hero->health);
    if (bites > 0)
        hero->hurt_ticks = HURT_TICKS;
    return status;
}

aoe_status live_one_tick(World *world, aoe_index *index) {
    Game *game = game_to_change(world);
    Round *round = &game->round;
    game->hero.hurt_ticks -= game->hero.hurt_ticks > 0;
    if (round->score > round->best_score)
        round->best_score = round->score;
    if (!is_lost(game)) {
        round->ticks++;
        return take_bites(world, game, index);
    }
    round->lost_ticks++;
    const bool is_left_alone = round->lost_ticks >= RESTART_TICKS && game->steered_ticks == 0;
    return is_left_alone ? start_next_game(world, index) : AOE_OK;
}
