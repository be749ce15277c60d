#include "app/shell/app.h"

#include "app/actions/tool_actions.h"
#include "app/document/disk.h"
#include "app/document/editor.h"
#include "app/teach/playback.h"

enum { QUICK_WAIT_MS = 20, MAX_TICKS_A_FRAME = 3 };

#define LONGEST_STEP 0.25 /* seconds, so that a stall does not make things jump */

App *app_create(Scene *scene, const char *input, const Warnings *warnings) {
    App *app = allocate(1, sizeof *app);
    app->brush_size = 36;
    app->building_size = 2;
    document_adopt(app, scene, input, warnings);
    return app;
}

void app_destroy(App *app) {
    document_close(app);
    worker_free(&app->document.worker);
    simulation_free(&app->simulation);
    live_timing_free(&app->live_timing);
    chart_timing_free(&app->chart_timing);
    history_free(&app->history);
    scene_free(&(Scene){.setup = app->setup, .slides = app->slides});
    free(app->blurbs.at);
    for (uint32_t i = 0; i < MAX_DETECTORS; i++)
        replay_free(&app->playback.replays[i]);
    free(app->layout.hotspots.at);
    free(app->layout.viewports.at);
    free(app);
}

static Trial trial_of(const Settings *settings) {
    return (Trial){.mode = settings->mode,
                   .probe_radius = settings->probe_radius,
                   .tuning = settings->tuning,
                   .cast = settings->cast,
                   .combat = settings->combat,
                   .is_moving = settings->motion != MOTION_STILL};
}

static Focus focus_of(const App *app) {
    return app->layout.viewports.count ? viewport_focus(app->layout.viewports.at)
                                       : app->orders.focus;
}

static bool simulation_is_due(const App *app) {
    const Focus focus = focus_of(app);
    return app->is_stale || !bounds_equal(focus.region, app->orders.focus.region) ||
           focus.min_size != app->orders.focus.min_size;
}

/* A step that failed is not tried again until the user changes something. */
static bool is_running(const App *app) {
    return !app->setup.settings.is_paused && !app->is_blank &&
           app->setup.settings.view != VIEW_CHARTS && !is_replaying(&app->setup.settings) &&
           app->simulation.step_status == AOE_OK && setup_is_alive(&app->setup);
}

static void run_simulation(App *app, uint32_t wait_ms) {
    Orders *orders = &app->orders;
    /* A slow world runs in slow motion, where catching up would make it slower still. */
    orders->ticks = (uint32_t)clamped(
        app->tick_debt + 0.5, 0,
        app->simulation.is_quick || wait_ms == WAIT_FOREVER ? MAX_TICKS_A_FRAME : 1);
    if (app->simulation.worker.is_busy || !(orders->ticks || simulation_is_due(app)))
        return;
    app->tick_debt = lesser(app->tick_debt - orders->ticks, 0.49);
    orders->shown = shown_detectors(&app->setup.settings);
    orders->focus = focus_of(app);
    orders->is_holding = app->pointer.drag == DRAG_ENTITY;
    orders->held = app->pointer.entity;
    simulation_start(&app->simulation, &app->setup, orders);
    orders->strike_count = 0;
    app->is_stale = false;
    (void)simulation_finish(&app->simulation, &app->setup, wait_ms);
}

static void pass_time(App *app, double seconds, uint32_t wait_ms) {
    app->now += seconds;
    if (is_running(app))
        app->tick_debt += seconds / TICK_SECONDS * (app->setup.settings.is_slow ? 0.2 : 1);
    (void)simulation_finish(&app->simulation, &app->setup,
                            wait_ms == WAIT_FOREVER ? WAIT_FOREVER : 0);
    if (app->pointer.drag == DRAG_BRUSH)
        brush_dab(app);
    talk_follow_path(app, lesser(seconds, LONGEST_STEP));
    run_simulation(app, wait_ms);
    playback_update(app, lesser(seconds, LONGEST_STEP));
}

static bool has_charts(const App *app) {
    return app->setup.settings.view == VIEW_CHARTS && app->setup.settings.mode == MODE_CASTS;
}

/* The meter and the timing never run together, where each would disturb the other's timings. */
void app_measure(App *app) {
    const Trial trial = trial_of(&app->setup.settings);
    app->is_timing_charts =
        has_charts(app) && chart_timing_update(&app->chart_timing, &app->setup, 0);
    if (!has_charts(app))
        live_timing_update(&app->live_timing, &app->setup.world, &trial, app->now);
}

void app_update(App *app, double seconds) {
    (void)document_poll(app);
    pass_time(app, seconds, app->simulation.is_quick ? QUICK_WAIT_MS : 0);
    app_measure(app);
}

void app_advance(App *app, double seconds) {
    pass_time(app, seconds, WAIT_FOREVER);
}

void app_settle(App *app, double patience_us) {
    const Trial trial = trial_of(&app->setup.settings);
    while (has_charts(app) && chart_timing_update(&app->chart_timing, &app->setup, WAIT_FOREVER)) {
    }
    if (!has_charts(app))
        live_timing_settle(&app->live_timing, &app->setup.world, &trial, patience_us);
}

bool app_is_active(const App *app) {
    const bool is_playing = app->playback.position < app->playback.goal || talk_is_on_path(app) ||
                            app->last_key_until > app->now;
    return is_playing || app->export.worker.is_busy || is_running(app) ||
           app->document.worker.is_busy || app_is_bursting(app) || app->notice.until > app->now ||
           app->pointer.drag == DRAG_BRUSH || simulation_is_due(app) ||
           app->simulation.worker.is_busy ||
           (has_charts(app) ? app->is_timing_charts : !live_timing_is_resting(&app->live_timing));
}

static Label world_title(const App *app) {
    const Setup *setup = &app->setup;
    const char *source =
        setup->world.is_custom ? "custom" : distribution_name(setup->settings.recipe.distribution);
    const Settings *settings = &setup->settings;
    Label extras = {""};
    if (settings->mode == MODE_RTS)
        return label("AoE Sandbox - %s - RTS - %s workers - %s buildings",
                     aoe_detector_info(settings->detector)->title, grouped(setup->world.count).text,
                     grouped(setup->world.building_count).text);
    if (settings->mode == MODE_PAIRS)
        extras = label(" - pairs");
    else if (settings->cast.kind != CAST_CIRCLE)
        extras = label(" - %s", cast_name(settings->cast.kind));
    if (settings->motion != MOTION_STILL)
        extras = label("%s - %s", extras.text,
                       settings->is_paused ? "paused" : motion_name(settings->motion));
    return label("AoE Sandbox - %s - %s - %s %s%s",
                 aoe_detector_info(setup->settings.detector)->title, source,
                 grouped(setup->world.count).text, setup->world.count == 1 ? "entity" : "entities",
                 extras.text);
}

Label app_title(const App *app) {
    Label title = world_title(app);
    if (app->setup.settings.view != VIEW_SANDBOX)
        title = label("%s - %s", title.text, view_name(app->setup.settings.view));
    if (app->slide == 0)
        return title;
    title = label("%s - slide %u of %u", title.text, app->slide, app->slides.count);
    uint32_t stops[MAX_STOPS];
    uint32_t passed;
    const uint32_t count = playback_stops(app, stops, &passed);
    return count ? label("%s - stop %u of %u", title.text, passed, count) : title;
}
