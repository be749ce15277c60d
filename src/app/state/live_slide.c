#include "app/state/live_slide.h"

#include "app/state/viewport.h"
#include "app/teach/live_figures.h"

#define POINTING_REACH 16.0 /* canvas units */
#define LONGEST_STEP 0.25   /* seconds, so that a stall does not make things jump */

void live_slide_begin(LiveSlide *slide, LiveScene *scene, const WindowState *window, JobMode mode) {
    slide->scene = scene;
    slide->window = window;
    simulation_begin(&slide->simulation, &scene->setup, &slide->live_timing);
    slide->no_result.setup = &scene->setup;
    slide->generation.job.mode = mode;
    slide->simulation.job.mode = mode;
    slide->live_timing.job.mode = mode;
    slide->chart_timing.job.mode = mode;
}

void live_slide_stop(LiveSlide *slide) {
    Job *const jobs[] = {&slide->generation.job, &slide->simulation.job, &slide->live_timing.job,
                         &slide->chart_timing.job, NULL};
    for (uint32_t i = 0; jobs[i]; i++)
        job_cancel(jobs[i]);
    for (uint32_t i = 0; jobs[i]; i++)
        job_free(jobs[i]);
}

void live_slide_free(LiveSlide *slide) {
    generation_free(&slide->generation);
    simulation_free(&slide->simulation);
    live_timing_free(&slide->live_timing);
    chart_timing_free(&slide->chart_timing);
    playback_free(&slide->playback);
    growth_free(&slide->growth);
    exercise_free(&slide->exercise);
    result_free(&slide->task_result);
    transition_free(&slide->transition);
}

/* The attempt on screen stays there, but follows the steps that another tab has answered. */
static void follow_attempt(LiveSlide *slide, const SetTask *task) {
    const Homework *homework = &slide->window->homework;
    Exercise *exercise = &slide->exercise;
    const bool stays = exercise->is_homework && is_attempt_at(&exercise->attempt, task) &&
                       homework->edition == slide->homework_edition;
    const Attempt *known =
        stays ? state_of_attempt(homework, &exercise->attempt) : attempt_to_show(homework, task);
    if (stays && (!known || known->moves.answered <= exercise->moves.answered))
        return;
    const Attempt attempt = known ? *known : new_attempt(homework, task);
    slide->homework_edition = homework->edition;
    exercise_take_up(exercise, homework, task, &attempt);
}

static void follow_exercise(LiveSlide *slide, const Document *document) {
    const WindowState *window = slide->window;
    const uint32_t number = slide->scene->slide;
    Exercise *exercise = &slide->exercise;
    exercise->is_on_screen =
        is_practising(window) || has_task(&document_page(document, number)->settings);
    if (!exercise->is_on_screen)
        return;
    const SetTask *set = shows_homework(window, document, slide->scene)
                             ? task_on_slide(&window->homework.tasks, number)
                             : NULL;
    if (set) {
        follow_attempt(slide, set);
        return;
    }
    const Practice *practice = &window->practice;
    TaskOrder order =
        is_practising(window)
            ? task_order_for(practice->task.choice, practice->task.detector, practice->seed)
            : task_on_paper(document, number, &window->sheet_owner);
    order.seed += is_practising(window) ? 0 : window->other_worlds;
    if (order.id != exercise->id || order.seed != exercise->seed || exercise->is_homework)
        exercise_begin(exercise, &order);
}

/* NULL unless the slide's picture is a task. */
static const Task *task_of_slide(const LiveSlide *slide) {
    return slide->exercise.is_on_screen && !is_practising(slide->window) ? slide->exercise.task
                                                                         : NULL;
}

void live_slide_follow_task(LiveSlide *slide, const Document *document) {
    follow_exercise(slide, document);
    const Task *task = task_of_slide(slide);
    slide->task_result.setup = task ? &task->setup : &slide->scene->setup;
    slide->task_result.timing = &slide->live_timing;
    slide->task_result.is_untimed = true;
    slide->task_question.setup = slide->task_result.setup;
    slide->task_question.is_question = true;
    if (task && task->type->operation == OPERATION_QUERY &&
        slide->task_result.query.edition != task->setup.world.edition)
        result_find_at_once(&slide->task_result);
}

const QueryResult *slide_answers(const LiveSlide *slide) {
    return task_of_slide(slide) ? &slide->task_result : &slide->simulation.result;
}

