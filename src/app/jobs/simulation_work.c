#include "app/jobs/simulation_work.h"

#include "app/jobs/recorder.h"
#include "base/checkpoint.h"

#include <string.h>

/* Detectors that are not drawn get this long in all, so that they do not hold up the picture. */
enum { COUNTING_US = 8000, TURNS_LEFT_OUT = 60 };

/* A window shows how late a frame is, but an export would only hang. */
#define LONGEST_FILMED_STEP_US 10e6

enum { QUICK_COMPARISONS = 500000 }; /* they take brute force about two milliseconds */

static void run_detector(SimulationWork *work, const Setup *setup, uint32_t detector,
                         QueryResult *result) {
    QueryRecord *record = &result->records[detector];
    Tracker *tracker = &work->trackers[detector];
    const Settings *settings = &setup->settings;
    const World *world = &setup->world;
    const Recorder *recorder = mode_of(settings)->recorder;
    record->edition = world->edition;
    record->serial = ++work->last_serial;
    record->mode = settings->mode;
    record->info = tuned_info(detector, &settings->index_options);
    record->keeps_log = is_replaying(settings) && !result->is_question;
    record->operation = operation_of(settings);
    record->focus = work->request.focus;
    record->status = tracker_open(tracker, detector, settings->index_options, world->bounds);
    if (record->status == AOE_OK && is_search(record->operation))
        record->status = tracker_follow(tracker, world);
    /* Only now, so that the marks are still in the cache when the search sets them. */
    record_clear(record, recorder->count_marks(world), MARK_UNSEEN);
    if (record->status == AOE_OK && !is_search(record->operation)) {
        if (!result->is_question)
            log_change(record, tracker, setup, work->request.pointing);
        return;
    }
    if (record->status != AOE_OK)
        return;
    aoe_index *index = recorder->record(
        &(Recording){record, tracker, setup, work->request.pointing, result->is_question});
    if (record->status == AOE_OK && has_diagram(settings))
        outline_make(&record->outline, index,
                     (OutlineRequest){form_of(record->info)->outline, &record->tallies,
                                      &record->pointed.trail, false});
}

static void note_move(void *data, const Event *event) {
    SimulationWork *work = data;
    if (event->id == work->request.held)
        work->result.move_cases |= ON(event->kind);
}

/* Moves the held entity in the chosen detector alone, to see which case that is. */
static void watch_move(SimulationWork *work) {
    const World *world = &work->given.world;
    const Tracker *tracker = &work->trackers[work->given.settings.detector];
    const aoe_id held = work->request.held;
    if (!detector_info(tracker->detector)->code[OPERATION_MOVE] || !tracker->is_filled ||
        tracker->edition != world->edition || held >= world->count)
        return;
    const Tracer tracer = {note_move, work, false};
    aoe_trace(tracker->index, &tracer);
    (void)aoe_move(tracker->index, held, world->entities[held]);
    aoe_trace(tracker->index, NULL);
}

static aoe_status step_world(SimulationWork *work) {
    const Request *request = &work->request;
    Setup *setup = &work->stepped;
    setup->settings = work->given.settings;
    world_copy(&setup->world, &work->given.world);
    const uint32_t detector = setup->settings.detector;
    Tracker *tracker = &work->trackers[detector];
    aoe_status status =
        tracker_open(tracker, detector, setup->settings.index_options, setup->world.bounds);
    tracker->cost = (IndexCost){0};
    if (status == AOE_OK && request->strike_count > 0)
        status = tracker_follow(tracker, &setup->world);
    const ModeType *mode = mode_of(&setup->settings);
    for (uint32_t i = 0; mode->strike && i < request->strike_count && status == AOE_OK; i++)
        status = mode->strike(&setup->world, tracker->index, &request->strikes[i]);
    for (uint32_t i = 0; i < work->ticks && status == AOE_OK; i++)
        status = setup_step(setup, tracker);
    work->step_cost = tracker->cost;
    if (request->is_holding && request->held < setup->world.count)
        setup->world.entities[request->held] = work->given.world.entities[request->held];
    return status;
}

/* A drawn search has its counts already: they come from the run that left the marks. */
static Counts counts_of_marks(const SimulationWork *work, uint32_t detector) {
    const QueryRecord *record = &work->result.records[detector];
    const Recorder *recorder = mode_of(&work->given.settings)->recorder;
    if (record->edition == 0 || !is_search(record->operation) || !recorder->counts)
        return (Counts){0};
    return recorder->counts(record, &work->result.query);
}

