#include "app/jobs/simulation.h"

#include "base/platform.h"
#include "scene/fields.h"
#include "student/student_program.h"

#include <string.h>

enum { QUICK_US = 12000, MAX_TICKS_A_JOB = 3 };

/* Without threads a job runs only while it is waited for. A key still gets its answer in time. */
enum { LONG_SLICE_US = 30000 };

/* In a world with more entities, the marks come first and the motion after them. */
enum { BRISK_COUNT = 5000 };

void simulation_begin(Simulation *simulation, const Setup *setup, const LiveTiming *timing) {
    simulation->result.setup = setup;
    simulation->result.timing = timing;
    simulation->question.setup = setup;
    simulation->question.is_question = true;
    simulation->work.question.is_question = true;
}

/* A mere move of the mouse cancels no job, because none would end while it moved. */
static bool is_same_question(const Simulation *simulation, const Setup *setup) {
    const Settings *then = &simulation->work.given.settings;
    const Settings *now = &setup->settings;
    return part_is_equal(then, now, PART_OF_EXPERIMENT) &&
           simulation->program_edition == student_program_edition() &&
           simulation->edition == setup->world.edition &&
           index_options_equal(then->index_options, now->index_options) &&
           casts_alike(&then->cast, &now->cast);
}

bool simulation_is_current(const Simulation *simulation, const Setup *setup,
                           const Request *request) {
    const SimulationWork *work = &simulation->work;
    return !simulation->job.is_running && !simulation->job.is_cancelled &&
           simulation->revision == setup->world.revision && request->strike_count == 0 &&
           is_same_question(simulation, setup) &&
           same_casts(&work->given.settings, &setup->settings) &&
           bounds_equal(work->request.focus.region, request->focus.region) &&
           work->request.focus.min_size == request->focus.min_size &&
           pointing_equal(work->request.pointing, request->pointing) &&
           work->request.hides_answer == request->hides_answer &&
           work->request.counted == request->counted &&
           work->request.awaits_counts == request->awaits_counts;
}

bool simulation_has_answered(const Simulation *simulation, const Setup *setup) {
    return simulation->has_result && is_same_question(simulation, setup) &&
           marks_are_current(&simulation->result);
}

static void take_results(Simulation *simulation) {
    SimulationWork *work = &simulation->work;
    result_take(&simulation->result, &work->result);
    result_take(&simulation->question, &work->question);
    if (work->result.move_cases || !work->request.is_holding)
        simulation->result.move_cases = work->result.move_cases;
}

static void set_step_status(Simulation *simulation, aoe_status status) {
    simulation->result.step_status = status;
    simulation->question.step_status = status;
}

/* The old arrays go to the job, which steps into them next time. */
static void take_world(Simulation *simulation, Setup *setup, Request *request) {
    SimulationWork *work = &simulation->work;
    const World old = setup->world;
    setup->world = work->stepped.world;
    work->stepped.world = old;
    simulation->revision = setup->world.revision;
    set_step_status(simulation, work->result.step_status);
    const uint32_t struck = (uint32_t)lesser(work->request.strike_count, request->strike_count);
    request->strike_count -= struck;
    memmove(request->strikes, request->strikes + struck, request->strike_count * sizeof(Cast));
}

/* A job that catches up shows only its last tick, and the cost is that of one. Without a window, a
 * frame is shown as soon as it is both done and due. */
static void note_frame(Simulation *simulation) {
    const SimulationWork *work = &simulation->work;
    const Job *job = &simulation->job;
    Pace *pace = &simulation->pace;
    FrameCost frame = {.detector = work->given.settings.detector,
                       .seconds = pace->waited_seconds,
                       .work_us = (job->ended_us - job->started_us) / work->ticks,
                       .index_us = work->step_cost.us / work->ticks,
                       .drawing_us = pace->drawing_us,
                       .comparisons = (double)work->step_cost.comparisons / work->ticks};
    if (job->mode == JOBS_ON_THREADS)
        frame.drawing_us = greater(frame.drawing_us - frame.work_us, 0);
    if (job->mode == JOBS_AT_ONCE)
        frame.seconds = greater(frame.work_us, FRAME_BUDGET_US) / 1e6;
    pace_add_frame(pace, frame);
    if (work->step_cost.was_wrong)
        simulation->result.wrong_in_steps |= BIT(frame.detector);
}

