/* The times that the meter has taken, and what they are times of. */
#pragma once

#include "measure/counts.h"
#include "measure/estimate.h"
#include "world/combat.h"

/* What is timed: the query, and the rest of a frame's work. */
typedef struct {
    QuerySpec query;
    Combat combat; /* a copy of the volley's, which a job can keep */
    bool is_moving;
    bool flocks;       /* so each entity asks for its neighbours too */
    uint32_t left_out; /* a bit for each detector that need not be timed */
} TimingSpec;

/* The query, ready to be run for as long as the spec lasts. */
QuerySpec timed_query(const TimingSpec *spec);

/* Whether the index must follow moving entities, apart from the query. */
bool has_updates(const TimingSpec *spec);

/* The size of the cast's neighbourhood, in which timed casts are scattered. */
double neighbourhood_of(const Cast *cast, const World *world);

/* A "cast" is the workload's query, whatever that is. */
typedef struct {
    aoe_status status;
    uint64_t bytes;      /* 0 until it is measured */
    Counts counts;       /* of the query, in the world of the first of these samples */
    uint32_t build_tick; /* of the world whose build was last timed */
    Samples cast_us, build_us;
    Samples update_us; /* following one tick of motion */
    Samples frame_us;  /* the update, the cast, the zones, the barrage and a flock's queries */
} Reading;

/* Zeroed Readings hold for no spec. */
typedef struct {
    TimingSpec spec;      /* as it was when the first cast was timed */
    double neighbourhood; /* of its cast */
    Reading of[MAX_DETECTORS];
    Samples slowdown; /* of each round: the time that passed, over the time that the meter ran */
} Readings;

/* Whether the times of builds and updates, and the memory, hold for the spec. */
bool builds_hold(const Readings *readings, const TimingSpec *spec);

/* Whether all times hold for it. The cast may have moved a little, and the entities any way. */
bool casts_hold(const Readings *readings, const TimingSpec *spec);

/* Whether moving entities have since made the query clearly more work, or less. */
bool has_drifted(const Reading *reading, const Counts *now);

/* A slow build is timed again after so many ticks, and its time holds for twice as many. */
enum { TICKS_A_BUILD = 120 };

void forget_what_does_not_hold(Readings *readings, const TimingSpec *spec);

/* Whether there are enough samples of a cast or a frame, and they agree. */
bool has_settled(const Samples *times);

/* On a busy machine, work takes at least this many times as long as it runs. */
#define BUSY_SLOWDOWN 1.7

typedef enum { MACHINE_QUIET, MACHINE_BUSY, MACHINE_TOO_BUSY } MachineLoad;

/* How much other programs got in the way. On a machine that is too busy, most times are unsettled.
 */
MachineLoad machine_load(const Readings *readings);
