/* A presenter changes a slide, reads what that did, and puts it back. */
#include "support/apps.h"
#include "support/controls.h"

#include "app/shell/input.h"

static Canvas canvas;

static void frame(App *app) {
    app_tick(app, 0);
    app_draw(app, &canvas, 1024, 768);
}

static App *presenting(const char *name, uint32_t slide) {
    App *app = app_for(name);
    app->window.is_live = true;
    app->window.appearance.reduces_motion = true;
    app->measures_between_frames = true;
    act(app, ACTION_SLIDE, slide);
    frame(app);
    return app;
}

static App *talk_of(const char *slide) {
    enter_folder();
    write_text("talk.json", label("{\"format\": 3, \"slides\": [{%s}, {}]}", slide).text);
    App *app = presenting("talk.json", 1);
    leave_folder();
    return app;
}

/* 374 comparisons with the grid, as the lecture has it. */
static App *clusters_in_a_grid(void) {
    return presenting("lecture", 15);
}

static App *clusters_in_two_panes(void) {
    return talk_of(STRINGIZE("view": "compare", "detector": "grid", "compare": ["grid", "pr-quadtree"],
                             "options": {"cell": 100, "depth": 10, "prune": true},
                             "generator": {"distribution": "clustered"}, "casts": ["circle:701,323,25"]));
}

static void press(App *app, SDL_Keycode code, const char *typed) {
    input_handle(app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code}}}, typed,
                 1);
    frame(app);
}

static void press_control(App *app, const char *name) {
    run_command(app, pointer_move(&app->window, place_named(&app->window.layout, &canvas, name)));
    run_command(app, pointer_press(&app->window, true, 1, WITH_NOTHING));
    run_command(app, pointer_release(&app->window));
    frame(app);
}

static Label comparisons(const App *app) {
    return grouped(record_of(app, settings_of(app)->detector)->comparisons);
}

TEST(two_keys_quarter_the_cells_and_one_puts_the_slide_back) {
    App *app = clusters_in_a_grid();
    press(app, SDLK_COMMA, "<");
    press(app, SDLK_COMMA, "<");
    assert_true(canvas_says(&canvas, "Cells 100 → 25: 374 → 137 comparisons"));
    press(app, SDLK_PERIOD, ">");
    assert_false(app->window.appearance.is_blank);
    assert_true(canvas_says(&canvas, "Cells 100 → 50: 374 → "));
    press(app, SDLK_BACKSPACE, "");
    assert_true(settings_of(app)->index_options.cell_size == 100);
    assert_false(canvas_says(&canvas, "Cells 100"));
    assert_false(editor_has_unsaved_work(&app->editor));
    app_destroy(app);
}

TEST(each_control_is_two_clicks_away_and_says_what_it_did) {
    static const char *const changes[][2] = {
        {"BVH", "Grid → BVH"}, {"Ring", "Clustered → Ring"}, {"Cone", "Circle → Cone"}};
    for (uint32_t i = 0; i < COUNT_OF(changes); i++) {
        App *app = clusters_in_a_grid();
        press_control(app, "What if?");
        press_control(app, changes[i][0]);
        const Label said = label("%s: 374 → %s comparison", changes[i][1], comparisons(app).text);
        require(canvas_says(&canvas, said.text), "the slide does not say '%s'", said.text);
        press_control(app, "Put the slide back");
        assert_string_equal(comparisons(app).text, "374");
        press_control(app, "Wander");
        assert_true(canvas_says(&canvas, "Still → Wander"));
        app_destroy(app);
    }
}

TEST(another_distribution_keeps_the_count_of_a_placed_crowd) {
    App *app = presenting("lecture", 8);
    press_control(app, "What if?");
    press_control(app, "Ring");
    assert_int_equal(world_of(app)->count, 12);
    assert_true(canvas_says(&canvas, "Placed → Ring: 6 → "));
    app_destroy(app);
}

TEST(counts_of_two_different_casts_are_never_compared) {
    App *app = clusters_in_a_grid();
    press(app, SDLK_COMMA, "<");
    live_aim(&app->editor.live, (aoe_point){200, 200});
    frame(app);
    assert_true(canvas_says(&canvas, "Cells 100 → 50"));
    assert_false(canvas_says(&canvas, "374 →"));
    const Label before = comparisons(app);
    press(app, SDLK_COMMA, "<");
    assert_true(canvas_says(&canvas, label("Cells 50 → 25: %s → ", before.text).text));
    app_destroy(app);
}

TEST(among_panes_a_change_names_its_detector_and_a_new_pane_replaces_none) {
    App *app = clusters_in_two_panes();
    press(app, SDLK_COMMA, "<");
    press(app, SDLK_COMMA, "<");
    assert_true(canvas_says(&canvas, "Cells 100 → 25: Grid 374 → 137 comparisons"));
    act(app, ACTION_DETECTOR, detector_named("bvh"));
    frame(app);
    assert_true(canvas_says(&canvas, "Detectors 2 → 3"));
    app_destroy(app);
}

