/* The first screen, driven by the events of a mouse, a keyboard and a finger. */
#include "support/apps.h"
#include "support/controls.h"

#include "app/parts/map/world_parts.h"
#include "app/shell/focus_keys.h"
#include "app/shell/input.h"
#include "app/shell/spoken.h"
#include "app/teach/live_figures.h"
#include "cli/load.h"

static Canvas canvas;

static void frame(App *app, double seconds) {
    app_tick(app, seconds);
    app_draw(app, &canvas, 1600, 900);
}

static App *on_screen(App *app) {
    app->window.is_live = true;
    app->measures_between_frames = true;
    frame(app, 0);
    frame(app, 0);
    return app;
}

static App *clusters(void) {
    return on_screen(app_for("clustered"));
}

static void press_key(App *app, SDL_Keycode code, uint16_t modifiers) {
    input_handle(
        app, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code, .mod = modifiers}}},
        "", 1);
    frame(app, 0);
}

static void type(App *app, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    (void)snprintf(event.text.text, sizeof event.text.text, "%s", text);
    input_handle(app, &event, "", 1);
    frame(app, 0);
}

static bool is_same(Command a, Command b) {
    return a.action == b.action && a.field == b.field && a.value == b.value;
}

static aoe_point place_of_control(const App *app, const char *name) {
    return place_named(&app->window.layout, &canvas, name);
}

static void click_at(App *app, aoe_point at) {
    run_command(app, pointer_move(&app->window, at));
    run_command(app, pointer_press(&app->window, true, 1, WITH_NOTHING));
    run_command(app, pointer_release(&app->window));
    frame(app, 0);
}

static void tap_at(App *app, aoe_point at) {
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_Event event = {.tfinger = {.type = SDL_FINGERDOWN,
                                   .x = at.x / canvas_area(&canvas).w,
                                   .y = at.y / canvas_area(&canvas).h}};
    input_handle(app, &event, "", 1);
    event.type = SDL_FINGERUP;
    input_handle(app, &event, "", 1);
    SDL_Quit();
    frame(app, 0);
}

static aoe_point on_map(const App *app, aoe_point place) {
    return viewport_place(app->window.layout.viewports.at, (Spot){place.x, place.y, 0});
}

static const Crowd *crowd_drawn(void) {
    assert_int_equal(canvas.crowds.count, 1);
    return canvas.crowds.at;
}

static FocusTarget focus_of(const App *app) {
    return focused_target(&app->window, &app->window.layout);
}

static void tab_to(App *app, Command wanted) {
    for (uint32_t presses = 0; !is_same(focus_of(app).command, wanted); presses++) {
        require(presses < 200, "Tab never reaches action %u", wanted.action);
        press_key(app, SDLK_TAB, 0);
    }
}

static App *app_with(char *const *words) {
    Arguments arguments;
    App *app = NULL;
    Error error;
    assert_true(arguments_parse(words, FLAGS_WORLD | FLAGS_CAST, 1, &arguments, &error));
    assert_int_equal(load_app(&arguments, JOBS_AT_ONCE, &app, &error), EXIT_OK);
    return on_screen(app);
}

TEST(only_an_empty_command_line_opens_on_clusters) {
    App *app = app_with((char *[]){NULL});
    assert_int_equal(settings_of(app)->generator.distribution, DISTRIBUTION_CLUSTERED);
    assert_in_range(record_of(app, settings_of(app)->detector)->hits, 100, 350);
    assert_int_equal(settings_of(app)->detector, detector_named("pr-quadtree"));
    assert_true(settings_of(app)->index_options.prunes);
    for (uint32_t clicks = 0; clicks < 4; clicks++)
        click_at(app, on_map(app, (aoe_point){645, 400}));
    assert_int_equal(world_of(app)->hurt, 0);
    assert_false(editor_has_unsaved_work(&app->editor));
    app_destroy(app);
    app = app_with((char *[]){"--count", "2000", NULL});
    assert_int_equal(settings_of(app)->generator.distribution, DISTRIBUTION_UNIFORM);
    assert_int_equal(settings_of(app)->detector, detector_named("quadtree"));
    assert_false(settings_of(app)->index_options.prunes);
    app_destroy(app);
}

