#include "support/apps.h"

#include "app/state/question.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <utime.h>

static App *start(const char *name, const char *folder) {
    App *app = app_for(name);
    backups_use_folder(&app->disk.backups, folder);
    backups_offer_next(&app->disk.backups, editor_file(&app->editor));
    return app;
}

static uint32_t paint(App *app) {
    act(app, ACTION_SET_TOOL, TOOL_ADD);
    click(app, 100, 100);
    pass(app, 1);
    return world_of(app)->count;
}

static uint32_t count_restored(void) {
    App *app = start("ring", "./");
    require(app->disk.backups.offer.slot, "nothing is offered");
    act(app, ACTION_ANSWER, 1);
    const uint32_t count = world_of(app)->count;
    act(app, ACTION_SAVE, 0);
    app_destroy(app);
    return count;
}

TEST(a_live_windows_backup_is_not_offered) {
    enter_folder();
    App *first = start("ring", "./");
    const uint32_t painted = paint(first);
    App *second = start("ring", "./");
    assert_int_equal(second->disk.backups.offer.slot, 0);
    second->disk.backups.offer.slot = 1; /* as if it had been offered before the first took it */
    act(second, ACTION_ANSWER, 0);
    app_destroy(second);
    app_destroy(first);
    assert_int_equal(count_restored(), painted);
    assert_int_equal(path_info("unsaved-1.json").kind, PATH_MISSING);
    leave_folder();
}

TEST(a_failed_backup_is_reported_and_tried_again) {
    enter_folder();
    for (uint32_t at_quit = 0; at_quit < 2; at_quit++) {
        App *app = start("ring", "later/");
        (void)paint(app);
        assert_contains(app->window.notice.message.words.text, "not backed up");
        assert_int_equal(mkdir("later", 0700), 0);
        if (at_quit)
            assert_true(app_close(app, &(Error){0}));
        else
            pass(app, 5);
        assert_int_equal(
            remove("later/unsaved-1.json") | remove("later/unsaved-1.lock") | rmdir("later"), 0);
        app_destroy(app);
    }
    App *app = start("ring", NULL);
    (void)paint(app);
    Error error;
    assert_false(app_close(app, &error));
    assert_contains(error.text, "neither saved nor backed up");
    app_destroy(app);
    leave_folder();
}

TEST(a_new_world_does_not_overwrite_the_backup_of_the_old) {
    enter_folder();
    App *app = start("ring", "./");
    const uint32_t painted = paint(app);
    set(app, FIELD_COUNT, 10);
    const uint32_t few = paint(app);
    app_destroy(app);
    /* The newer comes first, though the older is the larger. */
    assert_int_equal(utime("unsaved-1.json", &(struct utimbuf){1000, 1000}) |
                         utime("unsaved-2.json", &(struct utimbuf){1001, 1001}),
                     0);
    assert_int_equal(count_restored(), few);
    assert_int_equal(count_restored(), painted);
    leave_folder();
}

TEST(a_restored_talk_opens_on_the_edited_slide) {
    enter_folder();
    App *app = start("lecture", "./");
    act(app, ACTION_SLIDE, 3);
    set(app, FIELD_COUNT, 5);
    app_destroy(app);
    assert_int_equal(path_info("unsaved-1.json").kind, PATH_MISSING);
    app = start("lecture", "./");
    act(app, ACTION_CLOSE, 0);
    act(app, ACTION_SLIDE, 3);
    set(app, FIELD_COUNT, 5);
    app_destroy(app);
    assert_int_equal(count_restored(), 5);
    leave_folder();
}

#define TALK(first)                                                                                \
    "{\"format\": 1, \"slides\": [{\"title\": \"" first "\"}, {\"title\": \"two\"}]}"

static App *edit_talk(void) {
    enter_folder();
    write_text("talk.json", TALK("one"));
    App *app = start("talk.json", "./");
    act(app, ACTION_CLOSE, 0);
    return app;
}

static void finish(App *app) {
    app_destroy(app);
    leave_folder();
}

/* Long enough for a change of the file to be noticed, and for a backup to follow. */
static void wait_for_disk(App *app) {
    app->measures_between_frames = true;
    for (uint32_t tick = 0; tick < 6; tick++)
        app_tick(app, 0.3);
}

static uint32_t slides_in(const char *path) {
    Scene scene;
    Warnings warnings = {0};
    Error error;
    require(scene_load(path, &(ReadOptions){0}, &scene, &warnings, &error), "%s", error.text);
    assert_int_equal(warnings.count, 0);
    const uint32_t count = scene.slides.count;
    scene_free(&scene);
    return count;
}

