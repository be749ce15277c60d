/* No way of leaving an edit loses it. */
#include "support/apps.h"

#include "app/actions/tool_actions.h"
#include "app/document/disk.h"
#include "app/document/editor.h"

#include <unistd.h>

static uint32_t paint(App *app) {
    run_command(app, do_action(ACTION_SET_TOOL, TOOL_ADD));
    app->pointer.viewport =
        viewport_make((Rect){0, 0, 600, 400}, app->setup.world.bounds, (Camera){.zoom = 1});
    run_command(app, tool_press(app));
    app->pointer.drag = DRAG_NONE;
    return app->setup.world.count;
}

TEST(undo_returns_to_the_slide_that_was_edited) {
    App *app = app_for("lecture");
    const uint32_t painted = paint(app);
    run_command(app, do_action(ACTION_SLIDE, 6));
    run_command(app, do_action(ACTION_UNDO, -1));
    assert_true(app->slide == 1 && app->setup.world.count == painted && painted > 2000);
    talk_keep_edits(app);
    run_command(app, do_action(ACTION_SLIDE, 6));
    run_command(app, do_action(ACTION_SLIDE, 1));
    assert_int_equal(app->setup.world.count, painted);
    app_destroy(app);
}

TEST(undo_brings_back_slides_and_spares_the_opened_file) {
    App *app = app_for("ring");
    run_command(app, do_action(ACTION_ADD_SLIDE, 0));
    assert_true(document_open(app, TESTS_FOLDER "/scene/format-1.json") &&
                app->document.may_replace);
    run_command(app, do_action(ACTION_UNDO, -1));
    assert_true(app->slides.count == 1 && app->setup.world.count == 2000 &&
                !app->document.may_replace);
    run_command(app, do_action(ACTION_UNDO, 1));
    assert_int_equal(app->slides.count, 3);
    app_destroy(app);
}

TEST(a_new_world_does_not_overwrite_the_backup_of_the_old) {
    char folder[] = "/tmp/aoe-edits-XXXXXX";
    require(mkdtemp(folder), "cannot make a folder");
    App *app = app_for("ring");
    (void)snprintf(app->document.backups.folder, sizeof app->document.backups.folder, "%s/",
                   folder);
    const Backups backups = app->document.backups;
    const uint32_t painted = paint(app);
    run_command(app, do_set(FIELD_COUNT, 10));
    (void)paint(app);
    app_destroy(app);
    app = app_for(backups_path(&backups, 1).text);
    assert_int_equal(app->setup.world.count, painted);
    app_destroy(app);
    assert_int_equal(remove(backups_path(&backups, 1).text) |
                         remove(backups_path(&backups, 2).text) | rmdir(folder),
                     0);
}

RUN(T(undo_returns_to_the_slide_that_was_edited),
    T(undo_brings_back_slides_and_spares_the_opened_file),
    T(a_new_world_does_not_overwrite_the_backup_of_the_old))
