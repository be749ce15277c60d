/* A volley is all that is cast in one tick beside the player's own cast: each live zone, and each
 * cast of the barrage. */
#pragma once

#include "world/combat.h"

/* A zeroed Volley is empty. Only running one reads `combat`, which is borrowed, so a copy that
 * outlives it can still be compared. */
typedef struct {
    const Combat *combat;
    uint32_t zone_count; /* of those that are live */
    uint64_t zone_hash;  /* of their shapes */
    uint32_t barrage, seed, tick;
} Volley;

Volley volley_of(const Combat *combat, uint32_t seed, uint32_t tick);

static inline uint32_t volley_size(const Volley *volley) {
    return volley->zone_count + volley->barrage;
}

/* Whether the two differ at most in how far the barrage has drifted. */
bool volleys_alike(const Volley *a, const Volley *b);
bool volleys_equal(const Volley *a, const Volley *b);

/* Lists the live zones' casts, and returns their number. */
uint32_t volley_zones(const Volley *volley, const Cast *zones[MAX_ZONES]);

/* Cast number `which` of the barrage is a copy of the player's that drifts across the world. */
aoe_point barrage_place(const Volley *volley, aoe_bounds bounds, uint32_t which);

/* That copy. A polygon's corners go into `corners`. */
aoe_shape barrage_shape(const Volley *volley, const Cast *cast, aoe_bounds bounds, uint32_t which,
                        aoe_point *corners);

/* Sums over a volley's casts. The status is AOE_ERROR_WORK past MAX_STEP_WORK, towards which a
 * comparison with a polygon counts once for each corner. */
typedef struct {
    aoe_status status;
    uint64_t hits, comparisons, visited, sight_tests;
    uint64_t hash; /* of the answers; 0 for an empty volley */
} VolleyCounts;

/* What a volley did to one entity. */
typedef struct {
    uint8_t zone_hits;
    bool is_hit_by_barrage, was_compared, was_blocked;
} Impact;

typedef struct VolleyRun {
    Volley volley;
    Cast cast;
    VolleyCounts counts;
    bool is_past_limit; /* as opposed to cancelled */
    Impact impacts[];   /* by id */
} VolleyRun;

/* These run every cast on a tracker that is up to date. `cast` is the player's. */
VolleyCounts volley_count(const Volley *volley, const Cast *cast, const Tracker *tracker);

/* The tracker keeps the run until its index changes, or until the next. One that was past the limit
 * is not tried again. */
const VolleyRun *volley_run(const Volley *volley, const Cast *cast, Tracker *tracker,
                            const World *world);

/* The tracker's run if it is of this volley, and whole or past the limit, or else NULL. */
const VolleyRun *volley_kept(const Volley *volley, const Cast *cast, const Tracker *tracker);
