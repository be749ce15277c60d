#include "app/screens/charts/charts_screen.h"

#include "app/actions/detector_actions.h"
#include "app/parts/page_layout.h"
#include "app/parts/slide_choices.h"
#include "app/parts/toolbars.h"
#include "app/screens/charts/charts.h"

static bool has_charts(const Settings *settings) {
    return mode_allows(settings->mode, FEATURE_VIEW, VIEW_CHARTS, NULL);
}

static ScreenPlan plan(const Settings *settings) {
    ScreenPlan plan = usual_plan(settings);
    plan.detectors = 0;
    plan.stops_time = true;
    plan.times_casts = !has_charts(settings);
    plan.picks_several = chart_scope(settings->chart) == OF_COMPARED_DETECTORS;
    plan.picked = settings->compared;
    return plan;
}

/* ---- Measuring ---- */

static uint32_t detectors_in_scope(const LiveSlide *slide) {
    const Settings *settings = &slide->scene->setup.settings;
    const Appearance *appearance = &slide->window->appearance;
    const ChartScope scope = chart_scope(settings->chart);
    if (scope == OF_CHOSEN_DETECTOR)
        return 1U << settings->detector;
    if (scope == OF_COMPARED_DETECTORS && settings->compared != 0 && !appearance->lists_all)
        return settings->compared;
    const bool is_for_room = slide->scene->is_presenting || slide->scene->slide > 0;
    return is_for_room ? listed_detectors(settings, appearance)
                       : mode_choices(settings->mode, FEATURE_DETECTOR);
}

uint32_t charted_detectors(const LiveSlide *slide) {
    return detectors_in_scope(slide) & ~separate_detectors();
}

static void begin(LiveSlide *slide) {
    chart_timing_of(slide)->job.mode = slide->live_timing.job.mode;
}

static void copy(LiveSlide *to, const LiveSlide *from) {
    chart_timing_copy(chart_timing_of(to), chart_timing_of(from));
}

static void stop(LiveSlide *slide) {
    job_free(&chart_timing_of(slide)->job);
}

static void free_state(LiveSlide *slide) {
    chart_timing_free(chart_timing_of(slide));
}

/* While it may not run, it still forgets figures that no longer hold. */
static bool measure(LiveSlide *slide, bool is_shown, bool may_run) {
    const Setup *setup = &slide->scene->setup;
    ChartTiming *timing = chart_timing_of(slide);
    const bool is_wanted = is_shown && has_charts(&setup->settings);
    if (is_wanted || timing->job.is_running)
        chart_timing_update(timing, setup, charted_detectors(slide), may_run && is_wanted, 0);
    return timing->job.is_running;
}

static void settle(LiveSlide *slide, double timeout_us) {
    const Setup *setup = &slide->scene->setup;
    ChartTiming *timing = chart_timing_of(slide);
    const double end_us = elapsed_us() + timeout_us;
    for (bool goes_on = has_charts(&setup->settings); goes_on;) {
        chart_timing_update(timing, setup, charted_detectors(slide), true, INFINITY);
        goes_on = timing->data.is_measuring && elapsed_us() < end_us && checkpoint();
    }
}

static bool has_finished(const LiveSlide *slide) {
    return !has_charts(&slide->scene->setup.settings) || !chart_timing_of(slide)->data.is_measuring;
}

/* ---- Input, drawing and menus ---- */

void show_chart(Context *context) {
    set_setting(context, FIELD_VIEW, VIEW_CHARTS);
    set_setting(context, FIELD_CHART, (Chart)context->value);
}

static void toggle_detector(Context *context, uint32_t detector) {
    toggle_compared(context, context->settings->compared, detector);
}

static void draw_picture(Ui *ui, const Frame *frame, Rect *area) {
    static const ChartData no_data;
    const ChartData *data =
        frame->result->is_question ? &no_data : &chart_timing_of(frame->slide)->data;
    const Charts charts = {frame->settings, frame->world, data, charted_detectors(frame->slide)};
    draw_charts(ui, &charts,
                cut_top(area, fmaxf(area->h, least_chart_height(ui, frame->settings->chart))));
}

static void draw(Ui *ui, const Frame *frame, Rect area) {
    draw_slide_controls(ui, frame, &area);
    draw_beside_text(ui, frame, area, (PagePicture){.draw = draw_picture});
}

static void fill_charts(Menu *menu, const Frame *frame) {
    const Settings *settings = frame->settings;
    add_heading(menu, "Chart", ACTION_NONE);
    for (Chart i = 0; i < CHARTS; i++)
        add_choice(menu, chart_type(i)->title, do_action(ACTION_SHOW_CHART, i),
                   settings->view == VIEW_CHARTS && settings->chart == i);
    menu->is_column_full = true;
    add_heading(menu, "Measure", ACTION_NONE);
    for (Measure i = 0; chart_type(settings->chart)->follows_measure && i < MEASURES; i++)
        add_choice(menu, capitalised(measure_name(i)).text, do_set(FIELD_MEASURE, i),
                   i == settings->measure);
}

static void add_buttons(Bar *bar, const Frame *frame) {
    add_menu_button(bar, frame, MENU_CHARTS);
}

static Label charts_title(const Frame *frame) {
    return label("%s", chart_type(frame->settings->chart)->title);
}

const MenuType charts_menu = {"Charts", fill_charts, charts_title, true};

const ScreenType charts_screen = {
    .tab = "Charts",
    .opener = VIEW_OPENER(VIEW_CHARTS),
    .plan = plan,
    .state_size = sizeof(ChartTiming),
    .begin = begin,
    .copy = copy,
    .stop = stop,
    .free = free_state,
    .measure = measure,
    .settle = settle,
    .has_settled = has_finished,
    .toggle_detector = toggle_detector,
    .draw = draw,
    .add_buttons = add_buttons,
    .add_slide_choices = add_layout_choices,
};
