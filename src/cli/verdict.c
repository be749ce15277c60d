/* Trying one detector on all of the check's worlds. */
#include "cli/check_command.h"

#include "student/student_program.h"

/* A detector that makes more than this share of brute force's comparisons is little better. */
#define MOST_GOOD_WORK 0.5

const FaultInfo *fault_info(Fault fault) {
    static const FaultInfo faults[FAULTS] = {
        [FAULT_NONE] = {"right", false, false},
        [FAULT_MISSES] = {"wrong", true, false},
        [FAULT_INVENTS] = {"wrong", true, false},
        [FAULT_REPEATS] = {"wrong", true, true},
        [FAULT_REORDERS] = {"wrong", true, false},
        [FAULT_GIVES_UP] = {"gives up", true, true},
        [FAULT_CRASHES] = {"crashes", true, true},
        [FAULT_NEVER_ENDS] = {"never ends", true, true},
        [FAULT_BAD_REPLY] = {"bad reply", true, true},
        [FAULT_READS_INPUT] = {"reads standard input", false, true},
        [FAULT_DOES_NOT_COMPILE] = {"does not compile", false, true},
        [FAULT_CANNOT_START] = {"not checked", false, true},
        [FAULT_TOO_SLOW] = {"too slow", false, true}};
    return &faults[fault];
}

bool saves_little_work(const Verdict *verdict) {
    return verdict->work > MOST_GOOD_WORK;
}

bool has_timing_note(const Verdict *verdict) {
    return verdict->growth.is_scan || verdict->growth.failed_among > 0;
}

typedef struct {
    const char *name;
    double credit;
} Grade;

static Grade grade_of(const Verdict *verdict) {
    enum { RIGHT, SAVES_LITTLE, SCANS };
    static const Grade grades[] = {[RIGHT] = {"right", 1},
                                   [SAVES_LITTLE] = {"right but saves little", 0.25},
                                   [SCANS] = {"right but scans everyone", 0.25}};
    const Fault fault = verdict->mismatch.fault;
    if (fault != FAULT_NONE)
        return (Grade){fault_info(fault)->verdict, 0};
    if (saves_little_work(verdict))
        return grades[SAVES_LITTLE];
    return grades[verdict->growth.is_scan ? SCANS : RIGHT];
}

const char *verdict_name(const Verdict *verdict) {
    return grade_of(verdict).name;
}

double verdict_credit(const Verdict *verdict) {
    return grade_of(verdict).credit;
}

/* Makes the scene point at the entity. A detector that would take the window down with it is left
 * for brute force. */
static void annotate_scene(Verdict *verdict) {
    const Mismatch *mismatch = &verdict->mismatch;
    Settings *settings = &verdict->scene.setup.settings;
    const DetectorInfo *info = detector_info(settings->detector);
    const bool is_about_entity = mismatch->entity != NO_ID;
    (void)snprintf(settings->words.title, sizeof settings->words.title, "%.40s %.110s", info->title,
                   fault_info(mismatch->fault)->ends_trying ? "fails on this world"
                                                            : mismatch->words.text);
    (void)snprintf(settings->words.caption, sizeof settings->words.caption,
                   "The check found this in a test of %s, and took away all that does not matter.",
                   verdict->world_kind);
    settings->combat.damages = false;
    settings->compared = 1U << reference_detector();
    settings->explains = is_about_entity;
    settings->entity = is_about_entity ? mismatch->entity : 0;
    const bool is_fatal = mismatch->fault == FAULT_CRASHES || mismatch->fault == FAULT_NEVER_ENDS;
    if (is_fatal && !info->is_separate)
        settings->detector = reference_detector();
}

static Mismatch out_of_time(const CheckPlan *plan, uint32_t worlds) {
    Mismatch mismatch = {.fault = FAULT_TOO_SLOW, .entity = NO_ID};
    error_set(&mismatch.words, "got through only %s in the limit of %g s",
              counted(worlds, "world", "worlds").text, plan->limit_seconds);
    return mismatch;
}

/* Only the first fault is kept. What the program prints after it would bury that fault's output. */
static void note_fault(Verdict *verdict, const Mismatch *mismatch, Setup *setup, const char *kind) {
    if (verdict->failed++ > 0)
        return;
    verdict->mismatch = *mismatch;
    verdict->world_kind = kind;
    verdict->scene.setup = *setup;
    setup->world = (World){0};
    student_program_set_quiet(true);
}

/* Only the first fault is described, so only that one needs a second look. */
static Mismatch mismatch_in(const Setup *setup, const Batch *batch, uint32_t place, bool is_first) {
    if (!batch->is_finished || (batch->faults[place] != FAULT_NONE && is_first))
        return find_mismatch(setup);
    return (Mismatch){
        .fault = batch->faults[place], .entity = NO_ID, .comparisons = batch->comparisons[place]};
}

/* A program's comparisons are only what it reports, so its time is asked too. */
static void judge_growth(const CheckPlan *plan, Verdict *verdict) {
    student_program_set_quiet(true);
    const Growth growth = measure_growth(plan);
    verdict->growth = growth;
    if (growth.is_scan)
        error_set(&verdict->mismatch.words,
                  "takes %s times as long for the same casts among %s entities as among %d, "
                  "although the added ones are far away. So its search walks over every entity or "
                  "every cell, and should visit only those near the cast",
                  grouped((uint64_t)growth.factor).text, grouped(growth.entities).text,
                  FEW_ENTITIES);
    if (growth.failed_among > 0)
        error_set(&verdict->mismatch.words,
                  "fails when it is timed among %s entities, so the check cannot tell whether its "
                  "search walks over every entity",
                  grouped(growth.failed_among).text);
}

void judge(const CheckPlan *plan, Verdict *verdict) {
    *verdict = (Verdict){.work = -1};
    const bool was_quiet = student_program_is_quiet();
    const double deadline_us = clock_us() + plan->limit_seconds * 1e6;
    uint64_t comparisons = 0;
    bool goes_on = true;
    Batch batch = {0};
    for (uint32_t number = 0; number < CHECK_WORLDS + WORK_CASTS && goes_on; number++) {
        const uint32_t place = number % BATCH_WORLDS;
        if (place == 0)
            batch = try_batch(plan, number);
        Setup setup;
        const char *kind = make_check_world(&setup, number, plan);
        const Mismatch mismatch = clock_us() < deadline_us
                                      ? mismatch_in(&setup, &batch, place, verdict->failed == 0)
                                      : out_of_time(plan, verdict->worlds);
        const bool measures_work = number >= CHECK_WORLDS;
        const bool is_new_fault =
            mismatch.fault != FAULT_NONE && (!measures_work || verdict->failed == 0);
        comparisons += measures_work ? mismatch.comparisons : 0;
        verdict->worlds += !measures_work || is_new_fault;
        if (is_new_fault)
            note_fault(verdict, &mismatch, &setup, kind);
        goes_on = !fault_info(mismatch.fault)->ends_trying;
        setup_free(&setup);
    }
    if (goes_on)
        verdict->work = (double)comparisons / (WORK_CASTS * WORK_ENTITIES);
    if (verdict->failed == 0 && !saves_little_work(verdict) &&
        detector_info(plan->detector)->is_separate)
        judge_growth(plan, verdict);
    if (fault_info(verdict->mismatch.fault)->has_world) {
        verdict->mismatch = shrink_world(&verdict->scene.setup, verdict->mismatch);
        annotate_scene(verdict);
    }
    student_program_set_quiet(was_quiet);
}
