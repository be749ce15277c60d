#include "cli/check_command.h"

#include "student/student_program.h"

#define PATIENCE_SECONDS 0.5 /* for a detector that is linked into this program */
#define SHRINK_SECONDS 9.0

/* What comes back from the process in which a detector is tried. */
typedef struct {
    Fault fault;
    aoe_id entity;
    aoe_status status; /* with which the detector gave up */
    uint64_t comparisons;
} Attempt;

static aoe_status answer(const Setup *setup, uint32_t detector, Tracker *tracker,
                         aoe_result *result) {
    const aoe_shape shape = cast_shape(&setup->settings.cast);
    const aoe_status status = setup_track(setup, detector, tracker);
    return status == AOE_OK ? run_cast(tracker->index, &shape, result) : status;
}

static uint32_t times_in(const aoe_result *result, aoe_id id) {
    uint32_t times = 0;
    for (uint32_t i = 0; i < result->count; i++)
        times += result->hits[i] == id;
    return times;
}

static Attempt difference(const Setup *setup, const aoe_result *given, const aoe_result *truth) {
    for (aoe_id id = 0; id < setup->world.count; id++)
        if (times_in(given, id) > 1)
            return (Attempt){.fault = FAULT_REPEATS, .entity = id};
    for (aoe_id id = 0; id < setup->world.count; id++)
        if (times_in(given, id) != times_in(truth, id))
            return (Attempt){.fault = times_in(truth, id) ? FAULT_MISSES : FAULT_INVENTS,
                             .entity = id};
    if (given->count != truth->count)
        return (Attempt){.fault = FAULT_INVENTS, .entity = NO_ID};
    for (uint32_t i = 0; has_own_order(&setup->settings.cast.shape) && i < truth->count; i++)
        if (given->hits[i] != truth->hits[i])
            return (Attempt){.fault = FAULT_REORDERS, .entity = truth->hits[i]};
    return (Attempt){.fault = FAULT_NONE, .entity = NO_ID};
}

static void try_detector(const void *context, void *result) {
    const Setup *setup = context;
    Tracker reference = {0};
    Tracker own = {0};
    aoe_result truth = {0};
    aoe_result given = {0};
    aoe_status status = answer(setup, reference_detector(), &reference, &truth);
    if (status == AOE_OK)
        status = answer(setup, setup->settings.detector, &own, &given);
    Attempt *attempt = result;
    *attempt = status == AOE_OK ? difference(setup, &given, &truth)
                                : (Attempt){FAULT_GIVES_UP, NO_ID, status, 0};
    attempt->comparisons = given.comparisons;
    tracker_close(&own);
    tracker_close(&reference);
}

static Label words_for(const World *world, Attempt attempt) {
    const Label name =
        attempt.entity < world->count ? entity_name(world, attempt.entity) : label("an id");
    switch (attempt.fault) {
    case FAULT_NONE:
        return label("%s", "");
    case FAULT_MISSES:
        return label("misses %s, which brute force hits", name.text);
    case FAULT_INVENTS:
        return label("hits %s, which brute force does not", name.text);
    case FAULT_REPEATS:
        return label("hits %s more than once", name.text);
    case FAULT_REORDERS:
        return label("has %s at the wrong place in its order", name.text);
    case FAULT_GIVES_UP:
        return label("gives up: %s", aoe_status_text(attempt.status));
    case FAULT_CRASHES:
        return label("crashes");
    default:
        return label("does not come to an end");
    }
}

static Mismatch mismatch_of_failure(void) {
    static const Fault faults[] = {[FAILURE_NONE] = FAULT_GIVES_UP,
                                   [FAILURE_START] = FAULT_CANNOT_START,
                                   [FAILURE_COMPILE] = FAULT_DOES_NOT_COMPILE,
                                   [FAILURE_EARLY_END] = FAULT_CRASHES,
                                   [FAILURE_READS_INPUT] = FAULT_READS_INPUT,
                                   [FAILURE_SILENCE] = FAULT_NEVER_ENDS,
                                   [FAILURE_BAD_REPLY] = FAULT_BAD_REPLY,
                                   [FAILURE_REPEAT] = FAULT_REPEATS};
    const Failure failure = student_program_failure();
    return (Mismatch){faults[failure.kind],
                      failure.kind == FAILURE_REPEAT ? failure.repeated : NO_ID, 0, failure.words};
}

