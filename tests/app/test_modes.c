/* Each mode keeps its world and offers only what it allows, and the tools do what they show. */
#include "support/apps.h"

#include "app/teach/live_figures.h"
#include "app/workbench/menus.h"
#include "modes/rts/town.h"
#include "world/random.h"

static Canvas canvas;

static const QueryRecord *record_now(const App *app) {
    return record_of(app, settings_of(app)->detector);
}

static bool screen_says(App *app, const char *words) {
    app->window.is_live = true;
    app_draw(app, &canvas, 1600, 900);
    return canvas_says(&canvas, words);
}

static const char *message_of(const App *app) {
    return notice_is_shown(&app->window.notice) ? app->window.notice.message.words.text : "";
}

static Menu menu_of(const App *app, MenuId id) {
    Frame frame = frame_of(&app->slide, app->editor.document.slide_count);
    frame.scope = app_scope(app);
    Menu menu = {0};
    fill_menu(&menu, &frame, id);
    return menu;
}

/* NULL if the menu has no such entry. Valid until the next call. */
static const MenuEntry *entry_in(const App *app, MenuId id, const char *text) {
    static Menu menu;
    menu_free(&menu);
    menu = menu_of(app, id);
    for (uint32_t i = 0; i < menu.entries.count; i++)
        if (strcmp(menu.entries.at[i].text, text) == 0)
            return &menu.entries.at[i];
    return NULL;
}

static void click_on(App *app, aoe_id id) {
    click(app, world_of(app)->entities[id].x, world_of(app)->entities[id].y);
}

TEST(any_way_through_the_modes_and_back_leaves_the_scene_as_it_was) {
    static const char *const scenes[] = {"dungeon", "dozen", "clustered", "space", "rts-early"};
    Random dice = random_stream(1, FOR_PLACES, 0);
    for (uint32_t i = 0; i < COUNT_OF(scenes); i++) {
        App *app = app_for(scenes[i]);
        act(app, ACTION_DETECTOR, detector_named("kdtree"));
        act(app, ACTION_ZOOM_STEP, 1);
        Setup before = setup_stored(app_setup(app));
        for (uint32_t trip = 0; trip < 12; trip++) {
            for (uint32_t stop = 0; stop <= trip % 4; stop++)
                set(app, FIELD_MODE, random_below(&dice, MODES));
            set(app, FIELD_MODE, before.settings.mode);
            require(stored_alike(&before, app_setup(app)), "%s, trip %u", scenes[i], trip);
        }
        setup_free(&before);
        app_destroy(app);
    }
}

TEST(what_is_built_in_one_mode_stays_there) {
    App *app = app_for("dungeon");
    const uint32_t count = world_of(app)->count;
    set(app, FIELD_MODE, MODE_PAIRS);
    assert_int_equal(world_of(app)->count, count);
    act(app, ACTION_SET_TOOL, TOOL_ADD);
    click(app, 100, 100);
    set(app, FIELD_MODE, MODE_RTS);
    assert_null(world_of(app)->walls);
    const uint32_t buildings = count_buildings(world_of(app));
    for (float x = 100; count_buildings(world_of(app)) == buildings; x += 40)
        click(app, x, 100);
    const uint32_t changed = count_buildings(world_of(app));
    set(app, FIELD_MODE, MODE_CASTS);
    assert_int_equal(world_of(app)->count, count);
    set(app, FIELD_MODE, MODE_PAIRS);
    assert_int_equal(world_of(app)->count, count + 1);
    set(app, FIELD_MODE, MODE_RTS);
    assert_int_equal(count_buildings(world_of(app)), changed);
    app_destroy(app);
}

TEST(pairs_follow_the_flat_world_and_not_the_town) {
    App *app = app_for("uniform");
    set(app, FIELD_MODE, MODE_RTS);
    click(app, 300, 300);
    set(app, FIELD_MODE, MODE_PAIRS);
    assert_int_equal(record_now(app)->hits, 441);
    set(app, FIELD_MODE, MODE_CASTS);
    set(app, FIELD_COUNT, 700);
    set(app, FIELD_MODE, MODE_PAIRS);
    assert_int_equal(world_of(app)->count, 700);
    app_destroy(app);
}

