#include "app/app.h"

enum { QUICK_WAIT_MS = 20, PATIENCE_US = 1000000 };

App *app_create(Setup setup) {
    App *app = allocate(1, sizeof *app);
    app->setup = setup;
    app->is_stale = true;
    return app;
}

void app_destroy(App *app) {
    stage_free(&app->stage);
    gauge_free(&app->gauge);
    setup_free(&app->setup);
    free(app->layout.hotspots.at);
    free(app->layout.viewports.at);
    free(app);
}

static Trial trial_of(const Settings *settings) {
    return (Trial){.tuning = settings->tuning, .cast = settings->cast};
}

static Focus focus_of(const App *app) {
    return app->layout.viewports.count ? viewport_focus(app->layout.viewports.at) : app->cue.focus;
}

static bool stage_is_due(const App *app) {
    const Focus focus = focus_of(app);
    return app->is_stale || !bounds_equal(focus.region, app->cue.focus.region) ||
           focus.min_size != app->cue.focus.min_size;
}

static void run_stage(App *app, uint32_t wait_ms) {
    if (app->stage.worker.is_busy || !stage_is_due(app))
        return;
    app->cue.shown = 1U << app->setup.settings.detector;
    app->cue.focus = focus_of(app);
    stage_start(&app->stage, &app->setup, &app->cue);
    app->is_stale = false;
    (void)stage_finish(&app->stage, &app->setup, wait_ms);
}

void app_update(App *app, double seconds) {
    app->now += seconds;
    (void)stage_finish(&app->stage, &app->setup, 0);
    run_stage(app, app->stage.is_quick ? QUICK_WAIT_MS : 0);
    const Trial trial = trial_of(&app->setup.settings);
    gauge_update(&app->gauge, &app->setup.world, &trial, app->now);
}

void app_settle(App *app) {
    (void)stage_finish(&app->stage, &app->setup, WAIT_FOREVER);
    run_stage(app, WAIT_FOREVER);
    const Trial trial = trial_of(&app->setup.settings);
    gauge_settle(&app->gauge, &app->setup.world, &trial, PATIENCE_US);
}

bool app_is_active(const App *app) {
    const bool has_burst = app->bursts[(app->burst_count - 1) % MAX_BURSTS].until > app->now;
    return has_burst || stage_is_due(app) || app->stage.worker.is_busy ||
           !gauge_is_resting(&app->gauge);
}

Label app_title(const App *app) {
    const Setup *setup = &app->setup;
    const char *source = setup->world.is_generated
                             ? distribution_name(setup->settings.recipe.distribution)
                             : "custom";
    return label("AoE Sandbox - %s - %s - %s %s",
                 aoe_detector_info(setup->settings.detector)->title, source,
                 grouped(setup->world.count).text, setup->world.count == 1 ? "entity" : "entities");
}
