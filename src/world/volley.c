#include "world/volley.h"

#include "base/checkpoint.h"
#include "core/inspect.h"
#include "world/motion.h"

uint32_t volley_zones(const Volley *volley, const Cast *zones[MAX_ZONES]) {
    const Combat *combat = volley->combat;
    uint32_t count = 0;
    for (uint32_t i = 0; combat && i < combat->zone_count; i++)
        if (zone_is_live(&combat->zones[i], volley->tick))
            zones[count++] = &combat->zones[i].cast;
    return count;
}

Volley volley_of(const Combat *combat, uint32_t seed, uint32_t tick) {
    Volley volley = {.combat = combat, .barrage = combat->barrage, .seed = seed, .tick = tick};
    const Cast *zones[MAX_ZONES];
    volley.zone_count = volley_zones(&volley, zones);
    for (uint32_t i = 0; i < volley.zone_count; i++)
        volley.zone_hash = scramble(volley.zone_hash + cast_hash(zones[i]));
    return volley;
}

bool volleys_alike(const Volley *a, const Volley *b) {
    return a->zone_count == b->zone_count && a->zone_hash == b->zone_hash &&
           a->barrage == b->barrage && (a->barrage == 0 || a->seed == b->seed);
}

bool volleys_equal(const Volley *a, const Volley *b) {
    return volleys_alike(a, b) && (a->barrage == 0 || a->tick == b->tick);
}

static double drifted(Random *random, double low, double high, uint32_t tick) {
    const double start = random_between(random, 0, 2);
    const double place = fmod(start + tick * random_between(random, 0.0003, 0.002), 2);
    return low + (high - low) * fabs(place - 1);
}

aoe_point barrage_place(const Volley *volley, aoe_bounds bounds, uint32_t which) {
    Random random = random_stream(volley->seed, FOR_BARRAGE, which);
    const double x = drifted(&random, bounds.min_x, bounds.max_x, volley->tick);
    return point_of((Vector){x, drifted(&random, bounds.min_y, bounds.max_y, volley->tick)});
}

aoe_shape barrage_shape(const Volley *volley, const Cast *cast, aoe_bounds bounds, uint32_t which,
                        aoe_point *corners) {
    const Vector place = vector_of(barrage_place(volley, bounds, which));
    return cast_shifted(cast, minus(place, vector_of(cast_origin(cast))), corners);
}

typedef struct {
    const Tracker *tracker;
    VolleyCounts counts;
    uint64_t work;
    Impact *impacts; /* NULL if only the counts are wanted */
    uint32_t unseen; /* entities that no cast has compared yet */
} Runner;

static void note_event(void *context, const Event *event) {
    Runner *runner = context;
    if (event->kind == EVENT_MISS || event->kind == EVENT_HIT) {
        runner->unseen -= !runner->impacts[event->id].was_compared;
        runner->impacts[event->id].was_compared = true;
    } else if (event->kind == EVENT_BLOCKED) {
        runner->impacts[event->id].was_blocked = true;
    }
}

static aoe_result run_one(Runner *runner, const Cast *cast, aoe_shape shape) {
    aoe_index *index = runner->tracker->index;
    const Tracer tracer = {note_event, runner, false};
    /* Tracing slows a search, so it ends once it has nothing more to tell. */
    const bool is_traced = runner->impacts && (runner->unseen > 0 || runner->tracker->walls);
    VolleyCounts *counts = &runner->counts;
    aoe_result result;
    aoe_trace(index, is_traced ? &tracer : NULL);
    counts->status = run_cast(index, &shape, &result);
    aoe_trace(index, NULL);
    counts->hits += result.count;
    counts->comparisons += result.comparisons;
    counts->visited += result.visited;
    counts->sight_tests += result.sight_tests;
    counts->hash = scramble(counts->hash + hash_of_hits(&result, &shape));
    const uint32_t tests_each = (uint32_t)greater(corner_count(cast), 1);
    runner->work += result.comparisons * tests_each + result.visited + result.count;
    if (runner->work > MAX_STEP_WORK || !checkpoint())
        counts->status = AOE_ERROR_WORK;
    return result;
}

static void run_all(Runner *runner, const Volley *volley, const Cast *cast) {
    const Cast *zones[MAX_ZONES];
    const uint32_t zone_count = volley->zone_count > 0 ? volley_zones(volley, zones) : 0;
    for (uint32_t i = 0; i < zone_count && runner->counts.status == AOE_OK; i++) {
        const aoe_result result = run_one(runner, zones[i], cast_shape(zones[i]));
        for (uint32_t hit = 0; runner->impacts && hit < result.count; hit++)
            runner->impacts[result.hits[hit]].zone_hits++;
    }
    aoe_point corners[AOE_MAX_CORNERS];
    for (uint32_t i = 0; i < volley->barrage && runner->counts.status == AOE_OK; i++) {
        const aoe_result result =
            run_one(runner, cast, barrage_shape(volley, cast, runner->tracker->bounds, i, corners));
        for (uint32_t hit = 0; runner->impacts && hit < result.count; hit++)
            runner->impacts[result.hits[hit]].is_hit_by_barrage = true;
    }
}

VolleyCounts volley_count(const Volley *volley, const Cast *cast, const Tracker *tracker) {
    Runner runner = {.tracker = tracker};
    run_all(&runner, volley, cast);
    return runner.counts;
}

const VolleyRun *volley_run(const Volley *volley, const Cast *cast, Tracker *tracker,
                            const World *world) {
    const VolleyRun *kept = volley_kept(volley, cast, tracker);
    if (kept && kept->is_past_limit)
        return kept;
    free(tracker->volley_run);
    VolleyRun *run = allocate(1, sizeof *run + world->count * sizeof(Impact));
    tracker->volley_run = run;
    Runner runner = {.tracker = tracker, .impacts = run->impacts, .unseen = world->count};
    run_all(&runner, volley, cast);
    run->volley = *volley;
    run->cast = *cast;
    run->counts = runner.counts;
    run->is_past_limit = runner.work > MAX_STEP_WORK;
    return run;
}

const VolleyRun *volley_kept(const Volley *volley, const Cast *cast, const Tracker *tracker) {
    const VolleyRun *run = tracker->volley_run;
    const bool holds = run && (run->counts.status == AOE_OK || run->is_past_limit) &&
                       volleys_equal(&run->volley, volley) && cast_equal(&run->cast, cast);
    return holds ? run : NULL;
}
