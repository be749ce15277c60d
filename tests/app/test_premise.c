/* Words go away while the experiment on screen is not the one that they were written for. */
#include "app/export/page_export.h"
#include "app/shell/spoken.h"
#include "support/apps.h"

typedef struct {
    bool has_words;
    Rect map;
} Drawn;

static Drawn look_for(App *app, const char *word) {
    Canvas canvas = {0};
    app_draw(app, &canvas, 1024, 768);
    const Layout *layout = &app->window.layout;
    const Drawn drawn = {canvas_says(&canvas, word),
                         layout->viewports.count > 0 ? layout->viewports.at[0].area : (Rect){0}};
    canvas_free(&canvas);
    return drawn;
}

static bool shows(App *app, const char *word) {
    return look_for(app, word).has_words;
}

static void aim(App *app, float x, float y) {
    live_hover(&app->editor.live, (aoe_point){x, y});
    pass(app, 0);
}

static void press(App *app, Key key) {
    command(app, command_for_key(key, WITH_NOTHING));
}

static App *app_of(const char *json) {
    static Scene scene;
    scene = (Scene){.setup = setup_default()};
    Warnings warnings = {0};
    Error error;
    require(scene_read(json, "", &scene, &warnings, &error), "%s", error.text);
    assert_int_equal(warnings.count, 0);
    App *app = app_create(&scene, &(SceneFile){0}, JOBS_AT_ONCE);
    scene_free(&scene);
    pass(app, 0);
    return app;
}

/* Its caption has the word "Zebra". */
static App *talk_with(const char *caption, const char *fields) {
    char json[1000];
    (void)snprintf(json, sizeof json,
                   "{\"format\": 2, \"slides\": [{\"caption\": \"Zebra %s\"%s}]}", caption, fields);
    return app_of(json);
}

TEST(a_worst_case_loses_its_caption_while_the_cast_is_elsewhere) {
    App *app = app_for("worst-quadtree");
    const Drawn before = look_for(app, "Inner");
    assert_true(before.has_words);
    aim(app, 200, 200);
    const Drawn after = look_for(app, "Inner");
    assert_false(after.has_words);
    assert_memory_equal(&before.map, &after.map, sizeof(Rect));
    aim(app, 602, 399);
    assert_true(shows(app, "Inner"));
    aim(app, 200, 200);
    live_end_hover(&app->editor.live);
    assert_true(shows(app, "Inner"));
    app_destroy(app);
}

/* In the sandbox these are edits, and the stored page follows them. */
TEST(a_scene_speaks_of_what_its_file_holds) {
    App *app = app_for("worst-hash");
    set(app, FIELD_CELL, 100);
    assert_false(shows(app, "scans."));
    editor_show(&app->editor, 0);
    assert_false(live_words_hold(&app->editor.live));
    act(app, ACTION_UNDO, -1);
    assert_true(shows(app, "scans."));
    app_destroy(app);
}

static bool does_badly(const App *app) {
    const QueryRecord *record = record_of(app, settings_of(app)->detector);
    return record->comparisons + record->visited > 5 * record->hits;
}

TEST(a_caption_that_stays_near_its_cast_is_still_true) {
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        App *app = app_for(detector_info(detector)->worst_case->name);
        const aoe_point home = settings_of(app)->target;
        if (settings_of(app)->speaks_of >> ASPECT_CAST & 1) {
            aim(app, home.x + 4, home.y - 4);
            require(live_words_hold(&app->editor.live), "%s has no caption",
                    detector_name(detector));
            require(does_badly(app), "%s does well", detector_name(detector));
        }
        app_destroy(app);
    }
}

TEST(every_bundled_page_opens_with_its_words) {
    for (uint32_t position = 0; bundled_name(position); position++) {
        App *app = app_for(bundled_name(position));
        for (uint32_t number = 0; number <= app->editor.document.slide_count; number++) {
            editor_show(&app->editor, number);
            pass(app, 2 * TICK_SECONDS);
            require(live_words_hold(&app->editor.live), "%s, page %u", bundled_name(position),
                    number);
        }
        app_destroy(app);
    }
}

/* A figure without a detector's name is the chosen detector's, whichever the words name. */
static bool names_a_detector_beside_a_bare_figure(const char *caption) {
    static const char *const names[] = {"grid", "tree", "hash", "BVH", "rute force"};
    if (!strstr(caption, "{comparisons}") && !strstr(caption, "{visited}"))
        return false;
    for (uint32_t i = 0; i < COUNT_OF(names); i++)
        if (strstr(caption, names[i]))
            return true;
    return false;
}

TEST(no_bundled_caption_gives_one_detector_the_figures_of_another) {
    for (uint32_t position = 0; bundled_name(position); position++) {
        Scene scene;
        assert_true(scene_load_bundled(position, &scene, &(Warnings){0}, &(Error){0}));
        for (uint32_t number = 0; number <= scene.slides.count; number++) {
            const Settings *settings = &setup_at(&scene, number)->settings;
            if (names_a_detector_beside_a_bare_figure(settings->words.caption))
                require(settings->speaks_of >> ASPECT_DETECTOR & 1, "%s", settings->words.caption);
        }
        scene_free(&scene);
    }
}

