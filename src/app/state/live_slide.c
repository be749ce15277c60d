#include "app/state/live_slide.h"

#include "app/state/mode_input.h"
#include "app/state/viewport.h"
#include "app/teach/live_figures.h"

#define LONGEST_STEP 0.25 /* seconds, so that a stall does not make things jump */

void live_slide_begin(LiveSlide *slide, LiveScene *scene, const WindowState *window, JobMode mode) {
    slide->scene = scene;
    slide->window = window;
    simulation_begin(&slide->simulation, &scene->setup, &slide->live_timing);
    slide->simulation.result.slide = slide;
    slide->simulation.question.slide = slide;
    slide->no_result.setup = &scene->setup;
    slide->generation.job.mode = mode;
    slide->simulation.job.mode = mode;
    slide->live_timing.job.mode = mode;
    for (ScreenId id = 0; id < SCREENS; id++) {
        const ScreenType *screen = screen_type(id);
        slide->screen_states[id] = screen->state_size > 0 ? allocate(1, screen->state_size) : NULL;
        if (screen->begin)
            screen->begin(slide);
    }
}

void live_slide_stop(LiveSlide *slide) {
    Job *const jobs[] = {&slide->generation.job, &slide->simulation.job, &slide->live_timing.job,
                         NULL};
    for (uint32_t i = 0; jobs[i]; i++)
        job_cancel(jobs[i]);
    for (ScreenId id = 0; id < SCREENS; id++)
        if (screen_type(id)->stop)
            screen_type(id)->stop(slide);
    for (uint32_t i = 0; jobs[i]; i++)
        job_free(jobs[i]);
}

void live_slide_free(LiveSlide *slide) {
    generation_free(&slide->generation);
    simulation_free(&slide->simulation);
    live_timing_free(&slide->live_timing);

    playback_free(&slide->playback);
    growth_free(&slide->growth);

    transition_free(&slide->transition);
    for (ScreenId id = 0; id < SCREENS; id++) {
        if (screen_type(id)->free)
            screen_type(id)->free(slide);
        free(slide->screen_states[id]);
    }
}

void live_slide_follow(LiveSlide *slide, const Document *document) {
    const bool is_new_page = slide->entered_page != slide->scene->showing;
    slide->entered_page = slide->scene->showing;
    if (is_new_page)
        world_drop_state(&slide->generation.left);
    for (ScreenId id = 0; id < SCREENS; id++) {
        const ScreenType *screen = screen_type(id);
        if (is_new_page && screen->enter_page)
            screen->enter_page(slide);
        if (screen->follow)
            screen->follow(slide, document);
    }
}

static const ScreenType *screen_of_page(const LiveSlide *slide) {
    return screen_of(&slide->scene->setup.settings);
}

const ScreenType *screen_on_show(const LiveSlide *slide) {
    for (ScreenId id = 0; id < SCREENS; id++)
        if (screen_type(id)->covers_page && screen_type(id)->covers_page(slide))
            return screen_type(id);
    return screen_of_page(slide);
}

const QueryResult *slide_answers(const LiveSlide *slide) {
    const ScreenType *screen = screen_of_page(slide);
    return screen->answers ? screen->answers(slide) : &slide->simulation.result;
}

const QueryResult *quoted_result(const LiveSlide *slide) {
    const ScreenType *screen = screen_of_page(slide);
    return screen->quoted ? screen->quoted(slide) : slide_result(slide);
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
    const bool comes_in_steps = settings->reveals &&
                                (live->is_presenting || slide->window->folds_answers) &&
                                !slide->window->appearance.is_embedded;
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
    const HoverTarget *target = is_free ? hover_target_at(layout, pointer->at) : NULL;
    const Viewport *viewport = may_ask ? viewport_at(layout, pointer->at) : NULL;
    if (target)
        return (Pointing){.kind = target->kind,
                          .number = target->number,
                          .span = target->span,
                          .is_in_diagram = true};
    if (slide->window->tools.drag.holds_entity)
        return (Pointing){.kind = POINTS_AT_ENTITY, .number = slide->window->tools.drag.entity};
    if (viewport) {
        Pointing pointing = {.falls_back = is_disputed(slide),
                             .number = live->setup.settings.entity};
        const ModeInput *input = mode_type(slide->window->drawn_mode)->input;
        input->pick(viewport, &live->setup.world, pointer->at, &pointing);
        return pointing;
    }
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
        (listed_detectors(settings, &slide->window->appearance) | detectors_in_texts(settings)) &
        mode_choices(settings->mode, FEATURE_DETECTOR);
    request.is_holding = slide->window->tools.drag.holds_entity;
    request.held = slide->window->tools.drag.entity;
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
        (slide->window->is_live || seconds > 0) && !slide->window->appearance.reduces_motion;
    if (record)
        growth_update(&slide->growth, grows ? &record->outline : NULL, seconds);
    else
        growth_wait(&slide->growth);
}

