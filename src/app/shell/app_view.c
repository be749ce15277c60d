/* What the App shows: it hands each view its part, and names the window. */
#include "app/shell/app.h"

enum { SLOW_US = 200000 }; /* a job that takes longer shows its progress */

static bool lacks_records(const App *app) {
    const Findings findings = app_findings(app);
    const uint32_t shown = shown_detectors(&findings.setup->settings);
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++)
        if (shown >> detector & 1 && !found_by(&findings, detector))
            return true;
    return false;
}

static Progress progress_of(const App *app) {
    const struct {
        const Job *job;
        const char *task;
    } tasks[] = {{&app->disk.opening.job, "Opening the file… Esc cancels."},
                 {&app->disk.save_job, "Saving…"},
                 {&app->export.job, "Writing the picture… Esc cancels."},
                 {&app->generation.job, "Making the world…"}};
    for (uint32_t i = 0; i < COUNT_OF(tasks); i++)
        if (job_age_us(tasks[i].job) > SLOW_US)
            return (Progress){tasks[i].task, job_progress(tasks[i].job)};
    const double age_us = job_age_us(&app->simulation.job);
    if (age_us > SLOW_US && lacks_records(app))
        return (Progress){"Searching…", 0};
    return (Progress){age_us > 10 * SLOW_US ? "This frame is taking long…" : NULL, 0};
}

void app_draw(App *app, Canvas *canvas, uint32_t width, uint32_t height) {
    const Editor *editor = &app->editor;
    const Setup *setup = app_setup(app);
    const Frame frame = {
        .map = {app_findings(app), &setup->settings, &setup->world, &app->playback, &app->tools,
                &app->bursts, &app->growth, &app->look},
        .charts = {&setup->settings, &setup->world, &app->look, &app->chart_timing.data},
        .controls = {setup, &setup->settings, &setup->world, &app->tools, &app->look},
        .status = {.frames_per_second = app->frames_per_second,
                   .notice = &app->notice,
                   .progress = progress_of(app),
                   .offers_backup = app->disk.backups.offered != 0,
                   .lacks_backup = app->disk.backups.is_failing,
                   .shows_hint = app->overlay.shows_hint},
        .place = {editor->live.slide, editor->document.slide_count, editor->bookmark.slide},
        .look = &app->look,
        .overlay = &app->overlay,
        .pointer = app->pointer.at,
        .has_pointer = app->pointer.is_inside,
        .is_presenting = editor->live.is_presenting,
        .is_live = app->is_live,
    };
    draw_frame(&frame, &app->layout, canvas, width, height);
}

static Label world_title(const Setup *setup) {
    const Settings *settings = &setup->settings;
    const char *detector = aoe_detector_info(settings->detector)->title;
    const uint32_t count = setup_count(setup);
    if (settings->mode == MODE_RTS)
        return label("AoE Sandbox - %s - RTS - %s workers - %s buildings", detector,
                     grouped(count).text, grouped(setup->world.building_count).text);
    const char *source =
        setup->world.is_custom ? "custom" : distribution_name(settings->recipe.distribution);
    Label title = label("AoE Sandbox - %s - %s - %s %s", detector, source, grouped(count).text,
                        count == 1 ? "entity" : "entities");
    if (settings->mode == MODE_PAIRS)
        title = label("%s - pairs", title.text);
    else if (settings->cast.kind != CAST_CIRCLE)
        title = label("%s - %s", title.text, cast_name(settings->cast.kind));
    if (settings->motion != MOTION_STILL)
        title = label("%s - %s", title.text,
                      settings->is_paused ? "paused" : motion_name(settings->motion));
    return title;
}

Label app_title(const App *app) {
    const Editor *editor = &app->editor;
    const View view = app_setup(app)->settings.view;
    Label title = world_title(app_setup(app));
    if (view != VIEW_SANDBOX)
        title = label("%s - %s", title.text, view_name(view));
    if (editor->live.slide == 0)
        return title;
    title =
        label("%s - slide %u of %u", title.text, editor->live.slide, editor->document.slide_count);
    if (app->playback.stop_count == 0)
        return title;
    return label("%s - stop %u of %u", title.text, playback_stops_passed(&app->playback),
                 app->playback.stop_count);
}