const QueryResult *quoted_result(const LiveSlide *slide) {
    if (!has_task(&slide->scene->setup.settings))
        return slide_result(slide);
    if (task_of_slide(slide) && (slide->exercise.shows_key || shows_feedback(&slide->exercise)))
        return slide_answers(slide);
    return &slide->task_question;
}

const QueryResult *slide_result(const LiveSlide *slide) {
    /* While a polygon is drawn, the last cast is out of sight, and so is what it found. */
    if (draws_polygon(slide->window))
        return &slide->no_result;
    return live_hides_answer(slide->scene) ? &slide->simulation.question
                                           : &slide->simulation.result;
}

uint32_t shown_body_steps(const LiveSlide *slide) {
    const LiveScene *live = slide->scene;
    const Settings *settings = &live->setup.settings;
    if (live_hides_answer(live) && (settings->reveals || has_only_words(settings)))
        return 0;
    const bool comes_in_steps =
        settings->reveals && live->is_presenting && !slide->window->look.is_embedded;
    return comes_in_steps ? live->body_steps : UINT32_MAX;
}

/* The scene points out an entity, and a detector has the wrong answer. */
static bool is_disputed(const LiveSlide *slide) {
    const QueryResult *result = slide_result(slide);
    return result->setup->settings.explains && disagreeing(result);
}

static Pointing pointing_of(const LiveSlide *slide) {
    const Pointer *pointer = &slide->window->pointer;
    const LiveScene *live = slide->scene;
    const Layout *layout = pointed_layout(slide->window);
    const bool is_free =
        pointer->is_inside && pointer_has_moved(pointer) && !hotspot_at(layout, pointer->at);
    const bool may_ask = is_free && !cast_follows_pointer(slide->window, live);
    const Landmark *landmark = is_free ? landmark_at(layout, pointer->at) : NULL;
    const Viewport *viewport = may_ask ? viewport_at(layout, pointer->at) : NULL;
    if (landmark)
        return (Pointing){.kind = landmark->kind,
                          .number = landmark->number,
                          .span = landmark->span,
                          .is_in_diagram = true};
    if (slide->window->tools.grip == GRIP_ENTITY)
        return (Pointing){.kind = POINTS_AT_ENTITY, .number = slide->window->tools.held};
    if (viewport && viewport->projection.is_on)
        return (Pointing){.kind = POINTS_AT_ENTITY,
                          .number =
                              ball_at(viewport, &live->setup.world, pointer->at, POINTING_REACH)};
    if (viewport)
        return (Pointing){.kind = POINTS_AT_PLACE,
                          .place = viewport_to_world(viewport, pointer->at),
                          .reach = (float)(POINTING_REACH / viewport->transform.scale),
                          .falls_back = is_disputed(slide),
                          .number = live->setup.settings.entity};
    if (live->setup.settings.explains)
        return (Pointing){.kind = POINTS_AT_ENTITY, .number = live->setup.settings.entity};
    return (Pointing){.kind = POINTS_AT_NOTHING};
}

static Request request_of(const LiveSlide *slide) {
    const LiveScene *live = slide->scene;
    const Settings *settings = &live->setup.settings;
    Request request = live->request;
    if (slide->window->layout.viewports.count > 0)
        request.focus = viewport_focus(slide->window->layout.viewports.at);
    request.pointing = pointing_of(slide);
    request.hides_answer = live_hides_answer(live);
    request.counted =
        (listed_detectors(settings, &slide->window->look) | detectors_in_texts(settings)) &
        mode_choices(settings->mode, TOPIC_DETECTOR);
    request.is_holding = slide->window->tools.grip == GRIP_ENTITY;
    request.held = slide->window->tools.held;
    return request;
}

/* A still picture shows every split as finished. */
static void follow_growth(LiveSlide *slide, const QueryResult *result, double seconds) {
    const uint32_t detector = result->setup->settings.detector;
    const QueryRecord *record = shown_record(&slide->playback, result, detector);
    if (slide->growing_detector != detector || slide->growing_page != slide->scene->showing)
        growth_update(&slide->growth, NULL, 0);
    slide->growing_detector = detector;
    slide->growing_page = slide->scene->showing;
    const bool grows =
        (slide->window->is_live || seconds > 0) && !slide->window->look.reduces_motion;
    if (record)
        growth_update(&slide->growth, grows && is_tree(record->info) ? &record->outline : NULL,
                      seconds);
    else
        growth_wait(&slide->growth);
}

