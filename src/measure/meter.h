/* Measures every detector on one world and one cast, a round at a time.
 *
 * One cast is too quick to time, and repeating it would train the branch predictor. So a sample is
 * the mean time of a batch of casts scattered near the real one. Each round has a new batch, and
 * all detectors get the same. */
#pragma once

#include "core/inspect.h"
#include "measure/batches.h"
#include "measure/samples.h"
#include "world/combat.h"
#include "world/workers.h"

/* A search for pairs that takes more comparisons than this is skipped. */
enum { MAX_PAIR_WORK = 30000000 };

/* With pairs, a "cast" is the whole search and its hits are pairs. In a town it is one tick of all
 * workers, and its hits are the buildings that their probes got back. */
typedef struct {
    bool is_counted;
    aoe_status status;
    bool disagrees; /* with brute force */
    uint64_t hits, comparisons, visited, bytes;
    Samples cast_us, build_us;
    Samples update_us; /* following one tick of motion */
    Samples frame_us;  /* the update, the cast, the zones and the barrage */
} Reading;

typedef struct {
    Reading of[MAX_DETECTORS];
} Readings;

typedef struct {
    Mode mode;
    float probe_radius;
    Tuning tuning;
    Cast cast;
    Combat combat;
    bool is_moving;
} Trial;

/* Whether samples of the two may be pooled: they differ at most in where the cast is aimed. */
bool trials_alike(const Trial *a, const Trial *b);

/* A zeroed Meter is ready for use. */
typedef struct {
    Stopwatch stopwatch;
    Tracker trackers[MAX_DETECTORS];
    Readings readings;
    uint32_t round;
    uint32_t turn;            /* detectors that have had theirs in this round, brute force first */
    LIST(aoe_entity) earlier; /* the entities one tick ago */
    World town;               /* a copy to step */
    uint64_t true_hash;       /* of brute force's answer in this round */
} Meter;

/* Measures detectors in turn until the round ends or `budget_us` is spent, and says whether it
 * ended. The world and the trial must stay the same throughout a round. If the job is cancelled,
 * the readings must be cleared. */
bool meter_run(Meter *meter, const World *world, const Trial *trial, double budget_us);

/* In a large world a round is slow to set up, and so takes several samples of the cast. */
uint32_t samples_a_round(const World *world, const Trial *trial);

/* Forgets all readings, and starts a new round. */
void meter_clear(Meter *meter);
void meter_free(Meter *meter);
