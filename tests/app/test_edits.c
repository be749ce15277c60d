/* No way of editing, playing or saving loses anything. */
#include "modes/rts/town.h"
#include "support/apps.h"

static Scene saved;

static App *app_on_copy(const char *name) {
    Bytes bytes;
    require(file_read(label("%s/%s", TESTS_FOLDER, name).text, &bytes, &(Error){0}), "no %s", name);
    enter_folder();
    write_text("a.json", bytes.data);
    free(bytes.data);
    return app_for("a.json");
}

static void save_and_read(App *app) {
    act(app, ACTION_SAVE, 0);
    Error error;
    Warnings warnings = {0};
    scene_free(&saved);
    require(
        scene_load(editor_file(&app->editor)->path, &(ReadOptions){0}, &saved, &warnings, &error),
        "%s", error.text);
    assert_int_equal(warnings.count, 0);
}

static void finish(App *app) {
    app_destroy(app);
    scene_free(&saved);
    leave_folder();
}

static uint32_t paint(App *app) {
    act(app, ACTION_SET_TOOL, TOOL_ADD);
    click(app, 100, 100);
    return world_of(app)->count;
}

TEST(saving_a_talk_keeps_its_own_title_and_entities) {
    App *app = app_on_copy("faults/talk.json");
    act(app, ACTION_PAGE, 1);
    set(app, FIELD_COUNT, 7);
    save_and_read(app);
    assert_string_equal(saved.setup.settings.words.title, "MY TALK TITLE");
    assert_string_equal(saved.setup.settings.words.caption, "MY TALK ABSTRACT");
    assert_true(saved.setup.world.count == 3);
    assert_true(!saved.is_snapshot);
    assert_int_equal(saved.slides.at[1].settings.generator.count, 2000);
    finish(app);
}

TEST(a_new_seed_keeps_words_and_zones_and_can_be_undone) {
    App *app = app_on_copy("faults/captioned.json");
    act(app, ACTION_SEED, 0);
    for (uint32_t seed = 2; seed > 0; seed--) {
        save_and_read(app);
        const Settings *settings = &saved.setup.settings;
        assert_string_equal(settings->words.title, "MY TITLE");
        assert_string_equal(settings->words.caption, "MY CAPTION");
        assert_true(settings->combat.zone_count == 1);
        assert_true(settings->generator.seed == seed);
        act(app, ACTION_UNDO, -1);
    }
    finish(app);
}

TEST(a_setting_changed_on_a_slide_is_stored_and_play_is_not) {
    App *app = app_on_copy("faults/talk.json");
    set(app, FIELD_COUNT, 7);
    act(app, ACTION_CLOSE, 0);
    assert_int_equal(world_of(app)->count, 2000);
    act(app, ACTION_DETECTOR, detector_named("bvh"));
    save_and_read(app);
    const Settings *first = &saved.slides.at[0].settings;
    assert_true(first->detector == detector_named("bvh"));
    assert_true(first->generator.count == 2000);
    assert_int_equal(saved.slides.at[1].settings.detector, detector_named("grid"));
    finish(app);
}

TEST(a_house_on_one_slide_is_on_no_other) {
    App *app = app_on_copy("faults/rts-talk.json");
    act(app, ACTION_CLOSE, 0);
    click(app, 30, 30);
    save_and_read(app);
    setup_realise(&saved.slides.at[1]);
    assert_int_equal(count_buildings(&saved.slides.at[0].world), 31);
    assert_int_equal(count_buildings(&saved.slides.at[1].world), 30);
    finish(app);
}

TEST(slides_share_a_list_also_when_the_scene_no_longer_has_it) {
    enter_folder();
    App *app = app_for("uniform");
    set(app, FIELD_COUNT, 20000);
    const uint32_t count = paint(app);
    save_and_read(app);
    const uint64_t one_list = path_info("aoe-scene.json").size;
    for (uint32_t i = 0; i < 11; i++)
        act(app, ACTION_ADD_SLIDE, 0);
    for (uint32_t round = 0; round < 2; round++) {
        save_and_read(app);
        assert_in_range(path_info("aoe-scene.json").size, one_list, one_list * 6 / 5);
        assert_int_equal(saved.slides.at[10].world.count, count);
        assert_ptr_equal(saved.slides.at[10].world.entities, saved.slides.at[0].world.entities);
        act(app, ACTION_SEED, 0);
    }
    assert_int_equal(entities_only_in(&app->editor.document, NULL), count);
    finish(app);
}

TEST(a_talk_saved_in_mid_slide_opens_on_that_state) {
    App *app = app_on_copy("scene/format-1.json");
    assert_true(app->editor.live.slide == 1);
    assert_true(!app->editor.live.is_presenting);
    assert_true(settings_of(app)->view == VIEW_COMPARE);
    assert_true(world_of(app)->tick == 77);
    save_and_read(app);
    assert_true(saved.is_snapshot);
    assert_true(saved.slide == 1);
    assert_true(saved.slides.at[0].settings.view == VIEW_STEPS);
    set(app, FIELD_CELL, 44);
    save_and_read(app);
    assert_true(saved.slides.at[0].settings.index_options.cell_size == 44);
    assert_true(saved.slides.at[1].settings.index_options.cell_size == 33.5F);
    finish(app);
}