TEST(every_slide_of_every_talk_leads_to_a_changed_map_and_back) {
    static const char *const talks[] = {"lecture", "lecture-2", "meetup"};
    for (uint32_t talk = 0; talk < COUNT_OF(talks); talk++) {
        App *app = presenting(talks[talk], 1);
        for (uint32_t slide = 1; slide <= app->editor.document.slide_count; slide++) {
            act(app, ACTION_SLIDE, slide);
            const ScreenType *screen = screen_of(settings_of(app));
            press(app, SDLK_SLASH, "/");
            press_control(app, "Explore");
            press_control(app, "Spatial hash");
            assert_int_equal(app->window.layout.viewports.count, 1);
            assert_non_null(record_of(app, detector_named("hash")));
            press_control(app, "Compare");
            assert_true(app->window.layout.viewports.count >= 2);
            press(app, SDLK_BACKSPACE, "");
            assert_ptr_equal(screen_of(settings_of(app)), screen);
            assert_int_equal(app->editor.live.slide, slide);
        }
        assert_false(editor_has_unsaved_work(&app->editor));
        app_destroy(app);
    }
}

TEST(each_detector_has_its_own_setting_or_says_that_it_has_none) {
    App *app = talk_of("\"options\": {\"capacity\": 4}");
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        act(app, ACTION_DETECTOR, detector);
        const IndexOptions before = settings_of(app)->index_options;
        press(app, SDLK_PERIOD, ">");
        const bool has_changed =
            memcmp(&before, &settings_of(app)->index_options, offsetof(IndexOptions, teams)) != 0;
        assert_int_equal(has_changed, detector_info(detector)->uses != 0);
        assert_int_equal(canvas_says(&canvas, "has no setting"), !has_changed);
        press(app, SDLK_COMMA, "<");
        assert_memory_equal(&before, &settings_of(app)->index_options,
                            offsetof(IndexOptions, teams));
    }
    app_destroy(app);
}

TEST(a_change_gives_no_hidden_answer_away_and_putting_back_hides_none_again) {
    App *app = talk_of("\"detector\": \"grid\", \"ask\": true");
    const Label before = comparisons(app);
    press(app, SDLK_COMMA, "<");
    assert_true(canvas_says(&canvas, "Cells 50 → 25"));
    assert_false(canvas_says(&canvas, before.text));
    assert_false(canvas_says(&canvas, comparisons(app).text));
    press(app, SDLK_PAGEDOWN, "");
    assert_true(canvas_says(&canvas, label("%s → %s", before.text, comparisons(app).text).text));
    press(app, SDLK_BACKSPACE, "");
    assert_false(live_hides_answer(&app->editor.live));
    app_destroy(app);
}

TEST(a_task_lends_its_own_world_as_a_question) {
    App *app = presenting("lecture", 10);
    const TaskWorld asked = exercise_of(&app->slide)->task->world;
    press(app, SDLK_COMMA, "<");
    assert_int_equal(world_of(app)->count, asked.count);
    assert_memory_equal(world_of(app)->entities, asked.entities, asked.count * sizeof(aoe_entity));
    assert_true(settings_of(app)->index_options.cell_size == asked.index_options.cell_size / 2);
    assert_true(live_hides_answer(&app->editor.live));
    app_destroy(app);
}

TEST(the_switch_reports_the_pane_that_it_has_changed) {
    App *app = clusters_in_two_panes();
    press_control(app, "What if?");
    press_control(app, "As in the paper");
    const Label after = grouped(record_of(app, detector_named("quadtree"))->comparisons);
    assert_true(canvas_says(
        &canvas, label("Textbook → As in the paper: Quadtree 109 → %s", after.text).text));
    app_destroy(app);
}

TEST(a_text_or_a_task_makes_way_for_a_map_and_returns_if_nothing_is_changed) {
    static const uint32_t slides[] = {1, 9, 10};
    for (uint32_t i = 0; i < 2 * COUNT_OF(slides); i++) {
        App *app = presenting("lecture", slides[i / 2]);
        const ScreenType *screen = screen_of(settings_of(app));
        press(app, SDLK_SLASH, "/");
        assert_int_equal(app->window.layout.viewports.count, 1);
        press(app, i % 2 ? SDLK_ESCAPE : SDLK_SLASH, i % 2 ? "" : "/");
        assert_ptr_equal(screen_of(settings_of(app)), screen);
        assert_true(app->editor.live.is_presenting);
        press(app, SDLK_SLASH, "/");
        press(app, SDLK_COMMA, "<");
        press(app, SDLK_SLASH, "/");
        assert_int_equal(app->window.layout.viewports.count, 1);
        app_destroy(app);
    }
}