TEST(one_switch_leads_from_the_textbook_to_the_paper_and_back) {
    App *app = app_with((char *[]){NULL});
    const Settings textbook = *settings_of(app);
    assert_true(canvas_says(&canvas, "The grid skips cells"));
    click_at(app, place_of_control(app, "As in the paper"));
    assert_int_equal(settings_of(app)->detector, detector_named("quadtree"));
    assert_int_equal(settings_of(app)->compared, paper_detectors());
    assert_false(settings_of(app)->index_options.prunes);
    assert_true(canvas_says(&canvas, "PR quadtree → Quadtree"));
    click_at(app, place_of_control(app, "Textbook"));
    assert_int_equal(settings_of(app)->detector, textbook.detector);
    assert_int_equal(settings_of(app)->compared, textbook.compared);
    assert_true(settings_of(app)->index_options.prunes);
    app_destroy(app);
}

TEST(the_modes_have_a_menu_of_their_own) {
    App *app = clusters();
    click_at(app, place_of_control(app, "Mode: Casts"));
    assert_true(canvas_says(&canvas, "Barrage"));
    click_at(app, place_of_control(app, "RTS"));
    assert_int_equal(settings_of(app)->mode, MODE_RTS);
    app_destroy(app);
}

TEST(a_click_on_a_card_a_chip_or_a_tab_chooses_it) {
    App *app = clusters();
    click_at(app, place_of_control(app, "Grid"));
    assert_int_equal(settings_of(app)->detector, detector_named("grid"));
    click_at(app, place_of_control(app, "Ring"));
    assert_int_equal(settings_of(app)->generator.distribution, DISTRIBUTION_RING);
    click_at(app, place_of_control(app, "Steps"));
    assert_int_equal(settings_of(app)->view, VIEW_STEPS);
    app_destroy(app);
}

TEST(every_card_says_truly_what_its_detector_saves) {
    App *app = clusters();
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        act(app, ACTION_DETECTOR, detector);
        const QueryRecord *record = record_of(app, detector);
        const uint64_t share =
            detector == reference_detector() ? 2000 - record->hits : 2000 - record->comparisons;
        const QueryResult *result = slide_result(&app->slide);
        char sentence[1024];
        fill_in_figures(result, detector_info(detector)->at_work, sentence, sizeof sentence);
        require(strstr(sentence, label(" %u%% ", (uint32_t)(share / 20)).text), "%s", sentence);
    }
    app_destroy(app);
}

TEST(no_card_is_called_fastest_before_the_times_have_settled) {
    App *app = clusters();
    assert_false(canvas_says(&canvas, "fastest"));
    const QueryResult *result = slide_result(&app->slide);
    Readings *readings = &app->slide.live_timing.shown;
    readings->spec = timing_spec_of(app_setup(app));
    for (uint32_t detector = 0; detector < 3; detector++)
        readings->of[detector].counts = *counts_by(result, detector);
    for (uint32_t i = 0; i < SAMPLE_COUNT; i++) {
        samples_add(&readings->of[0].cast_us, 9);
        samples_add(&readings->of[1].cast_us, 2 + 0.02 * (i % 5));
        samples_add(&readings->of[2].cast_us, 2.01 + 0.02 * (i % 5));
    }
    assert_int_equal(winner_of(result, 3, FIGURE_CAST_US), 1);
    assert_int_equal(winner_of(result, 7, FIGURE_CAST_US), NO_DETECTOR);
    assert_int_equal(winner_of(result, 3 | 8, FIGURE_CAST_US), NO_DETECTOR);
    app_destroy(app);
}