TEST(leaving_the_town_leaves_its_message_and_takes_up_no_tool_that_edits) {
    App *app = app_for("uniform");
    set(app, FIELD_MODE, MODE_RTS);
    act(app, ACTION_POLYGON, 0);
    assert_string_not_equal(message_of(app), "");
    set(app, FIELD_MODE, MODE_3D);
    assert_string_equal(message_of(app), "");
    set(app, FIELD_MODE, MODE_RTS);
    set(app, FIELD_MODE, MODE_PAIRS);
    assert_int_equal(app->window.tools.tool, TOOL_MOVE);
    app_destroy(app);
}

TEST(points_have_no_pairs_until_they_are_given_a_size) {
    enter_folder();
    write_text("points.csv", "x,y\n10,10\n15,10\n90,60\n");
    App *app = app_for("points.csv");
    set(app, FIELD_MODE, MODE_PAIRS);
    assert_true(screen_says(app, "because these entities are points"));
    set(app, FIELD_SIZES, SIZES_EQUAL);
    assert_int_equal(world_of(app)->count, 3);
    assert_int_equal(record_now(app)->hits, 1);
    assert_false(screen_says(app, "because these entities are points"));
    app_destroy(app);

    write_text("discs.csv", "x,y,r\n10,10,1\n15,10,2\n");
    app = app_for("discs.csv");
    assert_false(entry_in(app, MENU_WORLD, "Points")->is_on);
    act(app, ACTION_SAVE_AS, 0);
    assert_string_equal(app->window.typing.edit.text, "discs-scene.json");
    app_destroy(app);
    leave_folder();
}

TEST(going_through_the_shapes_changes_no_entity) {
    App *app = app_for("uniform");
    const Generator before = settings_of(app)->generator;
    for (uint32_t i = 0; i < CAST_KINDS; i++) {
        act(app, ACTION_SHAPE, 1);
        assert_int_equal(screen_says(app, "Give them a radius"),
                         settings_of(app)->cast.kind == CAST_RAY);
    }
    assert_int_equal(settings_of(app)->generator.sizes, before.sizes);
    app_destroy(app);
}

TEST(no_menu_offers_what_is_then_refused) {
    static const MenuId menus[] = {MENU_DETECTOR, MENU_CAST,    MENU_WORLD,
                                   MENU_MOTION,   MENU_COMPARE, MENU_STEPS,
                                   MENU_CHARTS,   MENU_VIEW,    MENU_TOOLS};
    App *app = app_for("dozen");
    for (Mode mode = 0; mode < MODES; mode++) {
        for (uint32_t which = 0; which < COUNT_OF(menus); which++) {
            set(app, FIELD_MODE, mode);
            Menu menu = menu_of(app, menus[which]);
            if (menu.entries.count > 0)
                assert_int_not_equal(menu.entries.at[menu.entries.count - 1].kind, ENTRY_HEADING);
            for (uint32_t i = 0; i < menu.entries.count; i++) {
                const MenuEntry *entry = &menu.entries.at[i];
                if (entry->kind != ENTRY_CHOICE && entry->kind != ENTRY_SWITCH)
                    continue;
                set(app, FIELD_MODE, mode);
                command(app, entry->command);
                require(!strstr(message_of(app), "changes the mode"), "%s in %s", entry->text,
                        mode_name(mode));
            }
            menu_free(&menu);
        }
    }
    set(app, FIELD_MODE, MODE_3D);
    assert_null(entry_in(app, MENU_MOTION, "Flock"));
    assert_null(entry_in(app, MENU_CHARTS, "Heat map"));
    assert_non_null(entry_in(app, MENU_CHARTS, "2D and 3D"));
    app_destroy(app);
}