static bool screen_says(App *app, const char *words) {
    static Canvas canvas;
    app->window.is_live = true;
    app_draw(app, &canvas, 1600, 900);
    return canvas_says(&canvas, words);
}

static const char *title_of(const App *app) {
    return settings_of(app)->words.title;
}

TEST(what_undo_brings_back_after_a_save_is_backed_up) {
    App *app = edit_talk();
    act(app, ACTION_DELETE_SLIDE, 0);
    act(app, ACTION_SAVE, 0);
    act(app, ACTION_UNDO, -1);
    act(app, ACTION_QUIT, 0);
    assert_int_equal(slides_in("talk.json"), 1);
    assert_int_equal(slides_in("unsaved-1.json"), 2);
    finish(app);
}

TEST(an_edit_that_is_edited_back_is_saved) {
    App *app = edit_talk();
    const double seed = settings_of(app)->generator.seed;
    set(app, FIELD_SEED, seed + 1);
    assert_true(screen_says(app, "not saved"));
    set(app, FIELD_SEED, seed);
    assert_false(screen_says(app, "not saved"));
    finish(app);
}

TEST(a_deleted_file_is_unsaved_and_is_written_again) {
    App *app = edit_talk();
    assert_int_equal(remove("talk.json"), 0);
    wait_for_disk(app);
    assert_true(screen_says(app, "not saved"));
    assert_int_equal(slides_in("unsaved-1.json"), 2);
    act(app, ACTION_SAVE, 0);
    assert_int_equal(slides_in("talk.json"), 2);
    assert_int_equal(path_info("unsaved-1.json").kind, PATH_MISSING);
    finish(app);
}

TEST(a_file_that_is_deleted_just_before_quitting_is_backed_up) {
    App *app = edit_talk();
    assert_int_equal(remove("talk.json"), 0);
    run_command(app, do_action(ACTION_QUIT, 0));
    assert_int_equal(slides_in("unsaved-1.json"), 2);
    finish(app);
}

TEST(a_change_of_the_file_waits_until_typing_ends) {
    App *app = edit_talk();
    act(app, ACTION_EDIT_TEXT, TYPING_TITLE);
    write_text("talk.json", TALK("new"));
    wait_for_disk(app);
    assert_int_equal(typed_subject(&app->window), TYPING_TITLE);
    assert_string_equal(title_of(app), "one");
    act(app, ACTION_CLOSE, 0);
    wait_for_disk(app);
    assert_string_equal(title_of(app), "new");
    finish(app);
}

TEST(a_touch_is_no_change_and_an_old_date_hides_none) {
    App *app = edit_talk();
    const uint32_t version = app->editor.document.version;
    const struct timespec long_ago[] = {{1000, 0}, {1000, 0}};
    assert_int_equal(utimensat(AT_FDCWD, "talk.json", long_ago, 0), 0);
    wait_for_disk(app);
    assert_int_equal(app->editor.document.version, version);
    write_text("talk.json", TALK("new"));
    assert_int_equal(utimensat(AT_FDCWD, "talk.json", long_ago, 0), 0);
    wait_for_disk(app);
    assert_string_equal(title_of(app), "new");
    finish(app);
}

TEST(a_change_of_the_file_replaces_an_edit_only_if_the_user_says_so) {
    App *app = edit_talk();
    set(app, FIELD_COUNT, 5);
    write_text("talk.json", TALK("new"));
    wait_for_disk(app);
    assert_int_equal(world_of(app)->count, 5);
    assert_true(screen_says(app, "Load the file"));
    act(app, ACTION_ANSWER, 1);
    assert_string_equal(title_of(app), "new");
    act(app, ACTION_UNDO, -1);
    wait_for_disk(app);
    assert_int_equal(world_of(app)->count, 5);
    finish(app);
}

TEST(quitting_asks_if_work_would_be_lost) {
    App *app = start("ring", NULL);
    (void)paint(app);
    act(app, ACTION_QUIT, 0);
    assert_false(app->window.wants_quit);
    assert_true(screen_says(app, "Quit and lose them"));
    act(app, ACTION_CLOSE, 0);
    assert_false(screen_says(app, "Quit and lose them"));
    act(app, ACTION_QUIT, 0);
    act(app, ACTION_ANSWER, 1);
    assert_true(app->window.wants_quit);
    app_destroy(app);
}