static void collect(Simulation *simulation, Setup *setup, Request *request, double timeout_us) {
    if (!job_collect(&simulation->job, timeout_us))
        return;
    SimulationWork *work = &simulation->work;
    world_free(&work->given.world);
    if (simulation->job.is_cancelled) {
        /* Their indexes may hold a step that never reached the screen. */
        for (uint32_t detector = 0; detector < detector_count(); detector++)
            work->trackers[detector].revision = 0;
        return;
    }
    simulation->is_slow = simulation->job.took_us > QUICK_US;
    if (work->ticks > 0 && work->result.step_status == AOE_OK)
        note_frame(simulation);
    take_results(simulation);
    simulation->has_result = true;
    const bool was_moved_by_hand = simulation->revision != setup->world.revision;
    if (changes_world(work) && !was_moved_by_hand)
        take_world(simulation, setup, request);
}

/* A slow world runs in slow motion, where catching up would make it slower still. */
static uint32_t take_ticks(const Simulation *simulation, Request *request) {
    const bool may_catch_up = !simulation->is_slow || simulation->job.mode == JOBS_AT_ONCE;
    const uint32_t ticks =
        (uint32_t)clamped(request->due_ticks + 0.5, 0, may_catch_up ? MAX_TICKS_A_JOB : 1);
    request->due_ticks = lesser(request->due_ticks - ticks, 0.49);
    return ticks;
}

/* Where the frames are the figure, the window gives their job all the time that it can spare, so
 * that they are no later than their work makes them. */
static double patience_us(const Simulation *simulation, const Setup *setup) {
    if (!plan_of(&setup->settings).times_frames)
        return 0;
    return simulation->job.mode == JOBS_IN_SLICES ? LONG_SLICE_US : QUICK_US;
}

void simulation_update(Simulation *simulation, Setup *setup, Request *request, double timeout_us) {
    const double patience = patience_us(simulation, setup);
    const double deadline_us = clock_us() + patience;
    const bool is_new_question = !is_same_question(simulation, setup);
    if (is_new_question) {
        job_cancel(&simulation->job);
        simulation->has_result = false;
        simulation->result.wrong_in_steps = 0;
        set_step_status(simulation, AOE_OK);
    }
    collect(simulation, setup, request,
            simulation->job.is_cancelled ? QUICK_US : greater(timeout_us, patience));
    if (simulation->job.is_running || setup_lacks_entities(setup))
        return;
    const bool is_new_world = simulation->edition != setup->world.edition;
    /* An answer comes before the next step, but while a slider is dragged every other job steps. */
    const bool answers_first =
        (is_new_world && (setup->world.count > BRISK_COUNT || patience > 0)) ||
        (is_new_question && simulation->work.ticks > 0);
    const uint32_t ticks = answers_first ? 0 : take_ticks(simulation, request);
    if (ticks == 0 && simulation_is_current(simulation, setup, request))
        return;
    SimulationWork *work = &simulation->work;
    work->given.settings = setup->settings;
    world_share(&work->given.world, &setup->world);
    work->request = *request;
    work->ticks = ticks;
    simulation->edition = setup->world.edition;
    simulation->program_edition = student_program_edition();
    simulation->revision = setup->world.revision;
    const bool may_be_quick = is_new_question || !simulation->is_slow;
    simulation->job.is_urgent = patience > 0 || (may_be_quick && setup->world.count <= SMALL_COUNT);
    /* As in a game, a timed frame is worked out on its thread while the one before is drawn. */
    const bool runs_beside_drawing = patience > 0 && simulation->job.mode == JOBS_ON_THREADS;
    const double wait_us =
        runs_beside_drawing ? 0 : greater(deadline_us - clock_us(), may_be_quick ? QUICK_US : 0);
    job_start(&simulation->job, simulate, work);
    collect(simulation, setup, request, greater(timeout_us, wait_us));
}

void simulation_free(Simulation *simulation) {
    SimulationWork *work = &simulation->work;
    job_free(&simulation->job);
    setup_free(&work->given);
    setup_free(&work->stepped);
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++)
        tracker_close(&work->trackers[detector]);
    result_free(&work->result);
    result_free(&work->question);
    result_free(&simulation->result);
    result_free(&simulation->question);
}
