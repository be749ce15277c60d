/* Walls and Tiled maps in the window. */
#include "support/apps.h"

#include "app/state/question.h"
#include "app/teach/narration.h"

static void drag(App *app, aoe_point from, aoe_point to) {
    app->window.pointer.viewport = (Viewport){{0, 0, 1200, 800}, {1, 0, 0}};
    app->window.pointer.at = from;
    act(app, ACTION_PRESS, 0);
    app->window.pointer.at = to;
    act(app, ACTION_POINT, 0);
    act(app, ACTION_RELEASE, 0);
}

static const QueryRecord *record_now(const App *app) {
    return record_of(app, settings_of(app)->detector);
}

TEST(a_level_block_is_a_thin_wall) {
    App *app = app_for("uniform");
    act(app, ACTION_SET_TOOL, TOOL_BLOCK);
    drag(app, (aoe_point){100, 400}, (aoe_point){900, 400});
    assert_int_equal(wall_at(world_of(app)->walls->index, 0).count, 2);
    app_destroy(app);
}

TEST(walls_are_drawn_erased_undone_and_saved) {
    enter_folder();
    App *app = app_for("uniform");
    const uint64_t open_hits = record_now(app)->hits;
    act(app, ACTION_SET_TOOL, TOOL_WALL);
    drag(app, (aoe_point){650, 0}, (aoe_point){650, 800});
    assert_true(record_now(app)->blocked > 0);
    assert_int_equal(record_now(app)->hits + record_now(app)->blocked, open_hits);
    assert_int_equal(record_now(app)->sight_tests, open_hits);
    act(app, ACTION_ADD_SLIDE, 0);
    act(app, ACTION_SET_TOOL, TOOL_BLOCK);
    drag(app, (aoe_point){653, 2}, (aoe_point){900, 90});
    assert_true(wall_at(world_of(app)->walls->index, 1).corners[0].x == 650); /* it has snapped */
    set(app, FIELD_DISTRIBUTION, DISTRIBUTION_RING);
    assert_int_equal(wall_count(world_of(app)->walls), 2);

    act(app, ACTION_SET_TOOL, TOOL_ERASE_WALL);
    click(app, 800, 50);
    assert_int_equal(wall_count(world_of(app)->walls), 1);
    act(app, ACTION_CLEAR_WALLS, 0);
    assert_int_equal(record_now(app)->sight_tests, 0);
    act(app, ACTION_UNDO, -1);
    act(app, ACTION_UNDO, -1);
    act(app, ACTION_SAVE, 0);
    App *again = app_for("aoe-scene.json");
    assert_true(wall_count(world_of(again)->walls) == 2);
    assert_true(world_of(again)->is_generated);
    assert_int_equal(wall_count(document_page(&again->editor.document, 1)->world.walls), 1);
    assert_int_equal(record_now(again)->hash, record_now(app)->hash);
    app_destroy(again);
    app_destroy(app);
    leave_folder();
}

TEST(nobody_walks_through_a_wall) {
    for (Motion motion = MOTION_WANDER; motion < MOTIONS; motion++) {
        App *app = app_for("dungeon");
        set(app, FIELD_MOTION, motion);
        World before = {0};
        uint32_t steps = 0;
        for (uint32_t tick = 0; tick < 400; tick++) {
            world_copy(&before, world_of(app));
            pass(app, TICK_SECONDS);
            for (aoe_id id = 0; id < before.count; id++) {
                const aoe_point from = point_of(centre_of(before.entities[id]));
                const aoe_point to = point_of(centre_of(world_of(app)->entities[id]));
                assert_true(aoe_can_see(before.walls->index, from, to, NULL));
                assert_false(aoe_containment(before.walls->index, vector_of(to)).is_on_edge);
                steps += from.x != to.x;
            }
        }
        assert_true(steps > 100 * before.count);
        world_free(&before);
        app_destroy(app);
    }
}