TEST(a_click_adds_one_entity_to_the_chosen_team) {
    App *app = app_for("dozen");
    act(app, ACTION_MAKE_TEAMS, 0);
    act(app, ACTION_SET_TOOL, TOOL_ADD);
    app->window.pointer.viewport = (Viewport){{0, 0, 1200, 800}, {1, 0, 0}};
    app->window.pointer.at = (aoe_point){50, 60};
    act(app, ACTION_PRESS, 0);
    for (uint32_t frame = 0; frame < 8; frame++)
        act(app, ACTION_HOLD, TICK_SECONDS);
    assert_int_equal(world_of(app)->count, 13);
    assert_true(world_of(app)->entities[12].x == 50);
    assert_string_equal(tag_of(world_of(app)->tags, 12, TAG_TEAM), "enemies");
    app->window.pointer.at.x += 30;
    act(app, ACTION_HOLD, TICK_SECONDS);
    act(app, ACTION_RELEASE, 0);
    assert_true(world_of(app)->count > 14);
    command(app, entry_in(app, MENU_TOOLS, "allies")->command);
    click(app, 90, 90);
    assert_string_equal(tag_of(world_of(app)->tags, world_of(app)->count - 1, TAG_TEAM), "allies");
    app_destroy(app);
}

TEST(erasing_the_outer_wall_opens_one_piece_of_it) {
    App *app = app_for("dungeon");
    Walls *before = NULL;
    walls_share(&before, world_of(app)->walls);
    const Box box = box_of(world_of(app)->bounds);
    const Vector at = {box.min_x + 5, box_centre(box).y};
    assert_int_not_equal(aoe_containment(before->index, at).solid, NO_WALL);
    act(app, ACTION_SET_TOOL, TOOL_ERASE_WALL);
    click(app, (float)at.x, (float)at.y);
    const aoe_walls *after = world_of(app)->walls->index;
    assert_int_equal(aoe_containment(after, at).solid, NO_WALL);
    Random dice = random_stream(2, FOR_PLACES, 0);
    uint32_t solid = 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < 4000; i++) {
        const Vector point = {random_between(&dice, box.min_x, box.max_x),
                              random_between(&dice, box.min_y, box.max_y)};
        const bool was_solid = aoe_containment(before->index, point).solid != NO_WALL;
        const bool is_solid = aoe_containment(after, point).solid != NO_WALL;
        assert_true(was_solid || !is_solid);
        solid += was_solid;
        kept += is_solid;
    }
    assert_true(kept > solid * 0.85);
    walls_share(&before, NULL);
    app_destroy(app);
}

TEST(a_removal_or_a_move_lasts_when_the_next_is_chosen) {
    App *app = app_for("dozen");
    act(app, ACTION_SHOW_STEPS, OPERATION_REMOVE);
    click_on(app, 2);
    assert_int_equal(world_of(app)->count, 12);
    click_on(app, 5);
    assert_int_equal(world_of(app)->count, 11);
    assert_string_equal(entity_name(world_of(app), 2).text, "D");
    assert_string_equal(entity_name(world_of(app), settings_of(app)->entity).text, "F");

    act(app, ACTION_SHOW_STEPS, OPERATION_MOVE);
    click_on(app, 0);
    click(app, 3, 4);
    click_on(app, 1);
    assert_true(world_of(app)->entities[0].x == 3);

    act(app, ACTION_SHOW_STEPS, OPERATION_INSERT);
    click(app, 200, 9);
    assert_string_equal(entity_name(world_of(app), 11).text, "C");
    app_destroy(app);
}

TEST(messages_say_what_happened_and_do_not_outlast_it) {
    App *app = app_for("uniform");
    set(app, FIELD_VIEW, VIEW_COMPARE);
    act(app, ACTION_DETECTOR, detector_named("hash"));
    act(app, ACTION_DETECTOR, detector_named("bvh"));
    assert_contains(message_of(app), "Brute force makes way");
    run_command(app, do_action(ACTION_UNDO, -1));
    assert_string_equal(message_of(app), "");
    command(app, do_with_text(ACTION_OPEN_PATH, "/no/such/file.csv"));
    assert_contains(message_of(app), "file.csv");
    run_command(app, do_with_text(ACTION_OPEN_PATH, "lecture"));
    pass(app, 0);
    assert_string_equal(message_of(app), "");
    act(app, ACTION_CLOSE, 0);
    assert_true(screen_says(app, "unchanged"));
    assert_false(screen_says(app, "New talk"));
    app_destroy(app);
}

