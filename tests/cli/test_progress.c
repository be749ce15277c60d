/* How long work tells of its progress. */
#include "support/apps.h"

#include "app/export/picture.h"
#include "canvas/gif_file.h"
#include "cli/progress.h"

static double now_us;

static double test_clock(void) {
    return now_us;
}

/* What is shown of work that passes ten checkpoints in this time. */
static Label told(bool is_terminal, double seconds) {
    ProgressLine line = {
        .path = "out/a.gif", .stream = tmpfile(), .is_terminal = is_terminal, .clock = test_clock};
    require(line.stream, "no temporary file");
    now_us = 0;
    progress_line_begin(&line);
    for (uint32_t done = 1; done <= 10; done++) {
        now_us += seconds * 1e5;
        assert_true(checkpoint_with_progress(done, 10));
    }
    progress_line_end(&line);
    Label text = {0};
    assert_int_equal(fseek(line.stream, 0, SEEK_SET), 0);
    text.text[fread(text.text, 1, sizeof text.text - 1, line.stream)] = '\0';
    assert_int_equal(fclose(line.stream), 0);
    return text;
}

TEST(quick_work_shows_nothing) {
    assert_string_equal(told(true, 0.9).text, "");
    assert_string_equal(told(false, 2.9).text, "");
}

TEST(a_terminal_gets_one_line_that_is_cleared) {
    assert_string_equal(told(true, 1.2).text, "\r\033[KWriting a.gif: 90% after 1 s"
                                              "\r\033[KWriting a.gif: 99% after 1 s\r\033[K");
}

TEST(a_log_gets_a_line_every_few_seconds) {
    assert_string_equal(told(false, 8).text, "aoe: progress: out/a.gif: 40% after 3 s\n"
                                             "aoe: progress: out/a.gif: 80% after 6 s\n");
}

typedef struct {
    Supervisor supervisor;
    uint32_t last, rises, falls;
} Watcher;

static bool watch_progress(void *context) {
    Watcher *watcher = context;
    watcher->rises += watcher->supervisor.permille > watcher->last;
    watcher->falls += watcher->supervisor.permille < watcher->last;
    watcher->last = watcher->supervisor.permille;
    return true;
}

TEST(a_loop_reports_within_its_subtask) {
    Watcher watcher = {.supervisor = {.goes_on = watch_progress, .context = &watcher}};
    Supervisor *before = supervise(&watcher.supervisor);
    const Subtask whole = subtask_begin(0.5, 1);
    const Subtask half = subtask_begin_nth(1, 2);
    assert_true(checkpoint_with_progress(1, 5));
    assert_int_equal(watcher.last, 800);
    assert_true(checkpoint_with_progress(0, 5));
    assert_int_equal(watcher.last, 800);
    subtask_end(half);
    subtask_end(whole);
    assert_int_equal(watcher.supervisor.permille, 1000);
    (void)supervise(before);
}

/* Motion and the encoder report progress of their own. */
TEST(the_progress_of_a_film_only_rises) {
    if (!gif_check(1, 1, &(Error){0}))
        skip();
    enter_folder();
    App *app = app_for("dozen");
    set(app, FIELD_MOTION, MOTION_WANDER);
    Picture *picture = picture_of_screen(&app->slide, &app->editor.document);
    Canvas canvas = {0};
    canvas_begin(&canvas, 160, 90, 1, 0);
    Watcher watcher = {.supervisor = {.goes_on = watch_progress, .context = &watcher}};
    Supervisor *before = supervise(&watcher.supervisor);
    assert_true(picture_write(picture, &canvas, 0, "a.gif", KEEP_EXISTING, &(Error){0}));
    (void)supervise(before);
    assert_int_equal(watcher.falls, 0);
    assert_true(watcher.rises > 100);
    canvas_free(&canvas);
    picture_free(picture);
    app_destroy(app);
    leave_folder();
}

RUN(T(quick_work_shows_nothing), T(a_terminal_gets_one_line_that_is_cleared),
    T(a_log_gets_a_line_every_few_seconds), T(a_loop_reports_within_its_subtask),
    T(the_progress_of_a_film_only_rises))