TEST(the_steps_and_the_explanation_name_the_wall) {
    App *app = app_for(TESTS_FOLDER "/cases/walls-face/scene.json");
    settings_set_cast(&app->editor.live.setup.settings, &(Cast){.shape = aoe_circle(70, 100, 60)});
    set(app, FIELD_EXPLAIN, true);
    set(app, FIELD_ENTITY, 1);
    assert_contains(explain(record_now(app), app_setup(app), true).sentence.text, "wall 1 stands");
    act(app, ACTION_SHOW_STEPS, OPERATION_QUERY);
    bool is_told = false;
    for (uint32_t step = 0; step <= app->slide.playback.length; step++) {
        act(app, ACTION_SEEK, step);
        is_told |= strstr(narrate_step(replay_of(&app->slide.playback, settings_of(app)->detector),
                                       world_of(app))
                              .text,
                          "B is in range, but wall 1") != NULL;
    }
    const QueryRecord *replayed =
        &replay_of(&app->slide.playback, settings_of(app)->detector)->record;
    assert_true(is_told);
    assert_true(replayed->hits == 2);
    assert_true(replayed->marks.at[1] == MARK_BLOCKED);
    app_destroy(app);
}

#define MAP_START                                                                                  \
    "<map orientation='orthogonal' tilewidth='8' tileheight='8'><objectgroup "                     \
    "name='Crates'><object width='8' height='8'/>"

TEST(a_map_reloads_with_its_layers_as_chosen_and_is_never_written) {
    enter_folder();
    write_text("level.tmx", MAP_START "</objectgroup></map>");
    App *app = app_for("level.tmx");
    assert_int_equal(world_of(app)->count, 1);
    act(app, ACTION_DETECTOR, 1);
    act(app, ACTION_LAYERS, 0);
    command(app, (Command){.action = ACTION_USE_LAYER, .value = USE_WALLS, .field = 0});
    assert_true(world_of(app)->count == 0);
    assert_true(wall_count(world_of(app)->walls) == 1);
    assert_int_equal(open_overlay(&app->window), OVERLAY_LAYERS);

    write_text("level.tmx", MAP_START "<object x='20' width='8' height='8'/></objectgroup></map>");
    const uint64_t stamp = path_info("level.tmx").stamp;
    for (uint32_t poll = 0; poll < 4; poll++)
        pass(app, 0.25);
    assert_true(wall_count(world_of(app)->walls) == 2);
    assert_true(settings_of(app)->detector == 1);
    act(app, ACTION_SAVE, 0);
    assert_true(path_info("level.tmx").stamp == stamp);
    assert_true(path_info("aoe-scene.json").kind == PATH_FILE);
    app_destroy(app);
    leave_folder();
}

static void use(App *app, uint32_t layer, LayerUse wanted) {
    command(app, (Command){.action = ACTION_USE_LAYER, .value = wanted, .field = layer});
}

TEST(changing_a_layers_use_keeps_the_edits) {
    enter_folder();
    write_text("level.tmx",
               MAP_START "</objectgroup><objectgroup name='Orcs'><object x='100' y='100'/>"
                         "<object x='300' y='100'/></objectgroup></map>");
    App *app = app_for("level.tmx");
    act(app, ACTION_SET_TOOL, TOOL_WALL);
    drag(app, (aoe_point){200, 0}, (aoe_point){200, 90});
    act(app, ACTION_SET_TOOL, TOOL_ERASE);
    click(app, 300, 100);
    act(app, ACTION_SET_TOOL, TOOL_ADD);
    click(app, 150, 50);
    const uint32_t count = world_of(app)->count;
    const aoe_entity added = world_of(app)->entities[count - 1];
    act(app, ACTION_ADD_SLIDE, 0);

    use(app, 0, USE_WALLS);
    assert_true(world_of(app)->count == count - 1);
    assert_true(wall_count(world_of(app)->walls) == 2);
    assert_true(world_of(app)->entities[0].x == 100);
    assert_true(world_of(app)->entities[count - 2].x == added.x);
    assert_true(app->editor.document.slide_count == 1);
    assert_true(editor_has_unsaved_work(&app->editor));
    use(app, 0, USE_ENTITIES);
    assert_true(world_of(app)->count == count);
    assert_true(wall_count(world_of(app)->walls) == 1);
    act(app, ACTION_UNDO, -1);
    assert_int_equal(wall_count(world_of(app)->walls), 2);
    app_destroy(app);
    leave_folder();
}