/* A step that failed is not tried again until the user changes something. */
static bool may_run(const LiveSlide *slide) {
    return !slide->window->appearance.is_blank && slide->simulation.result.step_status == AOE_OK;
}

static void await_frame(LiveSlide *slide, double seconds) {
    const Setup *setup = &slide->scene->setup;
    const bool has_failed = slide->simulation.result.step_status != AOE_OK;
    const FrameKind kind = {setup->settings.detector, has_failed ? 0 : setup->world.edition,
                            setup->settings.index_options};
    const bool is_due =
        live_is_running(slide->scene) && may_run(slide) && !setup_lacks_entities(setup);
    pace_wait(&slide->simulation.pace, kind, is_due ? seconds : 0);
}

void live_slide_advance(LiveSlide *slide, double seconds, double timeout_us) {
    LiveScene *live = slide->scene;
    const double real_seconds = seconds;
    seconds = lesser(seconds, LONGEST_STEP);
    /* A slide stops its own path and its own turning as when the user takes over. */
    live->is_aimed |= slide->window->appearance.reduces_motion && live->is_presenting;
    if (slide->window->is_live)
        transition_notice_change(&slide->transition, live, slide_result(slide));
    generation_update(&slide->generation, &live->setup);
    await_frame(slide, real_seconds);
    live_pass_time(live, seconds, may_run(slide));
    live->request = request_of(slide);
    slide->live_timing.left_out = ~(live->request.counted | 1U << reference_detector());
    simulation_update(&slide->simulation, &live->setup, &live->request, timeout_us);
    if (slide->window->is_live)
        transition_advance(&slide->transition, &live->setup,
                           slide->window->appearance.reduces_motion ? INFINITY : seconds);
    const QueryResult *result = slide_result(slide);
    playback_update(&slide->playback, result, seconds);
    follow_growth(slide, result, seconds);
}

/* Only one timing runs at a time, because each would disturb the others. */
bool live_slide_measure(LiveSlide *slide, double seconds, bool may_run) {
    const Setup *setup = &slide->scene->setup;
    const Job *live = &slide->live_timing.job;
    const bool times_casts = plan_of(&setup->settings).times_casts;
    live_timing_update(&slide->live_timing, setup,
                       may_run && times_casts && !slide->is_screen_measuring, seconds);
    slide->is_screen_measuring = false;
    for (ScreenId id = 0; id < SCREENS; id++) {
        const ScreenType *screen = screen_type(id);
        if (screen->measure)
            slide->is_screen_measuring |= screen->measure(slide, screen == screen_of_page(slide),
                                                          may_run && !live->is_running);
    }
    return live->is_running || slide->is_screen_measuring;
}

void live_slide_settle(LiveSlide *slide, double timeout_us) {
    if (plan_of(&slide->scene->setup.settings).times_casts)
        live_timing_settle(&slide->live_timing, &slide->scene->setup, timeout_us);
    if (screen_of_page(slide)->settle)
        screen_of_page(slide)->settle(slide, INFINITY);
}

bool live_slide_is_active(const LiveSlide *slide) {
    const LiveScene *live = slide->scene;
    const Request request = request_of(slide);
    const bool is_animating = slide->growth.young > 0 || slide->transition.seconds_left > 0 ||
                              playback_is_playing(&slide->playback) || live_is_on_path(live) ||
                              live_is_spinning(live) || (live_is_running(live) && may_run(slide)) ||
                              live->hover.is_on;
    const ScreenType *screen = screen_of_page(slide);
    const bool is_timing = (plan_of(&live->setup.settings).times_casts &&
                            !live_timing_is_resting(&slide->live_timing)) ||
                           (screen->has_settled && !screen->has_settled(slide));
    return is_animating || is_timing || setup_lacks_entities(&live->setup) ||
           !simulation_is_current(&slide->simulation, &live->setup, &request);
}