Mismatch find_mismatch(const Setup *setup) {
    Attempt attempt = {0};
    if (detector_info(setup->settings.detector)->is_separate) {
        try_detector(setup, &attempt);
        if (attempt.status == AOE_ERROR_WORK)
            return mismatch_of_failure();
    } else {
        const ChildStatus status =
            run_in_subprocess(try_detector, setup, &attempt, sizeof attempt, PATIENCE_SECONDS);
        if (status != CHILD_FINISHED)
            attempt = (Attempt){.fault = status == CHILD_CRASHED ? FAULT_CRASHES : FAULT_NEVER_ENDS,
                                .entity = NO_ID};
    }
    Mismatch mismatch = {attempt.fault, attempt.entity, attempt.comparisons, {""}};
    error_set(&mismatch.words, "%s", words_for(&setup->world, attempt).text);
    return mismatch;
}

typedef struct {
    const CheckPlan *plan;
    uint32_t first;
} BatchOrder;

static void try_worlds(const void *context, void *result) {
    const BatchOrder *order = context;
    Batch *batch = result;
    for (uint32_t i = 0; i < BATCH_WORLDS; i++) {
        Setup setup;
        Attempt attempt;
        (void)make_check_world(&setup, order->first + i, order->plan);
        try_detector(&setup, &attempt);
        batch->faults[i] = attempt.fault;
        batch->comparisons[i] = attempt.comparisons;
        setup_free(&setup);
    }
}

Batch try_batch(const CheckPlan *plan, uint32_t first) {
    Batch batch = {0};
    if (detector_info(plan->detector)->is_separate)
        return batch;
    const ChildStatus status = run_in_subprocess(try_worlds, &(BatchOrder){plan, first}, &batch,
                                                 sizeof batch, PATIENCE_SECONDS);
    batch.is_finished = status == CHILD_FINISHED;
    return batch;
}

static World without(const World *world, aoe_id first, uint32_t count) {
    World rest = {.bounds = world->bounds, .is_custom = true};
    if (world->heights)
        heights_begin(&rest.heights);
    for (aoe_id id = 0; id < world->count; id++) {
        if (id >= first && id - first < count)
            continue;
        (void)world_add_at_height(&rest, world->entities[id], height_of_entity(world, id));
    }
    if (world->heights)
        world_fit_heights(&rest);
    world_edited(&rest);
    return rest;
}

/* A crash at another line is another fault. */
static bool is_same_fault(const Mismatch *a, const Mismatch *b) {
    return a->fault == b->fault &&
           (a->fault != FAULT_CRASHES || strcmp(a->words.text, b->words.text) == 0);
}

/* Drops halves of the entities, then quarters and so on, down to single ones. */
Mismatch shrink_world(Setup *setup, Mismatch mismatch) {
    const double deadline_us = clock_us() + SHRINK_SECONDS * 1e6;
    for (uint32_t run = (setup->world.count + 1) / 2; run > 0;) {
        const uint32_t count_before = setup->world.count;
        for (aoe_id first = 0; first < setup->world.count && clock_us() < deadline_us;) {
            World whole = setup->world;
            setup->world = without(&whole, first, run);
            const Mismatch smaller = find_mismatch(setup);
            if (is_same_fault(&smaller, &mismatch)) {
                mismatch = smaller;
                world_free(&whole);
            } else {
                world_free(&setup->world);
                setup->world = whole;
                first += run;
            }
        }
        if (run > 1 || setup->world.count == count_before)
            run /= 2;
    }
    return mismatch;
}
