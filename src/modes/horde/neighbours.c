#include "modes/horde/neighbours.h"

#include "base/checkpoint.h"
#include "world/motion.h"

/* Reading the clock takes about as long as a query, so it is read round a batch of them. */
enum { BATCH = 128 };

typedef struct {
    LIST(aoe_id) ids;
    uint32_t starts[BATCH + 1]; /* of each monster's answer in `ids` */
} Answers;

static aoe_status ask_batch(Tracker *tracker, const aoe_entity *monsters, uint32_t count,
                            Answers *answers) {
    const double start_us = tracker_clock_us(tracker);
    aoe_status status = AOE_OK;
    for (uint32_t i = 0; i < count && status == AOE_OK; i++) {
        const aoe_shape circle = neighbourhood(monsters[i]);
        aoe_result found;
        status = aoe_query(tracker->index, &circle, &found);
        tracker->cost.comparisons += found.comparisons;
        answers->starts[i + 1] = answers->starts[i] + found.count;
        LIST_RESERVE(answers->ids, answers->starts[i + 1] + 1);
        copy_array(answers->ids.at + answers->starts[i], found.hits, found.count, sizeof(aoe_id));
    }
    tracker->cost.us += tracker_clock_us(tracker) - start_us;
    return status;
}

static bool is_brute_forces_answer(aoe_index *brute_force, aoe_entity monster,
                                   const aoe_result *answer) {
    const aoe_shape circle = neighbourhood(monster);
    aoe_result expected;
    return aoe_query(brute_force, &circle, &expected) != AOE_OK ||
           hash_of_hits(&expected, &circle) == hash_of_hits(answer, &circle);
}

/* Answers are checked as far as the detector's lesson asks. In a large crowd they take turns. */
aoe_status ask_neighbours(Tracker *tracker, const World *world, NeighbourCallback callback,
                          void *context) {
    Answers answers = {0};
    Tracker checker = {0};
    aoe_status status = AOE_OK;
    const uint32_t allowed = detector_info(tracker->detector)->checking_work;
    const uint64_t stride = allowed > 0 ? 1 + (uint64_t)world->count * world->count / allowed : 1;
    if (allowed > 0)
        status =
            tracker_open(&checker, reference_detector(), tracker->index_options, world->bounds);
    if (checker.index)
        status = tracker_build(&checker, world);
    for (aoe_id first = 0; first < world->count && status == AOE_OK; first += BATCH) {
        const uint32_t count = (uint32_t)lesser(world->count - first, BATCH);
        status = checkpoint() ? ask_batch(tracker, world->entities + first, count, &answers)
                              : AOE_ERROR_WORK;
        for (uint32_t i = 0; i < count && status == AOE_OK; i++) {
            const aoe_result answer = {.hits = answers.ids.at + answers.starts[i],
                                       .count = answers.starts[i + 1] - answers.starts[i]};
            const bool is_checked = checker.index && (first + i + world->tick) % stride == 0;
            if (is_checked &&
                !is_brute_forces_answer(checker.index, world->entities[first + i], &answer))
                tracker->cost.was_wrong = true;
            callback(context, first + i, answer.hits, answer.count);
        }
    }
    tracker_close(&checker);
    free(answers.ids.at);
    return status;
}

/* ---- As a workload ---- */

static void count_neighbours(Counts *counts, Tracker *tracker, const World *world) {
    for (aoe_id id = 0; id < world->count && counts->status == AOE_OK; id++) {
        const aoe_shape circle = neighbourhood(world->entities[id]);
        aoe_result found;
        counts->status = aoe_query(tracker->index, &circle, &found);
        counts->hits += found.count - (found.count > 0); /* it finds itself too */
        counts->comparisons += found.comparisons;
        counts->visited += found.visited;
        counts->hash = scramble(counts->hash) + hash_of_hits(&found, &circle);
        if (counts->comparisons > MAX_STEP_WORK || (id % BATCH == 0 && !checkpoint()))
            counts->status = AOE_ERROR_WORK;
    }
}

static uint64_t everyone_with_everyone(const QuerySpec *query, const World *world) {
    (void)query;
    return (uint64_t)world->count * world->count;
}

typedef struct {
    Tracker *tracker;
    const World *world;
} Asking;

static aoe_status run_frames(void *context, uint32_t count) {
    const Asking *asking = context;
    Counts counts = {0};
    for (uint32_t i = 0; i < count && counts.status == AOE_OK; i++) {
        counts = (Counts){0};
        count_neighbours(&counts, asking->tracker, asking->world);
    }
    return counts.status;
}

static aoe_status time_neighbours(const Sampling *sampling, QueryTimes *times) {
    Asking asking = {sampling->tracker, sampling->world};
    const Batch batch = {NULL, run_frames, &asking, 1, sampling->expected_us};
    return time_batch(&sampling->stopwatch->timer, &batch, &times->query_us);
}

const Workload neighbour_workload = {.count = count_neighbours,
                                     .brute_comparisons = everyone_with_everyone,
                                     .time = time_neighbours,
                                     .time_updates = time_updates,
                                     .samples_in_large_world = 1};