static QuestionKind question_in(const App *app) {
    return question_of(&app->disk, &app->editor).kind;
}

TEST(one_click_leaves_out_giants_or_scatters_a_crowd) {
    App *app = app_for(TESTS_FOLDER "/faults/region-giant.tmx");
    assert_int_equal(question_in(app), QUESTION_GIANTS);
    act(app, ACTION_ANSWER, 1);
    assert_true(world_of(app)->count == 1);
    assert_true(question_in(app) == QUESTION_NONE);
    assert_false(editor_has_unsaved_work(&app->editor));
    app_destroy(app);

    app = app_for(TESTS_FOLDER "/cases/tiled-collision/map.tmx");
    use(app, 1, USE_NOTHING);
    assert_int_equal(question_in(app), QUESTION_EMPTY_MAP);
    act(app, ACTION_ANSWER, 1);
    for (Distribution distribution = 0; distribution < DISTRIBUTIONS; distribution++) {
        set(app, FIELD_DISTRIBUTION, distribution);
        const World *world = world_of(app);
        assert_int_equal(world->count, 100);
        for (aoe_id id = 0; id < world->count; id++)
            assert_int_equal(
                aoe_containment(world->walls->index, centre_of(world->entities[id])).solid,
                NO_WALL);
    }
    app_destroy(app);
}

TEST(a_map_is_read_again_when_its_tileset_changes) {
    enter_folder();
    write_text("set.tsx", "<tileset/>");
    write_text("level.tmx",
               "<map orientation='orthogonal' tilewidth='8' tileheight='8'><tileset firstgid='1' "
               "source='set.tsx'/><layer width='1' height='1'><data>1</data></layer></map>");
    App *app = app_for("level.tmx");
    assert_null(world_of(app)->walls);
    write_text("set.tsx", "<tileset><tile id='0'><objectgroup><object width='4' "
                          "height='4'/></objectgroup></tile></tileset>");
    for (uint32_t poll = 0; poll < 4; poll++)
        pass(app, 0.25);
    assert_int_equal(wall_count(world_of(app)->walls), 1);
    app_destroy(app);
    leave_folder();
}

#define TWO_LAYERS                                                                                 \
    MAP_START "</objectgroup><objectgroup name='Orcs'><object x='100' "                            \
              "y='100'/></objectgroup><imagelayer><image source='art.png'/></imagelayer></map>"

static void supply_art(void) {
    Bytes png;
    assert_true(file_read(TESTS_FOLDER "/faults/shot.png", &png, &(Error){0}));
    FILE *stream = fopen("art.png", "wb");
    require(stream && fwrite(png.data, 1, png.size, stream) == png.size && fclose(stream) == 0,
            "cannot write it");
    free(png.data);
}

static void draw_a_wall(App *app) {
    act(app, ACTION_SET_TOOL, TOOL_WALL);
    drag(app, (aoe_point){200, 0}, (aoe_point){200, 90});
}

