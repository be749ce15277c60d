/* The state of a game of the horde. Its monsters are the world's entities, and the rest is here. */
#pragma once

#include "world/cast.h"
#include "world/world.h"

typedef enum { MONSTER_IMP, MONSTER_BAT, MONSTER_GHOUL, MONSTER_OGRE, MONSTER_KINDS } MonsterKind;

typedef enum { SPELL_CIRCLE, SPELL_RING, SPELL_CONE, SPELL_LINE, SPELL_CHAIN, SPELLS } Spell;

enum {
    USUAL_MONSTERS = 5000,
    FLASH_TICKS = 18, /* for which a monster shows that it was hit */
    FALL_TICKS = 26,  /* from its death until it returns at the edge */
    BLAST_TICKS = 24, /* for which a spell can be seen */
    MAX_BLASTS = 8,
    MAX_JUMPS = 24,
    HERO_HEALTH = 2000,
    WAVE_TICKS = 1200,
    RESTART_TICKS = 300 /* from the loss of a game to the next, with nobody at the controls */
};

/* A spell that has been cast. It did its damage in its first tick. */
typedef struct {
    uint32_t ticks_left; /* of BLAST_TICKS; 0 if there is none */
    Spell spell;
    aoe_shape shape;
    uint32_t jump_count;
    aoe_point jumps[MAX_JUMPS]; /* of a chain, which starts at its shape's x and y */
} Blast;

typedef struct {
    aoe_point place;
    aoe_point velocity;  /* in units a tick */
    uint32_t health;     /* the game is lost at 0 */
    uint32_t hurt_ticks; /* above 0 while monsters bite, and for a moment after */
} Hero;

/* All that outlasts a change of the count. */
typedef struct {
    uint32_t ticks; /* for which the hero has lived */
    uint64_t score, best_score;
    uint32_t lost_ticks; /* since the game was lost */
} Round;

typedef struct {
    uint32_t seed;
    Round round;
    aoe_point target;       /* the settings', as last seen */
    uint32_t steered_ticks; /* still to pass without input, before the game plays by itself */
    uint32_t click_ticks;   /* still to pass, before another click casts */
    Hero hero;
    aoe_point heart; /* it heals the hero who reaches it, and then appears elsewhere */
    Blast blasts[MAX_BLASTS];
} Game;

/* Zeroed in a world that has none. */
const Game *game_of(const World *world);
Game *game_to_change(World *world);

/* Of the monsters, the hero and the score. */
uint64_t game_digest(const World *world);

/* From 1. With each, monsters bite harder and take more spells to kill. */
static inline uint32_t wave_of(const Game *game) {
    return 1 + game->round.ticks / WAVE_TICKS;
}

static inline bool is_lost(const Game *game) {
    return game->hero.health == 0;
}

/* A monster's Vitals: `wounds` reach FULL_HEALTH when it dies. `timer` counts down from FLASH_TICKS
 * after a hit, or from FALL_TICKS after its death. Its velocity is in units a second. */
static inline MonsterKind monster_kind(aoe_id id) {
    return id % 128 == 5 ? MONSTER_OGRE : (MonsterKind)(id % 3);
}

/* It grows with the count, so that the crowd's density stays. */
aoe_bounds arena_bounds(uint32_t count);

/* The hero, the heart and the spells grow with the arena, but more slowly. This is 1 at
 * USUAL_MONSTERS. */
double arena_scale(const World *world);

#define HERO_RADIUS 22.0 /* these two at the scale 1 */
#define HEART_RADIUS 30.0

typedef struct {
    float radius;
    double speed;   /* in units a tick */
    double sway;    /* how far it turns from the straight way, as a share of its speed */
    uint8_t wounds; /* that one spell gives it in the first waves */
    uint32_t score;
} MonsterType;

const MonsterType *monster_type(aoe_id id);

/* The nearest point that is at least `margin` inside the arena. */
static inline Vector kept_in_arena(const World *world, Vector point, double margin) {
    const Box box = box_grown(box_of(world->bounds), -margin);
    return (Vector){clamped(point.x, box.min_x, box.max_x), clamped(point.y, box.min_y, box.max_y)};
}

/* Of the length 1. Where the two are the same, it is along +x. */
static inline Vector heading(Vector from, Vector to) {
    const Vector way = minus(to, from);
    const double length = length_of(way);
    return length > 0 ? times(way, 1 / length) : (Vector){1, 0};
}