TEST(the_other_figures_are_one_click_away) {
    App *app = clusters();
    click_at(app, place_of_control(app, "More figures"));
    assert_true(canvas_says(&canvas, "memory"));
    assert_true(canvas_says(&canvas, "samples"));
    click_at(app, place_of_control(app, "More figures"));
    assert_false(canvas_says(&canvas, "memory"));
    assert_true(canvas_says(&canvas, "build "));
    click_at(app, place_of_control(app, "First figures"));
    assert_true(canvas_says(&canvas, "hit, of 2,000"));
    app_destroy(app);
}

/* The areas in the map that are filled with neither its own colour nor any of the controls'. */
static uint32_t count_tinted_cells(const App *app) {
    uint32_t count = 0;
    for (const Draw *draw = canvas.draws.at; draw < canvas.draws.at + canvas.draws.count; draw++)
        count += draw->kind == DRAW_RECT && draw->rect.corner == 0 &&
                 draw->colour != dark_theme.world &&
                 viewport_at(&app->window.layout, rect_centre(draw->rect.area));
    return count;
}

TEST(a_click_shows_cells_then_the_compared_then_the_hits) {
    App *app = clusters();
    set(app, FIELD_DAMAGE, false);
    click_at(app, on_map(app, (aoe_point){645, 400}));
    const uint64_t hits = record_of(app, settings_of(app)->detector)->hits;
    uint32_t cells = 0;
    uint32_t first_compared = 0;
    uint32_t first_hit = 0;
    uint32_t last_new_cell = 0;
    for (uint32_t number = 1; number <= 40; number++) {
        frame(app, 1 / 60.0);
        assert_true(count_tinted_cells(app) >= cells);
        last_new_cell = count_tinted_cells(app) > cells ? number : last_new_cell;
        cells = count_tinted_cells(app);
        if (!first_compared && crowd_drawn()->markers[MARK_TESTED].colour == dark_theme.tested)
            first_compared = number;
        if (!first_hit && crowd_drawn()->markers[MARK_HIT].colour == dark_theme.hit)
            first_hit = number;
        assert_true(canvas_says(&canvas, grouped(hits).text));
    }
    assert_in_range(last_new_cell, 8, first_compared + 1);
    assert_in_range(first_hit, first_compared + 5, 30);
    assert_true(bursts_left(&app->window.bursts) == 0);
    app_destroy(app);
}

static double farthest_move(const aoe_entity *from, const aoe_entity *to) {
    double farthest = 0;
    for (aoe_id id = 0; id < 2000; id++)
        farthest = greater(farthest, length_of(minus(centre_of(to[id]), centre_of(from[id]))));
    return farthest;
}

TEST(entities_move_to_another_distribution_also_if_it_changes_on_the_way) {
    static aoe_entity last[2000];
    App *app = clusters();
    memcpy(last, crowd_drawn()->entities, sizeof last);
    for (uint32_t number = 0; number < 40; number++) {
        if (number == 0 || number == 10)
            run_command(
                app, do_set(FIELD_DISTRIBUTION, number ? DISTRIBUTION_LATTICE : DISTRIBUTION_RING));
        frame(app, 1 / 60.0);
        assert_true(farthest_move(last, crowd_drawn()->entities) < 120);
        memcpy(last, crowd_drawn()->entities, sizeof last);
    }
    assert_ptr_equal(crowd_drawn()->entities, world_of(app)->entities);
    assert_true(app->slide.transition.seconds_left == 0);
    app_destroy(app);
}

static bool has_lines_near(Colour colour) {
    for (const Draw *draw = canvas.draws.at; draw < canvas.draws.at + canvas.draws.count; draw++)
        if (draw->kind == DRAW_FRAME && (draw->colour & 0xFFFFFF) == (colour & 0xFFFFFF))
            return true;
    return false;
}

