/* Several files are dropped at once. None is passed over without a word. */
#include "support/apps.h"

#include "app/shell/given_files.h"

static void drop(App *app, const char *first, const char *second) {
    give_file(app, first, PICTURE_IN_TEXT);
    give_file(app, second, PICTURE_IN_TEXT);
    for (uint32_t tick = 0; tick < 8; tick++)
        app_tick(app, 0);
}

static uint32_t pictures_in(const char *text) {
    uint32_t count = 0;
    for (const char *at = strstr(text, "!["); at; at = strstr(at + 1, "!["))
        count++;
    return count;
}

TEST(both_pictures_go_onto_the_slide) {
    App *app = app_for("dozen");
    act(app, ACTION_ADD_SLIDE, 0);
    act(app, ACTION_SLIDE, 1);
    drop(app, TESTS_FOLDER "/faults/shot.png", TESTS_FOLDER "/scene/corner.jpg");
    assert_int_equal(pictures_in(settings_of(app)->words.body), 2);
    app_destroy(app);
}

TEST(the_second_table_is_named) {
    enter_folder();
    write_text("one.csv", "x,y\n1,2\n");
    write_text("two.csv", "x,y\n1,2\n3,4\n");
    App *app = app_for("dozen");
    drop(app, "one.csv", "two.csv");
    assert_int_equal(world_of(app)->count, 1);
    assert_non_null(strstr(app->window.notice.message.words.text, "Left out: two.csv"));
    app_destroy(app);
    leave_folder();
}

TEST(a_map_is_opened_before_its_parts) {
    App *app = app_for("dozen");
    drop(app, TESTS_FOLDER "/faults/maps/forest/tileset.tsx",
         TESTS_FOLDER "/faults/maps/forest/forest.tmx");
    assert_true(editor_file(&app->editor)->is_map);
    assert_null(strstr(app->window.notice.message.words.text, "Left out: tileset"));
    app_destroy(app);
}

RUN(T(both_pictures_go_onto_the_slide), T(the_second_table_is_named),
    T(a_map_is_opened_before_its_parts))
