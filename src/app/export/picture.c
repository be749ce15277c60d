#include "app/export/picture.h"

#include "app/screens/task/task_state.h"
#include "app/talk/window_view.h"
#include "canvas/gif_file.h"
#include "canvas/png_file.h"
#include "canvas/svg_file.h"

enum { TIMEOUT_US = 1000000, FILM_FRAMES = 120, SLOW_FRAMES = 24 };
#define AN_INSTANT 1e-6
#define FRAME_SECONDS 0.05

/* The shares of the work that are done when a picture or a film is measured, and when a GIF has its
 * frames. */
#define PICTURE_READY 0.8
#define FILM_READY 0.05
#define FILM_SHOT 0.7

static Picture *picture_of(const LiveScene *scene, uint32_t slide_count,
                           const Appearance *appearance) {
    Picture *picture = allocate(1, sizeof *picture);
    picture->scene = *scene;
    picture->slide_count = slide_count;
    picture->window = window_state_default();
    window_follow_page(&picture->window, scene);
    picture->window.appearance =
        (Appearance){.is_light = appearance->is_light, .text_size = appearance->text_size};
    live_slide_begin(&picture->slide, &picture->scene, &picture->window, JOBS_AT_ONCE);
    return picture;
}

Picture *picture_of_page(const Document *document, uint32_t number, const Appearance *appearance) {
    LiveScene scene = {.is_presenting = true};
    live_show(&scene, document_page(document, number), number);
    scene.body_steps = UINT32_MAX;
    Picture *picture = picture_of(&scene, number > 0 ? document->slide_count : 0, appearance);
    live_slide_follow(&picture->slide, document);
    return picture;
}

void picture_set_student(Picture *picture, const Document *document, const Student *student) {
    task_state(&picture->slide)->sheet_owner = *student;
    live_slide_follow(&picture->slide, document);
}

Picture *picture_of_screen(const LiveSlide *slide, const Document *document) {
    const Setup *setup = &slide->scene->setup;
    const Appearance *appearance = &slide->window->appearance;
    LiveScene scene = *slide->scene;
    scene.request = (Request){0};
    scene.setup.world = (World){0};
    world_share(&scene.setup.world, &setup->world);
    const QueryRecord *record = found_by(&slide->simulation.result, setup->settings.detector);
    if (record && record->pointed.entity != NO_ID && record->operation == OPERATION_QUERY) {
        scene.setup.settings.explains = true;
        scene.setup.settings.entity = record->pointed.entity;
    }
    Picture *picture = picture_of(&scene, document->slide_count, appearance);
    live_slide_follow(&picture->slide, document);
    picture->window.appearance.columns = appearance->columns;
    picture->window.appearance.lists_all = appearance->lists_all;
    live_timing_copy(&picture->slide.live_timing, &slide->live_timing, setup);
    for (ScreenId id = 0; id < SCREENS; id++)
        if (screen_type(id)->copy)
            screen_type(id)->copy(&picture->slide, slide);
    return picture;
}

void picture_free(Picture *picture) {
    live_slide_free(&picture->slide);
    window_state_free(&picture->window);
    setup_free(&picture->scene.setup);
    free(picture);
}

void picture_draw(Picture *picture, Canvas *canvas, uint32_t width, uint32_t height) {
    Frame frame = frame_of(&picture->slide, picture->slide_count);
    frame.shows_only_map = picture->shows_only_map;
    draw_frame(&frame, &picture->window.layout, canvas, width, height);
}

void note_problems(const Picture *picture, Findings *findings) {
    if (!findings)
        return;
    TextBuffer *problems = &findings->problems;
    const uint32_t slide = picture->scene.slide;
    for (const char *line = text_of(&picture->window.layout.problems); *line;) {
        const size_t length = strcspn(line, "\n");
        append_text(problems, slide > 0 ? label("Slide %u: ", slide).text : "");
        append_bytes(problems, line, length);
        append_text(problems, "\n");
        line += length + (line[length] == '\n');
    }
    findings->has_doubtful_times |= picture->window.layout.timing_remark != NULL;
}

void find_problems(const Document *document, Canvas *canvas, Findings *findings) {
    for (uint32_t number = document->slide_count > 0;
         number <= document->slide_count && checkpoint(); number++) {
        if (number > 0 && document_page(document, number)->settings.is_hidden)
            continue;
        const Subtask outer = subtask_begin_nth(number, document->slide_count + 1);
        Picture *picture = picture_of_page(document, number, &(Appearance){0});
        picture->scene.is_revealed = true;
        picture_draw(picture, canvas, 1600, 900);
        note_problems(picture, findings);
        picture_free(picture);
        subtask_end(outer);
    }
}

static void shoot(Picture *picture, Canvas *canvas, Gif *gif, double seconds) {
    picture_draw(picture, canvas, canvas->width, canvas->height);
    gif_add(gif, canvas, seconds);
}

static void shoot_step(Picture *picture, Canvas *canvas, Gif *gif, double position,
                       double seconds) {
    playback_seek(&picture->slide.playback, position);
    live_slide_advance(&picture->slide, AN_INSTANT, 0);
    /* A split takes a few frames, where the steps go slowly enough to see it. */
    while (picture->slide.growth.young > 0) {
        if (seconds > 2 * FRAME_SECONDS)
            shoot(picture, canvas, gif, 2 * FRAME_SECONDS);
        live_slide_advance(&picture->slide, 2 * FRAME_SECONDS, 0);
    }
    shoot(picture, canvas, gif, seconds);
}

