#include "modes/horde/spells.h"

#include "world/combat.h"

#define KNOCKBACK 900.0 /* units a second, for a monster that survives */

enum { EASY_WAVES = 2 };

/* Where a spell is cast. Sizes are multiplied by the scale. */
typedef struct {
    aoe_point hero, aim;
    Vector way; /* of the length 1, from the one to the other */
    float scale;
} Casting;

static aoe_shape fireball(Casting at) {
    return aoe_circle(at.aim.x, at.aim.y, 165 * at.scale);
}

static aoe_shape frost_ring(Casting at) {
    return aoe_donut(at.aim.x, at.aim.y, 30 * at.scale, 175 * at.scale);
}

static aoe_shape flame(Casting at) {
    const double degrees = atan2(at.way.y, at.way.x) * 180 / PI;
    return aoe_cone(at.hero.x, at.hero.y, 440 * at.scale, (float)degrees, 46);
}

static aoe_shape beam(Casting at) {
    const aoe_point end = point_of(plus(vector_of(at.hero), times(at.way, 900 * at.scale)));
    return aoe_line(at.hero.x, at.hero.y, end.x, end.y, 46 * at.scale);
}

static aoe_shape lightning(Casting at) {
    return aoe_chain(at.aim.x, at.aim.y, 240 * at.scale, MAX_JUMPS);
}

static const struct {
    CastKind cast;
    aoe_shape (*shape)(Casting at);
    double power; /* times the wounds that the kind of monster takes */
    /* When it fires by itself: every so many ticks, aimed this far from the hero, and at most so
     * many degrees to one side of the hero's way. */
    uint32_t period;
    double distance, scatter;
} spells[SPELLS] = {[SPELL_CIRCLE] = {CAST_CIRCLE, fireball, 1, 61, 430, 180},
                    [SPELL_RING] = {CAST_DONUT, frost_ring, 2, 67, 0, 0},
                    [SPELL_CONE] = {CAST_CONE, flame, 2, 47, 100, 25},
                    [SPELL_LINE] = {CAST_LINE, beam, 2, 53, 100, 180},
                    [SPELL_CHAIN] = {CAST_CHAIN, lightning, 2, 37, 0, 0}};

CastKind spell_cast(Spell spell) {
    return spells[spell].cast;
}

Spell spell_of(CastKind kind) {
    for (Spell spell = 0; spell < SPELLS; spell++)
        if (spells[spell].cast == kind)
            return spell;
    return SPELL_CIRCLE;
}

static void wound(World *world, Game *game, aoe_id id, double power) {
    Vitals *vitals = &world->vitals[id];
    if (is_dead(*vitals))
        return;
    const double effect = lesser((double)EASY_WAVES / wave_of(game), 1);
    const double wounds = ceil(effect * power * monster_type(id)->wounds);
    vitals->wounds = (uint8_t)lesser(vitals->wounds + wounds, FULL_HEALTH);
    vitals->timer = is_dead(*vitals) ? FALL_TICKS : FLASH_TICKS;
    game->round.score += is_dead(*vitals) ? monster_type(id)->score : 0;
    const Vector away = heading(vector_of(game->hero.place), centre_of(world->entities[id]));
    world->velocities[id] = point_of(times(away, is_dead(*vitals) ? 0 : effect * KNOCKBACK));
}

static Blast *oldest_blast(Game *game) {
    Blast *oldest = game->blasts;
    for (uint32_t i = 1; i < MAX_BLASTS; i++)
        if (game->blasts[i].ticks_left < oldest->ticks_left)
            oldest = &game->blasts[i];
    return oldest;
}

aoe_status cast_spell(World *world, aoe_index *index, Spell spell, Vector aim) {
    Game *game = game_to_change(world);
    const Casting at = {game->hero.place, point_of(aim), heading(vector_of(game->hero.place), aim),
                        (float)arena_scale(world)};
    Blast *blast = oldest_blast(game);
    *blast = (Blast){.ticks_left = BLAST_TICKS, .spell = spell, .shape = spells[spell].shape(at)};
    aoe_result found;
    const aoe_status status = aoe_query(index, &blast->shape, &found);
    blast->jump_count =
        (uint32_t)lesser(found.count, blast->shape.count); /* only a chain has a count */
    for (uint32_t i = 0; i < blast->jump_count; i++)
        blast->jumps[i] = point_of(centre_of(world->entities[found.hits[i]]));
    for (uint32_t i = 0; i < found.count; i++)
        wound(world, game, found.hits[i], spells[spell].power);
    return status;
}

static Vector own_aim(const World *world, Spell spell) {
    const Game *game = game_of(world);
    const Vector hero = vector_of(game->hero.place);
    const bool is_walking = length_of(vector_of(game->hero.velocity)) > 0.5;
    const Vector way = heading(hero, is_walking ? plus(hero, vector_of(game->hero.velocity))
                                                : vector_of(game->heart));
    Random random = random_stream(game->seed, FOR_BARRAGE, (uint64_t)world->tick << 8 | spell);
    const Vector turn =
        direction_of(random_between(&random, -spells[spell].scatter, spells[spell].scatter));
    const Vector offset = plus(times(way, turn.x), times(turned(way), turn.y));
    return kept_in_arena(world,
                         plus(hero, times(offset, spells[spell].distance * arena_scale(world))), 0);
}

aoe_status cast_due_spells(World *world, aoe_index *index) {
    enum { FIRST_TICK = 12 }; /* so that a world's first second has all five */
    Game *game = game_to_change(world);
    for (uint32_t i = 0; i < MAX_BLASTS; i++)
        game->blasts[i].ticks_left -= game->blasts[i].ticks_left > 0;
    aoe_status status = AOE_OK;
    for (Spell spell = 0; spell < SPELLS && status == AOE_OK && !is_lost(game); spell++)
        if (world->tick % spells[spell].period == FIRST_TICK + 3 * spell)
            status = cast_spell(world, index, spell, own_aim(world, spell));
    return status;
}
