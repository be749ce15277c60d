/* Casts that hurt: clicks, lingering zones and the barrage. The dead stay in the world, and in its
 * indexes, until they respawn. */
#pragma once

#include "world/aim.h"
#include "world/tracker.h"

enum { MAX_ZONES = 8, ZONE_TICKS = 480, MAX_BARRAGE = 1000 };

typedef struct {
    Cast cast;
    uint32_t until; /* the tick at which it is gone; 0 for never */
} Zone;

typedef struct {
    bool damages;
    uint32_t barrage; /* copies of the player's cast, every tick, all over the world */
    uint32_t zone_count;
    Zone zones[MAX_ZONES];
} Combat;

static inline bool zone_is_live(const Zone *zone, uint32_t tick) {
    return zone->until == 0 || zone->until > tick;
}

static inline bool is_dead(Vitals vitals) {
    return vitals.wounds >= FULL_HEALTH;
}

bool is_flashing(Vitals vitals);

void combat_drop_spent_zones(Combat *combat, const World *world);

/* The oldest zone makes way when there are too many. */
void combat_add_zone(Combat *combat, const World *world, const Cast *cast);

/* Whether ticks would change anything. */
bool combat_is_live(const Combat *combat, const World *world);

/* `index` must be up to date. */
aoe_status combat_strike(World *world, aoe_index *index, const Cast *cast);

/* Runs this tick's zones and barrage on an open tracker, whether or not they do damage. */
aoe_status combat_step(World *world, Tracker *tracker, const Combat *combat, const Cast *cast,
                       uint32_t seed);

/* Heals, and respawns: where the generator puts them, or in a custom world on the spot. */
void combat_recover(World *world, const Generator *generator);
