#include "app/screens/charts/charts_screen.h"

#include "app/actions/detector_actions.h"
#include "app/parts/page_layout.h"
#include "app/parts/slide_choices.h"
#include "app/parts/toolbars.h"
#include "app/screens/charts/charts.h"

static bool has_charts(const Settings *settings) {
    return mode_allows(settings->mode, FEATURE_VIEW, VIEW_CHARTS, NULL);
}

/* Those on the cards, unless the chart is about the chosen detector or a contest. */
static uint32_t detectors_in_scope(const Settings *settings, const Appearance *appearance) {
    const ChartScope scope = chart_scope(settings->chart);
    if (scope == OF_CHOSEN_DETECTOR)
        return 1U << settings->detector;
    if (scope == OF_COMPARED_DETECTORS && settings->compared != 0 && !appearance->lists_all)
        return settings->compared;
    return listed_detectors(settings, appearance);
}

static ScreenPlan plan(const Settings *settings) {
    ScreenPlan plan = usual_plan(settings);
    plan.detectors = 0;
    plan.stops_time = true;
    plan.times_casts = !has_charts(settings);
    plan.picks_several = has_charts(settings) && chart_type(settings->chart)->picks_several;
    plan.picked = detectors_in_scope(settings, &(Appearance){0});
    return plan;
}

/* ---- Measuring ---- */

uint32_t charted_detectors(const LiveSlide *slide) {
    return detectors_in_scope(&slide->scene->setup.settings, &slide->window->appearance) &
           ~separate_detectors();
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

/* The chosen detector is always on the cards, so one that is taken out must not be chosen. */
static void toggle_detector(Context *context, uint32_t detector) {
    Appearance *appearance = &context->window->appearance;
    const uint32_t chosen = context->settings->detector;
    const uint32_t before = detectors_in_scope(context->settings, appearance);
    const uint32_t others = before & ~(1U << detector);
    toggle_compared(context, before, detector);
    if (others == before || count_bits(others) < 2)
        return;
    appearance->lists_all = false;
    const uint32_t last = nth_bit(others, count_bits(others) - 1);
    context->next = do_set(FIELD_DETECTOR, others >> chosen & 1 ? chosen : last);
}

static void draw_picture(Ui *ui, const Frame *frame, Rect *area) {
    static const ChartData no_data;
    const ChartData *data =
        frame->result->is_question ? &no_data : &chart_timing_of(frame->slide)->data;
    Button adder = button_of("Add a detector", do_action(ACTION_MENU, MENU_CHART_DETECTORS),
                             open_menu(frame->window) == MENU_CHART_DETECTORS);
    adder.has_menu = true;
    const Charts charts = {frame->settings, frame->world, data, charted_detectors(frame->slide),
                           compares_several(frame->settings) ? &adder : NULL};
    draw_charts(ui, &charts, cut_top(area, fmaxf(area->h, least_chart_height(ui, &charts))));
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
    if (settings->view == VIEW_CHARTS && chart_type(settings->chart)->has_ranking) {
        add_heading(menu, "A frame", ACTION_NONE);
        add_sliders(menu, frame_sliders(settings));
    }
}

static void fill_detectors(Menu *menu, const Frame *frame) {
    const uint32_t offered = chartable_detectors(frame->settings);
    for (uint32_t i = 0; i < detector_count(); i++)
        if (offered >> i & 1)
            add_switch(menu, detector_title(i), do_action(ACTION_DETECTOR, i),
                       charted_detectors(frame->slide) >> i & 1)
                ->colour = detector_colour(theme_of(frame->appearance), i);
    add_switch(menu, "All of them", do_action(ACTION_LIST_ALL, 0), frame->appearance->lists_all);
}

static void add_buttons(Bar *bar, const Frame *frame) {
    add_menu_button(bar, frame, MENU_CHARTS);
}

static Label charts_title(const Frame *frame) {
    return label("%s", chart_type(frame->settings->chart)->title);
}

const MenuType charts_menu = {"Charts", fill_charts, charts_title, true};

const MenuType chart_detectors_menu = {"Add a detector", fill_detectors, NULL, false};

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