TEST(one_detector_fades_into_the_next) {
    App *app = clusters();
    const Colour tree =
        blended(dark_theme.world, detector_colour(&dark_theme, detector_named("quadtree")), 0.85F);
    const Colour grid =
        blended(dark_theme.world, detector_colour(&dark_theme, detector_named("grid")), 0.5F);
    run_command(app, do_action(ACTION_DETECTOR, detector_named("grid")));
    frame(app, TRANSITION_SECONDS / 2);
    assert_true(has_lines_near(tree));
    assert_true(has_lines_near(grid));
    frame(app, TRANSITION_SECONDS / 2);
    assert_false(has_lines_near(tree));
    app_destroy(app);
}

TEST(reduced_motion_leaves_nothing_to_animate) {
    App *app = clusters();
    act(app, ACTION_REDUCE_MOTION, 0);
    run_command(app, do_set(FIELD_DISTRIBUTION, DISTRIBUTION_RING));
    click_at(app, on_map(app, (aoe_point){645, 400}));
    assert_ptr_equal(crowd_drawn()->entities, world_of(app)->entities);
    assert_int_equal(crowd_drawn()->markers[MARK_HIT].colour, dark_theme.hit);
    app_destroy(app);
}

static double luminance_of(Colour colour) {
    static const double weights[3] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (uint32_t i = 0; i < 3; i++) {
        const double level = (colour >> 8 * i & 0xFF) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

TEST(the_deepest_lines_lie_over_the_crowd_and_stand_out_in_both_themes) {
    App *app = clusters();
    for (uint32_t i = 0; i < 2; i++) {
        app->window.appearance.is_light = i;
        frame(app, 0);
        const double world = luminance_of(theme_of(&app->window.appearance)->world) + 0.05;
        bool has_crowd = false;
        uint32_t lines = 0;
        for (const Draw *draw = canvas.draws.at; draw < canvas.draws.at + canvas.draws.count;
             draw++) {
            has_crowd |= draw->kind == DRAW_CROWD;
            if (draw->kind != DRAW_FRAME)
                continue;
            const double line = luminance_of(draw->colour) + 0.05;
            assert_true(has_crowd);
            assert_true(greater(line / world, world / line) >= 3);
            lines++;
        }
        assert_true(lines > 100);
    }
    app_destroy(app);
}

TEST(a_search_finds_commands_and_scenes) {
    static const struct {
        const char *search, *title;
    } cases[] = {
        {"grid", "Grid - clustered"}, {"RING", "Grid - ring"}, {"shape cone", "entities - cone"},
        {"heat", "charts"},           {"dungeon", "custom"},   {"the lecture", "slide 1 of"}};
    App *app = clusters();
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        press_key(app, SDLK_k, KMOD_LCTRL);
        type(app, cases[i].search);
        press_key(app, SDLK_RETURN, 0);
        frame(app, 0);
        require(strstr(app_title(app).text, cases[i].title), "'%s' led to %s", cases[i].search,
                app_title(app).text);
        assert_int_equal(open_menu(&app->window), MENU_NONE);
    }
    app_destroy(app);
}

TEST(a_search_shows_keys_and_says_when_nothing_matches) {
    App *app = clusters();
    press_key(app, SDLK_k, KMOD_LCTRL);
    type(app, "save as");
    assert_true(canvas_says(&canvas, "Ctrl+Shift+S"));
    type(app, "q");
    assert_true(canvas_says(&canvas, "Nothing has these words."));
    assert_false(editor_has_unsaved_work(&app->editor));
    press_key(app, SDLK_ESCAPE, 0);
    assert_int_equal(typed_subject(&app->window), TYPING_NOTHING);
    app_destroy(app);
}

TEST(the_gallery_has_every_scene_with_a_line_and_fills_in_its_pictures) {
    App *app = clusters();
    act(app, ACTION_SCENES, 0);
    app_draw(app, &canvas, 1600, 900);
    const Gallery *gallery = &app->window.gallery;
    assert_int_equal(gallery->count, name_count(bundled_name));
    for (const GalleryEntry *entry = gallery->at; entry < gallery->at + gallery->count; entry++)
        require(strlen(entry->line.text) > 20 && !strchr(entry->line.text, '{'), "%s: %s",
                entry->title.text, entry->line.text);
    assert_int_equal(app->thumbnailer.made.count, 0);
    while (thumbnailer_is_busy(&app->thumbnailer, &app->editor.document, &app->window))
        frame(app, 0);
    assert_in_range(app->thumbnailer.made.count, 10, 15);
    app_destroy(app);
}

TEST(a_recent_file_opens_from_the_gallery) {
    enter_folder();
    write_text("three.csv", "x,y\n0,0\n9,9\n5,1\n");
    App *app = clusters();
    picker_note_recent(&app->disk.picker, "three.csv");
    act(app, ACTION_SCENES, 0);
    app_draw(app, &canvas, 1600, 900);
    click_at(app, place_of_control(app, "three.csv"));
    frame(app, 0);
    assert_int_equal(world_of(app)->count, 3);
    app_destroy(app);
    leave_folder();
}

TEST(keys_alone_aim_cast_slide_and_choose_from_a_menu) {
    App *app = clusters();
    const aoe_point before = settings_of(app)->target;
    press_key(app, SDLK_F2, 0);
    assert_true(focus_of(app).is_map);
    press_key(app, SDLK_RIGHT, 0);
    assert_in_range(settings_of(app)->target.x - before.x, 10, 25);
    press_key(app, SDLK_RETURN, 0);
    assert_true(bursts_left(&app->window.bursts) > 0);

    tab_to(app, do_set(FIELD_CAPACITY, 0));
    press_key(app, SDLK_LEFT, 0);
    assert_int_equal(settings_of(app)->index_options.capacity, 9);

    tab_to(app, do_action(ACTION_MENU, MENU_MOTION));
    press_key(app, SDLK_RETURN, 0);
    press_key(app, SDLK_DOWN, 0);
    press_key(app, SDLK_RETURN, 0);
    assert_int_equal(settings_of(app)->motion, MOTION_WANDER);
    assert_true(is_same(focus_of(app).command, do_action(ACTION_MENU, MENU_MOTION)));

    press_key(app, SDLK_ESCAPE, 0);
    press_key(app, SDLK_TAB, 0);
    assert_int_equal(app->window.tools.tool, TOOL_MOVE);
    app_destroy(app);
}

TEST(tab_reaches_every_control_and_the_focus_is_drawn) {
    App *app = clusters();
    press_key(app, SDLK_F2, 0);
    for (uint32_t i = 0; i < app->window.layout.hotspots.count; i++) {
        tab_to(app, app->window.layout.hotspots.at[i].command);
        const Draw *last = &canvas.draws.at[canvas.draws.count - 1];
        assert_int_equal(last->colour, dark_theme.shaded);
        assert_true(
            rect_contains(last->rect.area, rect_centre(app->window.layout.hotspots.at[i].area)));
    }
    app_destroy(app);
}

TEST(the_arrows_reach_the_end_of_the_gallery) {
    App *app = clusters();
    act(app, ACTION_SCENES, 0);
    for (uint32_t presses = 0; presses < 12; presses++) {
        app_draw(app, &canvas, 1600, 900);
        assert_true(focus_press_key(app, (Keystroke){KEY_DOWN, WITH_NOTHING}));
    }
    app_draw(app, &canvas, 1600, 900);
    press_key(app, SDLK_RETURN, 0);
    frame(app, 0);
    assert_non_null(strstr(settings_of(app)->words.title, "at its worst"));
    app_destroy(app);
}

TEST(a_tap_asks_why_and_leaves_the_cast_where_it_is) {
    App *app = on_screen(app_for("dozen"));
    const Cast before = settings_of(app)->cast;
    app->window.tools.is_pinned = true;
    tap_at(app, on_map(app, point_of(centre_of(world_of(app)->entities[0]))));
    const QueryRecord *record = record_of(app, settings_of(app)->detector);
    assert_true(settings_of(app)->cast.shape.x == before.shape.x);
    assert_int_equal(record->pointed.entity, 0);
    assert_int_equal(record->marks.at[0], MARK_UNSEEN);
    app_destroy(app);
}

TEST(a_question_without_slides_can_be_revealed_by_a_tap) {
    App *app = clusters();
    set(app, FIELD_ASK, true);
    act(app, ACTION_PRESENT, 0);
    frame(app, 0);
    assert_true(live_hides_answer(&app->editor.live));
    tap_at(app, place_of_control(app, "Reveal"));
    assert_false(live_hides_answer(&app->editor.live));
    app_destroy(app);
}

TEST(help_on_a_touch_screen_speaks_of_fingers) {
    App *app = clusters();
    app->window.appearance.is_touch = true;
    act(app, ACTION_HELP, 0);
    frame(app, 0);
    assert_true(canvas_says(&canvas, "Two fingers"));
    assert_false(canvas_says(&canvas, "Ctrl"));
    app_destroy(app);
}

TEST(a_screen_reader_gets_what_is_on_screen_and_no_hidden_answer) {
    static SpokenText spoken;
    App *app = clusters();
    const QueryRecord *record = record_of(app, detector_named("quadtree"));
    press_key(app, SDLK_F2, 0);
    tab_to(app, do_set(FIELD_VIEW, VIEW_STEPS));
    speak_screen(app, &canvas, &spoken);
    assert_string_equal(spoken.title.text, "Clustered");
    assert_non_null(strstr(spoken.caption, "splits only where"));
    assert_non_null(
        strstr(spoken.figures,
               label("Brute force: 2,000 comparisons, %s hits", grouped(record->hits).text).text));
    assert_string_equal(spoken.focus.text, "Steps ");

    press_key(app, SDLK_RETURN, 0);
    act(app, ACTION_STEP, 1);
    speak_screen(app, &canvas, &spoken);
    assert_non_null(strstr(spoken.narration.text, "cast"));

    set(app, FIELD_ASK, true);
    act(app, ACTION_PRESENT, 0);
    speak_screen(app, &canvas, &spoken);
    assert_string_equal(spoken.figures, "");
    app_destroy(app);
    canvas_free(&canvas);
}

RUN(T(only_an_empty_command_line_opens_on_clusters),
    T(one_switch_leads_from_the_textbook_to_the_paper_and_back),
    T(the_modes_have_a_menu_of_their_own), T(a_click_on_a_card_a_chip_or_a_tab_chooses_it),
    T(every_card_says_truly_what_its_detector_saves),
    T(no_card_is_called_fastest_before_the_times_have_settled),
    T(the_other_figures_are_one_click_away), T(a_click_shows_cells_then_the_compared_then_the_hits),
    T(entities_move_to_another_distribution_also_if_it_changes_on_the_way),
    T(one_detector_fades_into_the_next), T(reduced_motion_leaves_nothing_to_animate),
    T(the_deepest_lines_lie_over_the_crowd_and_stand_out_in_both_themes),
    T(a_search_finds_commands_and_scenes), T(a_search_shows_keys_and_says_when_nothing_matches),
    T(the_gallery_has_every_scene_with_a_line_and_fills_in_its_pictures),
    T(a_recent_file_opens_from_the_gallery), T(keys_alone_aim_cast_slide_and_choose_from_a_menu),
    T(tab_reaches_every_control_and_the_focus_is_drawn), T(the_arrows_reach_the_end_of_the_gallery),
    T(a_tap_asks_why_and_leaves_the_cast_where_it_is),
    T(a_question_without_slides_can_be_revealed_by_a_tap),
    T(help_on_a_touch_screen_speaks_of_fingers),
    T(a_screen_reader_gets_what_is_on_screen_and_no_hidden_answer))