TEST(layers_change_the_maps_world_in_every_mode_and_after_a_save) {
    for (Mode mode = 0; mode < MODES; mode++) {
        enter_folder();
        write_text("level.tmx", TWO_LAYERS);
        supply_art();
        App *app = app_for("level.tmx");
        draw_a_wall(app);
        set(app, FIELD_MODE, mode);
        const bool has_walls = mode_allows(mode, FEATURE_WALLS, 0, NULL);
        const uint64_t crowd = world_hash(world_of(app));
        use(app, 0, USE_WALLS);
        assert_int_equal(settings_of(app)->mode, mode);
        assert_int_equal(has_backdrop(settings_of(app)), has_walls);
        assert_int_equal(world_hash(world_of(app)) != crowd, has_walls);
        act(app, ACTION_SAVE, 0);
        app_destroy(app);

        app = app_for("aoe-scene.json");
        act(app, ACTION_LAYERS, 0);
        assert_false(editor_has_unsaved_work(&app->editor));
        assert_int_equal(layers_on_screen(&app->disk.maps, &app->editor)->at[0].use, USE_WALLS);
        use(app, 1, USE_NOTHING);
        set(app, FIELD_MODE, MODE_CASTS);
        assert_int_equal(wall_count(world_of(app)->walls), 2);
        assert_int_equal(world_of(app)->count, 0);
        assert_true(has_backdrop(settings_of(app)));
        app_destroy(app);
        leave_folder();
    }
}

TEST(an_image_that_comes_later_keeps_the_crowd_and_the_drawing) {
    enter_folder();
    write_text("level.tmx", TWO_LAYERS);
    App *app = app_for("level.tmx");
    act(app, ACTION_SCATTER, 0);
    draw_a_wall(app);
    act(app, ACTION_ADD_SLIDE, 0);
    const uint64_t crowd = world_hash(world_of(app));
    supply_art();
    for (uint32_t poll = 0; poll < 4; poll++)
        pass(app, 0.25);
    assert_int_equal(question_in(app), QUESTION_NONE);
    assert_true(has_art(settings_of(app)));
    assert_true(has_art(&document_page(&app->editor.document, 1)->settings));
    assert_int_equal(world_hash(world_of(app)), crowd);
    assert_int_equal(wall_count(world_of(app)->walls), 1);

    act(app, ACTION_SAVE, 0);
    app_destroy(app);
    assert_int_equal(remove("art.png"), 0);
    app = app_for("aoe-scene.json");
    act(app, ACTION_LAYERS, 0);
    use(app, 0, USE_WALLS);
    assert_int_equal(wall_count(world_of(app)->walls), 2);
    assert_true(has_art(settings_of(app)));
    app_destroy(app);
    leave_folder();
}

TEST(the_panel_offers_the_maps_own_marks) {
    static const char *const cases[][2] = {
        {TESTS_FOLDER "/faults/maps/own-property.tmx", "enter_from"},
        {TESTS_FOLDER "/fuzz/ldtk/castle.ldtk", "water"}};
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        App *app = app_for(cases[i][0]);
        const MapLayers *layers = layers_on_screen(&app->disk.maps, &app->editor);
        const uint32_t last = layers->mark_count - 1;
        const Walls *before = document_page(&app->editor.document, 0)->world.walls;
        assert_string_equal(layers->marks[last].name.text, cases[i][1]);
        act(app, ACTION_USE_MARK, last);
        assert_true(layers_on_screen(&app->disk.maps, &app->editor)->marks[last].is_wall);
        assert_false(walls_equal(world_of(app)->walls, before));
        act(app, ACTION_USE_MARK, last);
        assert_true(walls_equal(world_of(app)->walls, before));
        app_destroy(app);
    }
}

RUN(T(layers_change_the_maps_world_in_every_mode_and_after_a_save),
    T(an_image_that_comes_later_keeps_the_crowd_and_the_drawing),
    T(the_panel_offers_the_maps_own_marks), T(changing_a_layers_use_keeps_the_edits),
    T(one_click_leaves_out_giants_or_scatters_a_crowd),
    T(a_map_is_read_again_when_its_tileset_changes), T(a_level_block_is_a_thin_wall),
    T(walls_are_drawn_erased_undone_and_saved), T(nobody_walks_through_a_wall),
    T(the_steps_and_the_explanation_name_the_wall),
    T(a_map_reloads_with_its_layers_as_chosen_and_is_never_written))