TEST(undo_returns_to_the_slide_that_was_edited) {
    App *app = app_for(TESTS_FOLDER "/scene/talk-1.json");
    act(app, ACTION_CLOSE, 0);
    const uint32_t painted = paint(app);
    act(app, ACTION_SLIDE, 6);
    act(app, ACTION_UNDO, -1);
    assert_true(app->editor.live.slide == 1);
    assert_true(world_of(app)->count == 2000);
    assert_true(painted > 2000);
    act(app, ACTION_UNDO, 1);
    act(app, ACTION_SLIDE, 6);
    act(app, ACTION_SLIDE, 1);
    assert_int_equal(world_of(app)->count, painted);
    app_destroy(app);
}

TEST(undo_brings_back_slides_and_spares_the_opened_file) {
    App *app = app_for("ring");
    act(app, ACTION_ADD_SLIDE, 0);
    opening_request(&app->disk.opening, OPEN_FILE, TESTS_FOLDER "/scene/format-1.json");
    pass(app, 0);
    assert_true(editor_file(&app->editor)->may_replace);
    act(app, ACTION_UNDO, -1);
    assert_true(app->editor.document.slide_count == 1);
    assert_true(world_of(app)->count == 2000);
    assert_true(!editor_file(&app->editor)->may_replace);
    act(app, ACTION_UNDO, 1);
    assert_int_equal(app->editor.document.slide_count, 3);
    app_destroy(app);
}

TEST(a_talk_that_a_scene_interrupts_goes_on_from_its_slide) {
    App *app = app_for(TESTS_FOLDER "/scene/talk-1.json");
    Canvas canvas = {0};
    app->window.is_live = true;
    act(app, ACTION_SLIDE, 4);
    for (uint32_t way = 0; way < 2; way++) {
        act(app, ACTION_OPEN_BUNDLED, 2);
        act(app, ACTION_OPEN_BUNDLED, 3);
        app_draw(app, &canvas, 1024, 768);
        assert_true(app->editor.document.slide_count == 0);
        assert_true(canvas_says(&canvas, "Back to slide 4"));
        act(app, way ? ACTION_BACK_TO_TALK : ACTION_PAGE, 1);
        assert_true(app->editor.live.slide == 4);
        assert_true(app->editor.live.is_presenting);
    }
    canvas_free(&canvas);
    app_destroy(app);
}

TEST(undo_says_when_it_has_reached_its_limit) {
    App *app = app_for("dozen");
    for (uint32_t edit = 1; edit <= 203; edit++)
        set(app, FIELD_SEED, 1000 + edit);
    for (uint32_t edit = 0; edit <= 200; edit++)
        act(app, ACTION_UNDO, -1);
    assert_int_equal(settings_of(app)->generator.seed, 1003);
    assert_contains(app->window.notice.message.words.text, "200 edits, and 10,000,000 entities");
    app_destroy(app);
}

TEST(eight_changes_to_half_a_million_entities_can_be_undone) {
    Scene scene = {.setup = setup_default()};
    scene.setup.settings.generator.count = 500000;
    setup_generate(&scene.setup);
    Editor *editor = allocate(1, sizeof *editor);
    editor_open(editor, &scene, &(SceneFile){0});
    setup_realise(&editor->live.setup);
    for (uint32_t edit = 1; edit <= 8; edit++) {
        world_remove(&editor_change(editor, CHANGED_WORLD)->world, edit);
        world_edited(&editor->live.setup.world);
        editor_store_changes(editor, edit);
    }
    assert_int_equal(editor->history.past.count, 8);
    editor_free(editor);
    free(editor);
    scene_free(&scene);
}

TEST(an_action_that_changes_nothing_is_no_edit) {
    App *app = app_for("uniform");
    const uint32_t version = app->editor.document.version;
    set(app, FIELD_DETECTOR, settings_of(app)->detector);
    set(app, FIELD_COUNT, settings_of(app)->generator.count);
    set(app, FIELD_DISTRIBUTION, settings_of(app)->generator.distribution);
    act(app, ACTION_SET_SHAPE, settings_of(app)->cast.kind);
    act(app, ACTION_FIT, 0);
    click(app, 100, 100);
    act(app, ACTION_SET_TOOL, TOOL_ERASE);
    click(app, -5000, -5000);
    act(app, ACTION_SET_TOOL, TOOL_ERASE_WALL);
    click(app, 100, 100);
    assert_int_equal(app->editor.document.version, version);
    assert_int_equal(app->editor.history.past.count, 0);
    act(app, ACTION_ZOOM_STEP, 1);
    assert_int_equal(app->editor.history.past.count, 1);
    app_destroy(app);
}

RUN(T(an_action_that_changes_nothing_is_no_edit), T(undo_says_when_it_has_reached_its_limit),
    T(eight_changes_to_half_a_million_entities_can_be_undone),
    T(saving_a_talk_keeps_its_own_title_and_entities),
    T(a_new_seed_keeps_words_and_zones_and_can_be_undone),
    T(a_setting_changed_on_a_slide_is_stored_and_play_is_not),
    T(a_house_on_one_slide_is_on_no_other),
    T(slides_share_a_list_also_when_the_scene_no_longer_has_it),
    T(a_talk_saved_in_mid_slide_opens_on_that_state), T(undo_returns_to_the_slide_that_was_edited),
    T(undo_brings_back_slides_and_spares_the_opened_file),
    T(a_talk_that_a_scene_interrupts_goes_on_from_its_slide))