static void count_unmarked(SimulationWork *work, const Setup *setup, uint32_t detector) {
    Tracker *tracker = &work->trackers[detector];
    if (work->turns_left_out[detector] > 0 && !work->request.awaits_counts) {
        work->turns_left_out[detector]--;
        return;
    }
    if (tracker_open(tracker, detector, setup->settings.index_options, setup->world.bounds) !=
        AOE_OK)
        return;
    const Counts counts = count_query(tracker, &setup->world, &work->result.query);
    if (counts.status == AOE_OK || checkpoint())
        work->result.counts[detector] = counts;
    else
        work->turns_left_out[detector] = TURNS_LEFT_OUT;
}

/* Of the first detector of the library that has answered, or NULL. A student's program needs brute
 * force's own answer to be checked by. */
static const Counts *trusted_counts(const SimulationWork *work, const Setup *setup) {
    const Counts *counts = work->result.counts;
    if (detector_info(setup->settings.detector)->is_separate)
        return NULL;
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (counts[detector].query.edition != 0 && counts[detector].status == AOE_OK &&
            !detector_info(detector)->is_separate)
            return &counts[detector];
    return NULL;
}

/* Brute force's answer is that of any detector of the library, and the meter checks that. So where
 * a run would be long, and the number of entities decides its comparisons, none is needed.
 * Elsewhere the counts are zeroed. */
static Counts deduced_brute_counts(const SimulationWork *work, const Setup *setup) {
    const Workload *workload = work->result.query.workload;
    const Counts *other = trusted_counts(work, setup);
    if (!workload->brute_comparisons || work->request.awaits_counts || !other)
        return (Counts){0};
    const uint64_t comparisons = workload->brute_comparisons(&work->result.query, &setup->world);
    if (comparisons <= QUICK_COMPARISONS || comparisons > MAX_PAIR_WORK)
        return (Counts){0};
    return (Counts){.query = other->query,
                    .hits = other->hits,
                    .comparisons = comparisons,
                    .hash = other->hash};
}

static void count_all(SimulationWork *work, const Setup *setup, uint32_t counted) {
    Counts *counts = work->result.counts;
    const uint32_t reference = reference_detector();
    limit_work(work->request.awaits_counts ? INFINITY : COUNTING_US);
    for (uint32_t detector = detector_count(); detector-- > 0;) {
        counts[detector] = counts_of_marks(work, detector);
        if (detector != reference && counted >> detector & 1 &&
            counts[detector].query.edition == 0 && checkpoint())
            count_unmarked(work, setup, detector);
    }
    /* Brute force comes last, because it is the likeliest to use up the time. */
    const bool lacks_reference = counts[reference].query.edition == 0;
    const Counts deduced = lacks_reference ? deduced_brute_counts(work, setup) : (Counts){0};
    if (lacks_reference && deduced.query.edition == 0 && counted >> reference & 1 && checkpoint())
        count_unmarked(work, setup, reference);
    limit_work(INFINITY);
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        counts_check(&counts[detector], &counts[reference]);
        work->result.records[detector].disagrees = counts[detector].disagrees;
    }
    if (deduced.query.edition != 0) /* only now, since it is no check of the others */
        counts[reference] = deduced;
}

void simulate(void *data) {
    SimulationWork *work = data;
    work->result.move_cases = 0;
    if (work->request.is_holding)
        watch_move(work);
    limit_work(work->request.awaits_counts ? LONGEST_FILMED_STEP_US : INFINITY);
    work->result.step_status = changes_world(work) ? step_world(work) : AOE_OK;
    limit_work(INFINITY);
    const Setup *setup = changes_world(work) ? &work->stepped : &work->given;
    if (work->result.query.edition != setup->world.edition ||
        work->result.query.workload != mode_of(&setup->settings)->workload)
        memset(work->turns_left_out, 0, sizeof work->turns_left_out);
    work->result.query = query_of(setup);
    work->question.query = work->result.query;
    const bool is_small = setup->world.count <= SMALL_COUNT;
    const uint32_t shown = shown_detectors(&setup->settings);
    const bool may_count =
        !plan_of(&setup->settings).times_frames && (is_small || work->request.awaits_counts);
    const uint32_t counted = may_count ? work->request.counted | 1U << reference_detector() : 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        work->result.records[detector].edition = 0;
        work->question.records[detector].edition = 0;
        if (!is_small && !((shown | counted) >> detector & 1)) {
            tracker_close(&work->trackers[detector]);
            record_free(&work->result.records[detector]);
            record_free(&work->question.records[detector]);
        }
    }
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        if (shown >> detector & 1 && work->request.hides_answer && checkpoint())
            run_detector(work, setup, detector, &work->question);
        if (shown >> detector & 1 && checkpoint())
            run_detector(work, setup, detector, &work->result);
    }
    count_all(work, setup, counted);
}