TEST(a_backup_is_named_while_presenting_and_goes_back_to_its_file) {
    App *app = edit_talk();
    act(app, ACTION_DELETE_SLIDE, 0);
    app_destroy(app);
    app = start("lecture", "./");
    assert_false(screen_says(app, "Restore"));
    app_destroy(app);
    app = start("talk.json", "./");
    assert_true(app->editor.live.is_presenting);
    assert_true(screen_says(app, "Restore"));
    const Question question = question_of(&app->disk, &app->editor);
    assert_contains(question.words.text, "“two”: unsaved edits to talk.json were left at 20");
    assert_contains(question.words.text, label("process %u", process_id()).text);
    act(app, ACTION_ANSWER, 1);
    act(app, ACTION_SAVE, 0);
    assert_int_equal(slides_in("talk.json"), 1);
    assert_int_equal(path_info("aoe-scene.json").kind, PATH_MISSING);
    finish(app);
}

TEST(discard_spares_other_work_that_has_taken_the_slot) {
    enter_folder();
    write_text("unsaved-1.json", TALK("old"));
    App *slow = start("ring", "./");
    App *quick = start("ring", "./");
    act(quick, ACTION_ANSWER, 0);
    const uint32_t painted = paint(quick);
    app_destroy(quick);
    act(slow, ACTION_ANSWER, 0);
    app_destroy(slow);
    assert_int_equal(count_restored(), painted);
    leave_folder();
}

TEST(backups_of_earlier_releases_are_restored_and_never_make_way) {
    enter_folder();
    for (uint32_t slot = 1; slot <= 100; slot++)
        write_text(label("unsaved-%u.json", slot).text,
                   "{\"format\": 1, \"entities\": [[1, 2], [3, 4]]}");
    assert_int_equal(count_restored(), 2);
    write_text("unsaved-100.json", TALK("old"));
    App *app = start("ring", "./");
    (void)paint(app);
    set(app, FIELD_COUNT, 10);
    (void)paint(app);
    assert_int_equal(path_info("unsaved-101.json").kind, PATH_FILE);
    finish(app);
}

TEST(edits_that_leave_the_screen_are_announced_and_backed_up) {
    enter_folder();
    write_text("level.tmx",
               "<map orientation='orthogonal' tilewidth='8' tileheight='8'><objectgroup name='A'>"
               "<object width='8' height='8'/><object x='900' y='700'/></objectgroup></map>");
    App *app = start("level.tmx", "./");
    const uint32_t painted = paint(app);
    command(app, do_with_text(ACTION_OPEN_PATH, "level.tmx"));
    assert_contains(app->window.notice.message.words.text, "Ctrl+Z brings them back");
    act(app, ACTION_SAVE, 0);
    app_destroy(app);
    assert_int_equal(count_restored(), painted);
    leave_folder();
}

TEST(a_look_around_leaves_no_backup) {
    enter_folder();
    App *app = start("dungeon", "./");
    act(app, ACTION_DETECTOR, 1);
    set(app, FIELD_MODE, MODE_PAIRS);
    set(app, FIELD_MODE, MODE_3D);
    set(app, FIELD_COUNT, 30);
    app_destroy(app);
    assert_int_equal(path_info("unsaved-1.json").kind, PATH_MISSING);
    leave_folder();
}

TEST(a_cancelled_reload_leaves_the_document_unsaved) {
    App *app = edit_talk();
    write_text("talk.json", TALK("new"));
    for (uint32_t poll = 0; poll < 2; poll++)
        watch_poll(&app->disk.watch, editor_file(&app->editor), &app->disk.opening);
    act(app, ACTION_CLOSE, 0);
    wait_for_disk(app);
    assert_string_equal(title_of(app), "one");
    assert_true(screen_says(app, "not saved"));
    finish(app);
}

RUN(T(a_cancelled_reload_leaves_the_document_unsaved),
    T(what_undo_brings_back_after_a_save_is_backed_up), T(an_edit_that_is_edited_back_is_saved),
    T(a_deleted_file_is_unsaved_and_is_written_again),
    T(a_file_that_is_deleted_just_before_quitting_is_backed_up),
    T(a_change_of_the_file_waits_until_typing_ends),
    T(a_touch_is_no_change_and_an_old_date_hides_none),
    T(a_change_of_the_file_replaces_an_edit_only_if_the_user_says_so),
    T(quitting_asks_if_work_would_be_lost),
    T(a_backup_is_named_while_presenting_and_goes_back_to_its_file),
    T(discard_spares_other_work_that_has_taken_the_slot),
    T(backups_of_earlier_releases_are_restored_and_never_make_way),
    T(edits_that_leave_the_screen_are_announced_and_backed_up), T(a_look_around_leaves_no_backup),
    T(a_live_windows_backup_is_not_offered), T(a_failed_backup_is_reported_and_tried_again),
    T(a_new_world_does_not_overwrite_the_backup_of_the_old),
    T(a_restored_talk_opens_on_the_edited_slide))