/* The first steps go one at a time, to be read, and the rest ever faster. */
static void film_replay(Picture *picture, Canvas *canvas, Gif *gif) {
    const double length = picture->slide.playback.length;
    const double slow = picture->slide.playback.is_race ? 0 : SLOW_FRAMES;
    const double frames = lesser(ceil(length), FILM_FRAMES);
    double position = 0;
    for (uint32_t frame = 1; position < length && checkpoint(); frame++) {
        const Subtask outer = subtask_begin_nth(frame - 1, (uint32_t)greater(frames, frame));
        shoot_step(picture, canvas, gif, position,
                   frame <= slow ? (length < slow ? 0.8 : 0.3) : 1.5 * FRAME_SECONDS);
        const double hurried = slow + (length - slow) * (frame - slow) / (FILM_FRAMES - slow);
        position = frame < slow ? position + 1 : greater(position + 1, hurried);
        subtask_end(outer);
    }
    shoot_step(picture, canvas, gif, length, 2.5);
}

/* Where the world's frames are the figure, a late one is as late in the film. `ahead` is how many
 * seconds the world has already taken of the time to come. */
static void pass_film_frame(Picture *picture, double *ahead) {
    if (!plan_of(&picture->scene.setup.settings).times_frames) {
        live_slide_advance(&picture->slide, FRAME_SECONDS, 0);
        return;
    }
    *ahead -= FRAME_SECONDS;
    while (*ahead < -TICK_SECONDS / 2 && checkpoint()) {
        const double start_us = elapsed_us();
        live_slide_advance(&picture->slide, TICK_SECONDS, 0);
        *ahead += greater((elapsed_us() - start_us) / 1e6, TICK_SECONDS);
    }
}

static void film_motion(Picture *picture, Canvas *canvas, Gif *gif) {
    LiveScene *live = &picture->scene;
    Settings *settings = &live->setup.settings;
    settings->is_paused = false;
    const bool orbits = mode_of(settings)->orbit != NULL;
    const bool circles = !orbits && !setup_is_alive(&live->setup) && !live_is_on_path(live);
    const double reach = world_side(&live->setup.world) / 8 / settings->camera.zoom;
    const Vector centre = minus(vector_of(settings->target), (Vector){reach, 0});
    double ahead = 0;
    for (uint32_t frame = 1; frame <= FILM_FRAMES && checkpoint(); frame++) {
        const Subtask outer = subtask_begin_nth(frame - 1, FILM_FRAMES);
        shoot(picture, canvas, gif, FRAME_SECONDS);
        if (orbits)
            live->spin = 360.0 * frame / FILM_FRAMES;
        if (circles)
            live_aim(live, point_of(plus(centre,
                                         times(direction_of(360.0 * frame / FILM_FRAMES), reach))));
        pass_film_frame(picture, &ahead);
        if (frame % 5 == 0)
            live_slide_settle(&picture->slide, 0);
        subtask_end(outer);
    }
}

static bool write_gif(Picture *picture, Canvas *canvas, const char *path, Overwrite overwrite,
                      Error *error) {
    if (!gif_check(canvas->width, canvas->height, error))
        return FAIL_AT(error, "%s", path);
    Gif gif = {0};
    const Settings *settings = &picture->scene.setup.settings;
    Subtask outer = subtask_begin(0, FILM_SHOT);
    if (is_replaying(settings))
        film_replay(picture, canvas, &gif);
    else if (plan_of(settings).stops_time)
        shoot(picture, canvas, &gif, 1);
    else
        film_motion(picture, canvas, &gif);
    subtask_end(outer);
    outer = subtask_begin(FILM_SHOT, 1);
    const bool is_written = file_write(path, overwrite, gif_file_write, &gif, error);
    subtask_end(outer);
    gif_free(&gif);
    return is_written;
}

/* The layout says what is in view, and what is in view is recorded for the next drawing. */
void picture_prepare(Picture *picture, Canvas *canvas, uint32_t width, uint32_t height) {
    picture->scene.request.awaits_counts = true;
    picture_draw(picture, canvas, width, height);
    live_slide_advance(&picture->slide, 0, 0);
}

static bool write_still(Picture *picture, Canvas *canvas, const char *path, Overwrite overwrite,
                        Error *error) {
    picture_draw(picture, canvas, canvas->width, canvas->height);
    const Writer writer = has_extension(path, "svg") ? svg_file_write : png_file_write;
    return file_write(path, overwrite, writer, canvas, error);
}

static void measure(Picture *picture, Canvas *canvas, double step) {
    Subtask outer = subtask_begin_nth(0, 2);
    picture_prepare(picture, canvas, canvas->width, canvas->height);
    subtask_end(outer);
    outer = subtask_begin_nth(1, 2);
    playback_seek(&picture->slide.playback, step);
    live_slide_settle(&picture->slide, TIMEOUT_US);
    /* Figures in a caption may have changed the layout. */
    picture_prepare(picture, canvas, canvas->width, canvas->height);
    subtask_end(outer);
}

bool picture_write(Picture *picture, Canvas *canvas, double step, const char *path,
                   Overwrite overwrite, Error *error) {
    const bool is_film = has_extension(path, "gif");
    const double ready = is_film ? FILM_READY : PICTURE_READY;
    Subtask outer = subtask_begin(0, ready);
    measure(picture, canvas, step);
    subtask_end(outer);
    if (!checkpoint())
        return FAIL_CANCELLED(error);
    outer = subtask_begin(ready, 1);
    const bool is_written =
        (is_film ? write_gif : write_still)(picture, canvas, path, overwrite, error);
    subtask_end(outer);
    return is_written;
}