TEST(a_presented_scene_goes_back_to_where_the_talk_began) {
    App *app = presenting("space", 0);
    set(app, FIELD_COUNT, 300);
    act(app, ACTION_PRESENT, 0);
    const uint32_t capacity = settings_of(app)->index_options.capacity;
    press(app, SDLK_PERIOD, ">");
    set(app, FIELD_DISTRIBUTION, DISTRIBUTION_LATTICE);
    press(app, SDLK_BACKSPACE, "");
    assert_int_equal(settings_of(app)->index_options.capacity, capacity);
    assert_int_not_equal(settings_of(app)->generator.distribution, DISTRIBUTION_LATTICE);
    assert_int_equal(world_of(app)->count, 300);
    app_destroy(app);
}

TEST(homework_has_no_what_if) {
    App *app = presenting("exercises", 1);
    enter_folder();
    backups_use_folder(&app->disk.backups, "./");
    app->editor.locks_first = true;
    homework_begin(homework_of(&app->slide), &app->editor.document, &(Student){""});
    while (!has_task(settings_of(app)))
        act(app, ACTION_SLIDE, app->editor.live.slide + 1);
    for (uint32_t is_named = 0; is_named < 2; is_named++) {
        frame(app);
        assert_false(canvas_says(&canvas, "What if?"));
        act(app, ACTION_WHAT_IF, 0);
        act(app, ACTION_OPTION, -1);
        assert_true(has_task(settings_of(app)));
        command(app, do_with_text(ACTION_TYPE, "Ada"));
        act(app, ACTION_GIVE_NAME, 0);
    }
    app_destroy(app);
    leave_folder();
}

TEST(the_speakers_window_has_the_controls_and_the_room_only_the_result) {
    App *app = clusters_in_a_grid();
    app->window.speaker.is_open = true;
    press(app, SDLK_SLASH, "/");
    assert_false(canvas_says(&canvas, "Spatial hash"));
    app_draw_for_speaker(app, &canvas, 1280, 800);
    app->window.speaker.has_pointer = true;
    run_command(
        app, pointer_move(&app->window, place_named(&app->window.speaker.layout, &canvas, "BVH")));
    run_command(app, pointer_press(&app->window, true, 1, WITH_NOTHING));
    frame(app);
    assert_true(canvas_says(&canvas, "Grid → BVH: 374 → "));
    app_destroy(app);
}

TEST(esc_closes_the_controls_first_and_then_shows_no_notes_or_answers) {
    App *app = talk_of("\"ask\": true, \"caption\": \"Hit: {hits}.\", \"notes\": \"Pause here\"");
    press(app, SDLK_SLASH, "/");
    press(app, SDLK_ESCAPE, "");
    assert_true(app->editor.live.is_presenting);
    press(app, SDLK_ESCAPE, "");
    for (uint32_t visit = 0; visit < 2; visit++) {
        assert_false(app->editor.live.is_presenting);
        assert_false(canvas_says(&canvas, "Pause here"));
        assert_true(canvas_says(&canvas, "Hit: ____."));
        press(app, SDLK_PAGEDOWN, "");
        press(app, SDLK_PAGEUP, "");
    }
    press_control(app, "Show notes and answers");
    assert_true(canvas_says(&canvas, "Pause here"));
    assert_false(canvas_says(&canvas, "Hit: ____."));
    app_destroy(app);
}

TEST(esc_shows_no_bullet_that_is_still_to_come) {
    App *app = talk_of("\"view\": \"text\", \"reveal\": true, \"body\": \"- Guess\\n- Seven\"");
    press(app, SDLK_PAGEDOWN, "");
    press(app, SDLK_ESCAPE, "");
    assert_true(canvas_says(&canvas, "Guess"));
    assert_false(canvas_says(&canvas, "Seven"));
    press_control(app, "Show notes and answers");
    assert_true(canvas_says(&canvas, "Seven"));
    app_destroy(app);
    canvas_free(&canvas);
}

RUN(T(two_keys_quarter_the_cells_and_one_puts_the_slide_back),
    T(each_control_is_two_clicks_away_and_says_what_it_did),
    T(another_distribution_keeps_the_count_of_a_placed_crowd),
    T(counts_of_two_different_casts_are_never_compared),
    T(among_panes_a_change_names_its_detector_and_a_new_pane_replaces_none),
    T(every_slide_of_every_talk_leads_to_a_changed_map_and_back),
    T(each_detector_has_its_own_setting_or_says_that_it_has_none),
    T(a_change_gives_no_hidden_answer_away_and_putting_back_hides_none_again),
    T(a_task_lends_its_own_world_as_a_question), T(the_switch_reports_the_pane_that_it_has_changed),
    T(a_text_or_a_task_makes_way_for_a_map_and_returns_if_nothing_is_changed),
    T(a_presented_scene_goes_back_to_where_the_talk_began), T(homework_has_no_what_if),
    T(the_speakers_window_has_the_controls_and_the_room_only_the_result),
    T(esc_closes_the_controls_first_and_then_shows_no_notes_or_answers),
    T(esc_shows_no_bullet_that_is_still_to_come))
