/* The App's life, and its tick. */
#include "app/shell/app.h"

#include "app/actions/pointer_input.h"
#include "app/actions/upkeep.h"
#include "app/shell/dispatch.h"
#include "app/shell/given_files.h"
#include "app/shell/steering.h"
#include "student/student_program.h"

#define WHAT_IF_SECONDS 0.15

App *app_create(const Scene *scene, const SceneFile *file, JobMode mode) {
    App *app = allocate(1, sizeof *app);
    app->window = window_state_default();
    live_slide_begin(&app->slide, &app->editor.live, &app->window, mode);
    app->export.job.mode = mode;
    app->thumbnailer.job.mode = mode;
    disk_set_mode(&app->disk, mode);
    editor_open(&app->editor, scene, file);
    app_follow_editor(app);
    return app;
}

bool app_close(App *app, Error *error) {
    opening_request(&app->disk.opening, OPEN_NOTHING, "");
    job_cancel(&app->disk.picker.job);
    job_cancel(&app->thumbnailer.job);
    live_slide_stop(&app->slide);
    thumbnailer_free(&app->thumbnailer);
    const bool is_exported = export_close(&app->export, error);
    Error disk_error;
    const bool is_safe = disk_finish(&app->disk, &app->editor, &disk_error);
    if (!is_safe)
        *error = disk_error;
    job_free(&app->disk.opening.job);
    job_free(&app->disk.picker.job);
    job_free(&app->disk.save_job);
    job_free(&app->disk.backups.job);
    return is_safe && is_exported;
}

void app_destroy(App *app) {
    (void)app_close(app, &(Error){0});
    live_slide_free(&app->slide);
    disk_free(&app->disk);
    editor_free(&app->editor);
    window_state_free(&app->window);
    free(app->given.paths.at);
    free(app);
}

/* An export takes timings of its own, so it runs alone. */
void app_measure(App *app, double seconds) {
    const bool is_timing = live_slide_measure(&app->slide, seconds, !export_is_busy(&app->export));
    Message message = {0};
    export_update(&app->export, !is_timing, &message);
    notice_show(&app->window.notice, &message);
}

static void count_down(double *seconds_left, double seconds) {
    *seconds_left = greater(*seconds_left - seconds, 0);
}

static void slide_what_if(WindowState *window, double seconds) {
    const double step = window->appearance.reduces_motion ? 1 : seconds / WHAT_IF_SECONDS;
    window->what_if_share =
        (float)clamped(window->what_if_share + (asks_what_if(window) ? step : -step), 0, 1);
}

void app_tick(App *app, double seconds) {
    WindowState *window = &app->window;
    student_program_tick();
    run_command(app, app->first_command);
    app->first_command = do_nothing();
    count_down(&window->notice.seconds_left, seconds);
    count_down(&window->appearance.key_seconds_left, seconds);
    count_down(&window->gesture.seconds_left, seconds);
    count_down(&window->pointer.deaf_seconds, seconds);
    for (uint32_t i = 0; i < MAX_BURSTS; i++)
        count_down(&window->bursts.at[i].seconds_left, seconds);
    last_change_advance(&window->last_change, &app->editor.live, seconds);
    slide_what_if(window, seconds);
    if (pointer_rests(&window->pointer, seconds))
        app->editor.live.hover.is_on = false;
    if (acts_while_held(&window->tools))
        run_command(app, do_action(ACTION_HOLD, seconds));
    app->disk.watch.is_user_busy =
        typed_subject(window) || draws_polygon(window) || window->pointer.drag != DRAG_NONE;
    Message message = {0};
    disk_update(&app->disk, &app->editor, seconds, &message);
    if (app->disk.picture)
        run_command(app, (Command){.action = ACTION_PLACE_PICTURE,
                                   .value = app->disk.picture->request.use,
                                   .text = app->disk.picture->picture->address});
    if (open_overlay(window) == OVERLAY_LAYERS) /* undo may have led to other choices */
        ask_for_layers(&app->disk.maps, &app->disk.opening, &app->editor);
    tour_follow(&window->tour, &app->disk, &app->editor);

    steering_update(app);
    app_advance(app, seconds, 0);
    notice_show(&window->notice, &message);
    open_given_files(app);
    typing_update(window, app_setup(app));
    active_layer(window)->scroll -= excess_scroll(window);
    strip_update(window, &app->editor, seconds);
    thumbnailer_update(&app->thumbnailer, &app->editor.document, window);
    if (app->editor.live.is_presenting && window->speaker.is_timing)
        window->speaker.seconds += seconds;
    if (!app->measures_between_frames)
        app_measure(app, seconds);
}

bool app_is_active(const App *app) {
    const WindowState *window = &app->window;
    const bool is_editing =
        (window->typing.awaits_carets && typed_subject(window)) || window->strip.drop > 0 ||
        excess_scroll(window) > 0.01F ||
        (window->layout.strip.h > 0 && window->strip.followed != app->editor.live.slide) ||
        thumbnailer_is_busy(&app->thumbnailer, &app->editor.document, window);
    const bool is_animating =
        window->speaker.is_open || bursts_left(&window->bursts) > 0 ||
        notice_is_shown(&window->notice) || window->appearance.key_seconds_left > 0 ||
        acts_while_held(&window->tools) || window->what_if_share != (float)asks_what_if(window) ||
        (is_change_shown(&window->last_change, &app->editor.live) &&
         !app->editor.live.is_presenting);
    return is_editing || is_animating || app->given.stage != GIVEN_NOTHING ||
           disk_is_busy(&app->disk) || export_is_busy(&app->export) ||
           live_slide_is_active(&app->slide);
}