TEST(by_default_words_outlast_only_the_aim) {
    static const Key keys[] = {'2', '+', 'd', 's', 'v', 'm', 'r', 'a'};
    App *app = talk_with("", "");
    aim(app, 200, 200);
    assert_true(shows(app, "Zebra"));
    for (uint32_t i = 0; i < COUNT_OF(keys); i++) {
        press(app, keys[i]);
        require(!shows(app, "Zebra"), "it outlasts the key %c", (char)keys[i]);
        act(app, ACTION_UNDO, -1);
        require(shows(app, "Zebra"), "it stays away after the key %c", (char)keys[i]);
    }
    set(app, FIELD_CELL, 25);
    assert_false(shows(app, "Zebra"));
    set(app, FIELD_CELL, 50);
    assert_true(shows(app, "Zebra"));
    app_destroy(app);
}

TEST(words_allow_for_what_they_quote_and_for_kept_controls) {
    static const struct {
        const char *caption, *fields;
        FieldId field;
        double value;
    } cases[] = {{"{cell}", "", FIELD_CELL, 25},
                 {"{count}", "", FIELD_COUNT, 500},
                 {"", ", \"controls\": [\"detectors\"]", FIELD_DETECTOR, 0},
                 {"", ", \"speaks_of\": [\"crowd\"]", FIELD_COUNT, 500},
                 {"", ", \"speaks_of\": []", FIELD_MODE, MODE_PAIRS},
                 {"", ", \"view\": \"text\"", FIELD_DETECTOR, 0}};
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        App *app = talk_with(cases[i].caption, cases[i].fields);
        set(app, cases[i].field, cases[i].value);
        require(shows(app, "Zebra"), "case %u", i);
        app_destroy(app);
    }
}

static void run_motion(App *app, Motion motion) {
    set(app, FIELD_MOTION, motion);
    pass(app, 2 * TICK_SECONDS);
    set(app, FIELD_MOTION, MOTION_STILL);
}

TEST(a_crowd_outlasts_wandering_and_not_flocking) {
    App *app = talk_with("", ", \"speaks_of\": [\"crowd\"]");
    run_motion(app, MOTION_WANDER);
    assert_true(shows(app, "Zebra"));
    run_motion(app, MOTION_FLOCK);
    assert_false(shows(app, "Zebra"));
    set(app, FIELD_DISTRIBUTION, DISTRIBUTION_UNIFORM);
    assert_true(shows(app, "Zebra"));
    app_destroy(app);
}

TEST(listed_entities_that_are_changed_by_hand_are_another_crowd) {
    App *app = talk_with("", ", \"world\": [1200, 800], \"entities\": [[100, 100], [900, 500]]");
    act(app, ACTION_SET_TOOL, TOOL_ERASE);
    click(app, 100, 100);
    assert_int_equal(world_of(app)->count, 1);
    assert_false(shows(app, "Zebra"));
    app_destroy(app);
}

TEST(the_text_beside_the_picture_goes_too) {
    App *app = app_for("lecture");
    act(app, ACTION_SLIDE, 5);
    act(app, ACTION_PAGE, 1);
    assert_true(shows(app, "when"));
    aim(app, 800, 200);
    assert_false(shows(app, "when"));
    app_destroy(app);
}

TEST(false_words_are_in_no_arrow_speech_or_link) {
    static SpokenText spoken;
    App *app = talk_with("", ", \"arrows\": [[300, 300, 400, 400, \"Okapi\"]]");
    assert_true(shows(app, "Okapi"));
    press(app, 'd');
    assert_false(shows(app, "Okapi"));
    speak_screen(app, &(Canvas){0}, &spoken);
    assert_string_equal(spoken.caption, "");
    Scene link = scene_for_link(&app->editor.live);
    assert_string_equal(link.setup.settings.words.caption, "");
    scene_free(&link);
    app_destroy(app);
}

TEST(an_edit_changes_what_a_slide_speaks_of) {
    App *app = talk_with("", "");
    editor_set_presenting(&app->editor, false);
    press(app, '2');
    assert_true(shows(app, "Zebra"));
    editor_set_presenting(&app->editor, true);
    assert_true(shows(app, "Zebra"));
    press(app, '3');
    assert_false(shows(app, "Zebra"));
    app_destroy(app);
}

TEST(a_false_caption_is_not_handed_on) {
    App *app = app_for("worst-quadtree");
    aim(app, 200, 200);
    act(app, ACTION_ADD_SLIDE, 0);
    assert_string_equal(document_page(&app->editor.document, 1)->settings.words.caption, "");
    editor_prepare_save(&app->editor);
    assert_string_equal(document_page(&app->editor.document, 0)->settings.words.caption, "");
    app_destroy(app);
}

TEST(a_save_keeps_the_words_of_the_user) {
    App *app = app_of("{\"format\": 2, \"caption\": \"Zebra\"}");
    press(app, '2');
    editor_prepare_save(&app->editor);
    assert_string_equal(document_page(&app->editor.document, 0)->settings.words.caption, "Zebra");
    assert_true(shows(app, "Zebra"));
    app_destroy(app);
}

RUN(T(a_worst_case_loses_its_caption_while_the_cast_is_elsewhere),
    T(a_scene_speaks_of_what_its_file_holds), T(a_caption_that_stays_near_its_cast_is_still_true),
    T(every_bundled_page_opens_with_its_words),
    T(no_bundled_caption_gives_one_detector_the_figures_of_another),
    T(by_default_words_outlast_only_the_aim),
    T(words_allow_for_what_they_quote_and_for_kept_controls),
    T(a_crowd_outlasts_wandering_and_not_flocking),
    T(listed_entities_that_are_changed_by_hand_are_another_crowd),
    T(the_text_beside_the_picture_goes_too), T(false_words_are_in_no_arrow_speech_or_link),
    T(an_edit_changes_what_a_slide_speaks_of), T(a_false_caption_is_not_handed_on),
    T(a_save_keeps_the_words_of_the_user))
