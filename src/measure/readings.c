#include "measure/readings.h"

#include "measure/workload.h"

#include <string.h>

enum { SETTLED_SAMPLES = 12 };

#define MOST_DRIFT 0.1

double neighbourhood_of(const Cast *cast, const World *world) {
    return cast_radius(cast, world_side(world) / 6) / 10;
}

bool builds_hold(const Readings *readings, const TimingSpec *spec) {
    const QuerySpec *then = &readings->spec.query;
    const QuerySpec *now = &spec->query;
    return then->edition == now->edition && then->workload == now->workload &&
           index_options_equal(then->index_options, now->index_options) &&
           readings->spec.is_moving == spec->is_moving && readings->spec.flocks == spec->flocks;
}

static double distance_between(aoe_point a, aoe_point b) {
    return length_of(minus(vector_of(a), vector_of(b)));
}

static double distance_moved(const Cast *from, const Cast *to) {
    const double lift = fabs((double)from->z - to->z);
    return lift + greater(distance_between(cast_origin(from), cast_origin(to)),
                          distance_between(cast_target(from), cast_target(to)));
}

bool casts_hold(const Readings *readings, const TimingSpec *spec) {
    const TimingSpec *then = &readings->spec;
    return builds_hold(readings, spec) && same_parameters(&then->query, &spec->query) &&
           casts_alike(&then->query.cast, &spec->query.cast) &&
           distance_moved(&then->query.cast, &spec->query.cast) <= 2 * readings->neighbourhood &&
           volleys_alike(&then->query.volley, &spec->query.volley);
}

static double work_of(const Counts *counts) {
    return (double)(counts->comparisons + counts->visited + counts->hits);
}

/* The square roots allow for chance, by which a few entities wander in and out, and a few casts of
 * a barrage drift onto a crowd. */
bool has_drifted(const Reading *reading, const Counts *now) {
    const QuerySpec *then = &reading->counts.query;
    const bool has_moved =
        then->revision != now->query.revision || !volleys_equal(&then->volley, &now->query.volley);
    const double work = work_of(&reading->counts);
    const uint32_t barrage = then->volley.barrage;
    const double chance = sqrt(work) + (barrage > 0 ? work / sqrt(barrage) : 0);
    return has_moved && fabs(work_of(now) - work) > MOST_DRIFT * work + 3 * chance;
}

void forget_what_does_not_hold(Readings *readings, const TimingSpec *spec) {
    if (!builds_hold(readings, spec))
        memset(readings->of, 0, sizeof readings->of);
    if (casts_hold(readings, spec))
        return;
    for (Reading *reading = readings->of; reading < readings->of + MAX_DETECTORS; reading++) {
        reading->status = AOE_OK;
        reading->cast_us.count = 0;
        reading->frame_us.count = 0;
    }
}

bool has_settled(const Samples *times) {
    return times->count >= SETTLED_SAMPLES && is_steady(estimate_of(times));
}

/* Without a clock for the thread, the time that is lost shows in the samples instead. Brute force's
 * are used, because its work is the same in every batch. */
MachineLoad machine_load(const Readings *readings) {
    const Samples *reference = &readings->of[reference_detector()].cast_us;
    const bool has_enough = reference->count >= SETTLED_SAMPLES;
    const double unseen = has_enough ? samples_mean(reference) / estimate_of(reference).value : 1;
    if (readings->slowdown.count < SETTLED_SAMPLES ||
        samples_mean(&readings->slowdown) * unseen < BUSY_SLOWDOWN)
        return MACHINE_QUIET;
    uint32_t sampled = 0;
    uint32_t settled = 0;
    for (const Reading *reading = readings->of; reading < readings->of + MAX_DETECTORS; reading++) {
        sampled += reading->cast_us.count >= SETTLED_SAMPLES;
        settled += has_settled(&reading->cast_us);
    }
    return 2 * settled < sampled ? MACHINE_TOO_BUSY : MACHINE_BUSY;
}

bool has_updates(const TimingSpec *spec) {
    return spec->is_moving && spec->query.workload->time_updates;
}

QuerySpec timed_query(const TimingSpec *spec) {
    QuerySpec query = spec->query;
    query.volley.combat = query.volley.combat ? &spec->combat : NULL;
    return query;
}