TEST(one_of_a_thing_is_in_the_singular) {
    App *app = app_for("uniform");
    act(app, ACTION_SET_SHAPE, CAST_NEAREST);
    act(app, ACTION_CAST_DETAIL, 1);
    const QueryResult *result = slide_result(&app->slide);
    char text[2000];
    fill_in_figures(result, "{hits} hits of {count} entities, {hits} is", text, sizeof text);
    assert_string_equal(text, "1 hit of 2,000 entities, 1 is");
    app_destroy(app);
}

TEST(esc_closes_the_last_thing_that_was_opened) {
    App *app = app_for("lecture");
    act(app, ACTION_HELP, 0);
    act(app, ACTION_PEN, 1);
    act(app, ACTION_CLOSE, 0);
    assert_false(holds_pen(&app->window));
    assert_int_equal(open_overlay(&app->window), OVERLAY_HELP);
    act(app, ACTION_CLOSE, 0);
    assert_int_equal(app->window.open.count, 0);
    assert_true(app->editor.live.is_presenting);
    app_destroy(app);
    canvas_free(&canvas);
}

TEST(only_a_change_to_the_experiment_runs_the_simulation_again) {
    App *app = app_for("uniform");
    const uint32_t serial = record_now(app)->serial;
    set(app, FIELD_TABLE, false);
    assert_int_equal(record_now(app)->serial, serial);
    set(app, FIELD_CAPACITY, 3);
    assert_int_not_equal(record_now(app)->serial, serial);
    app_destroy(app);
}

TEST(every_modes_world_is_saved) {
    enter_folder();
    App *app = app_for("dungeon");
    act(app, ACTION_SET_TOOL, TOOL_ADD);
    click(app, 100, 100);
    const uint32_t count = world_of(app)->count;
    const uint32_t walls = wall_count(world_of(app)->walls);
    set(app, FIELD_MODE, MODE_RTS);
    set(app, FIELD_WORKERS, 7);
    set(app, FIELD_MODE, MODE_3D);
    act(app, ACTION_SAVE, 0);
    app_destroy(app);

    app = app_for("aoe-scene.json");
    assert_int_equal(settings_of(app)->mode, MODE_3D);
    set(app, FIELD_MODE, MODE_RTS);
    assert_int_equal(world_of(app)->count, 7);
    set(app, FIELD_MODE, mode_of(settings_of(app))->home);
    assert_int_equal(world_of(app)->count, count);
    assert_int_equal(wall_count(world_of(app)->walls), walls);
    app_destroy(app);
    leave_folder();
}

RUN(T(every_modes_world_is_saved), T(any_way_through_the_modes_and_back_leaves_the_scene_as_it_was),
    T(what_is_built_in_one_mode_stays_there), T(pairs_follow_the_flat_world_and_not_the_town),
    T(leaving_the_town_leaves_its_message_and_takes_up_no_tool_that_edits),
    T(points_have_no_pairs_until_they_are_given_a_size),
    T(going_through_the_shapes_changes_no_entity), T(no_menu_offers_what_is_then_refused),
    T(a_click_adds_one_entity_to_the_chosen_team), T(erasing_the_outer_wall_opens_one_piece_of_it),
    T(a_removal_or_a_move_lasts_when_the_next_is_chosen),
    T(messages_say_what_happened_and_do_not_outlast_it), T(one_of_a_thing_is_in_the_singular),
    T(esc_closes_the_last_thing_that_was_opened),
    T(only_a_change_to_the_experiment_runs_the_simulation_again))
