/* What the App shows: it hands each view its part, and names the window. */
#include "app/shell/app.h"

#include "app/parts/mode_view.h"
#include "app/ui/markup/markup.h"

enum { SLOW_US = 200000 }; /* a job that takes longer shows its progress */

static bool lacks_records(const App *app) {
    const QueryResult *result = slide_result(&app->slide);
    const uint32_t shown = shown_detectors(&result->setup->settings);
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (shown >> detector & 1 && !found_by(result, detector))
            return true;
    return false;
}

static Progress progress_of(const App *app) {
    const struct {
        const Job *job;
        const char *task;
    } tasks[] = {{&app->disk.opening.job, "Opening the file… Esc cancels."},
                 {&app->disk.save_job, "Saving…"},
                 {&app->export.job, "Exporting… Esc cancels."},
                 {&app->slide.generation.job, "Making the world…"}};
    for (uint32_t i = 0; i < COUNT_OF(tasks); i++)
        if (job_age_us(tasks[i].job) > SLOW_US)
            return (Progress){tasks[i].task, job_progress(tasks[i].job)};
    const double age_us = job_age_us(&app->slide.simulation.job);
    if (age_us > SLOW_US && lacks_records(app))
        return (Progress){"Searching…", 0};
    return (Progress){age_us > 10 * SLOW_US ? "This frame is taking long…" : NULL, 0};
}

static Frame frame_of_window(const App *app) {
    const Editor *editor = &app->editor;
    const WindowState *window = &app->window;
    Frame frame = frame_of(&app->slide, editor->document.slide_count);
    frame.scope = app_scope(app);
    frame.layers = layers_on_screen(&app->disk.maps, editor);
    frame.status = (Status){.frames_per_second = app->frames_per_second,
                            .progress = progress_of(app),
                            .question = question_of(&app->disk, editor),
                            .lacks_backup = app->disk.backups.is_failing,

                            .offers_tour = window->tour.is_offered && window->shows_hint,
                            .is_touring = tour_is_on(&window->tour, editor)};
    frame.talk.document = &editor->document;
    frame.talk.thumbnails = &app->thumbnailer.made;
    frame.talk.place.bookmark = editor->bookmark.slide;
    frame.talk.origin = editor_origin(editor);
    frame.picker = &app->disk.picker;
    frame.has_speaker = window->speaker.is_open && editor->live.is_presenting;
    frame.room_aspect =
        (float)clamped(window->layout.width / greater(window->layout.height, 1), 1, 2.5);
    return frame;
}

/* The pointer is in one window, and is shown at the same place of the slide in the other. */
static void carry_pointer_over(Frame *frame, Rect from, Rect to) {
    frame->has_pointer &= rect_contains(from, frame->pointer);
    if (frame->has_pointer)
        frame->pointer = (aoe_point){to.x + (frame->pointer.x - from.x) * to.w / from.w,
                                     to.y + (frame->pointer.y - from.y) * to.h / from.h};
}

void app_draw(App *app, Canvas *canvas, uint32_t width, uint32_t height) {
    Frame frame = frame_of_window(app);
    if (app->window.speaker.has_pointer)
        carry_pointer_over(&frame, app->window.speaker.layout.slide, app->window.layout.slide);
    draw_frame(&frame, &app->window.layout, canvas, width, height);
    app->window.drawn_mode = frame.settings->mode;
}

void app_draw_for_speaker(App *app, Canvas *canvas, uint32_t width, uint32_t height) {
    Frame frame = frame_of_window(app);
    frame.is_for_speaker = true;
    if (!app->window.speaker.has_pointer)
        carry_pointer_over(&frame, app->window.layout.slide, app->window.speaker.layout.slide);
    draw_frame(&frame, &app->window.speaker.layout, canvas, width, height);
}

static Label world_title(const Setup *setup) {
    const Settings *settings = &setup->settings;
    const char *detector = detector_info(settings->detector)->title;
    return label("AoE Sandbox - %s - %s", detector, mode_view(settings)->window_title(setup).text);
}

Label app_title(const App *app) {
    const Editor *editor = &app->editor;
    const View view = app_setup(app)->settings.view;
    const ScreenType *screen = screen_on_show(&app->slide);
    if (screen->window_title)
        return label("AoE Sandbox - %s", screen->window_title(&app->slide).text);
    Label title = world_title(app_setup(app));
    if (view != USUAL_VIEW)
        title = label("%s - %s", title.text, view_name(view));
    if (editor->live.slide == 0)
        return title;
    title =
        label("%s - slide %u of %u", title.text, editor->live.slide, editor->document.slide_count);
    if (editor->live.is_presenting && live_hides_answer(&editor->live))
        return label("%s - question", title.text);
    const uint32_t lines = steps_in(app_setup(app)->settings.words.body);
    if (shown_body_steps(&app->slide) < lines)
        return label("%s - line %u of %u", title.text, shown_body_steps(&app->slide), lines);
    if (app->slide.playback.stop_count == 0)
        return title;
    return label("%s - stop %u of %u", title.text, playback_stops_passed(&app->slide.playback),
                 app->slide.playback.stop_count);
}