/* A step that failed is not tried again until the user changes something. */
static bool may_run(const LiveSlide *slide) {
    return !slide->window->look.is_blank && slide->simulation.result.step_status == AOE_OK;
}

void live_slide_advance(LiveSlide *slide, double seconds, double timeout_us) {
    LiveScene *live = slide->scene;
    seconds = lesser(seconds, LONGEST_STEP);
    /* A slide stops its own path and its own turning as when the user takes over. */
    live->is_aimed |= slide->window->look.reduces_motion && live->is_presenting;
    if (slide->window->is_live)
        transition_notice_change(&slide->transition, live, slide_result(slide));
    generation_update(&slide->generation, &live->setup);
    live_pass_time(live, seconds, may_run(slide));
    live->request = request_of(slide);
    slide->live_timing.left_out = ~(live->request.counted | 1U << aoe_reference_detector());
    simulation_update(&slide->simulation, &live->setup, &live->request, timeout_us);
    if (slide->window->is_live)
        transition_advance(&slide->transition, &live->setup,
                           slide->window->look.reduces_motion ? INFINITY : seconds);
    const QueryResult *result = slide_result(slide);
    playback_update(&slide->playback, result, seconds);
    follow_growth(slide, result, seconds);
}

static bool has_charts(const LiveSlide *slide) {
    const Settings *settings = &slide->scene->setup.settings;
    return settings->view == VIEW_CHARTS && shows_view(settings) &&
           mode_allows(settings->mode, TOPIC_VIEW, VIEW_CHARTS, NULL);
}

static uint32_t detectors_in_scope(const LiveSlide *slide) {
    const Settings *settings = &slide->scene->setup.settings;
    const Look *look = &slide->window->look;
    const ChartScope scope = chart_scope(settings->chart);
    if (scope == OF_CHOSEN_DETECTOR)
        return 1U << settings->detector;
    if (scope == OF_COMPARED_DETECTORS && settings->compared != 0 && !look->lists_all)
        return settings->compared;
    const bool is_for_room = slide->scene->is_presenting || slide->scene->slide > 0;
    return is_for_room ? listed_detectors(settings, look)
                       : mode_choices(settings->mode, TOPIC_DETECTOR);
}

uint32_t charted_detectors(const LiveSlide *slide) {
    return detectors_in_scope(slide) & ~separate_detectors();
}

/* Only one of the two runs at a time, because each would disturb the other. */
bool live_slide_measure(LiveSlide *slide, double seconds, bool may_run) {
    const Setup *setup = &slide->scene->setup;
    const Job *live = &slide->live_timing.job;
    const Job *chart = &slide->chart_timing.job;
    live_timing_update(&slide->live_timing, setup,
                       may_run && !has_charts(slide) && !chart->is_running, seconds);
    if (has_charts(slide) || chart->is_running)
        chart_timing_update(&slide->chart_timing, setup, charted_detectors(slide),
                            may_run && has_charts(slide) && !live->is_running, 0);
    return live->is_running || chart->is_running;
}

void live_slide_start_chart(LiveSlide *slide, double timeout_us) {
    const double end_us = elapsed_us() + timeout_us;
    for (bool goes_on = has_charts(slide); goes_on;) {
        chart_timing_update(&slide->chart_timing, &slide->scene->setup, charted_detectors(slide),
                            true, INFINITY);
        goes_on = slide->chart_timing.data.is_measuring && elapsed_us() < end_us && checkpoint();
    }
}

void live_slide_settle(LiveSlide *slide, double timeout_us) {
    if (has_charts(slide))
        live_slide_start_chart(slide, INFINITY);
    else
        live_timing_settle(&slide->live_timing, &slide->scene->setup, timeout_us);
}

bool live_slide_is_active(const LiveSlide *slide) {
    const LiveScene *live = slide->scene;
    const Request request = request_of(slide);
    const bool is_animating = slide->growth.young > 0 || slide->transition.seconds_left > 0 ||
                              playback_is_playing(&slide->playback) || live_is_on_path(live) ||
                              live_is_spinning(live) || (live_is_running(live) && may_run(slide)) ||
                              live->hover.is_on;
    const bool is_timing = has_charts(slide) ? slide->chart_timing.data.is_measuring
                                             : !live_timing_is_resting(&slide->live_timing);
    return is_animating || is_timing || setup_lacks_entities(&live->setup) ||
           !simulation_is_current(&slide->simulation, &live->setup, &request);
}
