/* The horde's screen, driven by keys and clicks. */
#include "support/events.h"

#include "app/export/page_export.h"
#include "app/screens/horde/holds.h"
#include "app/screens/horde/largest_crowd.h"
#include "app/teach/live_figures.h"
#include "modes/horde/game.h"

static Session small_horde(void) {
    Session session = session_for("horde", 1600, 900);
    set(session.app, FIELD_COUNT, 500);
    send_key(&session, SDLK_2, 0);
    return session;
}

static const Game *play(Session *session, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++)
        app_tick(session->app, TICK_SECONDS);
    draw_session(session);
    return game_of(world_of(session->app));
}

static aoe_point on_canvas(const Session *session, Vector place) {
    return transformed(session->app->window.layout.viewports.at[0].transform, place.x, place.y);
}

static void point_at(Session *session, Vector place) {
    run_command(session->app, pointer_move(&session->app->window, on_canvas(session, place)));
    draw_session(session);
}

static void release_key(Session *session, SDL_Keycode code) {
    input_handle(session->app, &(SDL_Event){.key = {.type = SDL_KEYUP, .keysym.sym = code}}, "", 1);
}

TEST(a_tab_opens_the_horde_with_fair_settings_and_explore_is_left_as_it_was) {
    Session session = session_for("dozen", 1600, 900);
    const Settings before = *settings_of(session.app);
    assert_true(before.index_options.cell_size != 50);
    click_control(&session, "Horde");
    const Settings *now = settings_of(session.app);
    assert_int_equal(world_of(session.app)->count, 5000);
    assert_int_equal(now->detector, reference_detector());
    assert_true(now->index_options.cell_size == 50 && now->index_options.capacity == 10);
    assert_true(canvas_says(&session.canvas, "Monsters at 60 frames a second"));
    click_control(&session, "Packed");
    assert_int_equal(now->detector, detector_named("packed"));
    click_control(&session, "Explore");
    assert_true(settings_equal(now, &before));
    assert_int_equal(world_of(session.app)->count, 12);
    end_session(&session);
}

TEST(the_game_goes_on_through_a_new_detector_and_a_new_count) {
    Session session = small_horde();
    const Round round = play(&session, 40)->round;
    assert_true(round.score > 0);
    send_key(&session, SDLK_7, 0);
    assert_int_equal(world_of(session.app)->tick, 40);
    send_key(&session, SDLK_PLUS, 0);
    assert_int_equal(world_of(session.app)->count, 1000);
    assert_int_equal(play(&session, 1)->round.ticks, 41);
    assert_int_equal(play(&session, 0)->round.score, round.score);
    send_key(&session, SDLK_r, 0);
    assert_int_equal(play(&session, 0)->round.score, 0);
    end_session(&session);
}

TEST(nothing_but_the_chosen_detector_runs_during_the_game) {
    Session session = small_horde();
    play(&session, 5);
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        assert_int_equal(session.app->slide.simulation.work.trackers[detector].index != NULL &&
                             session.app->slide.simulation.work.trackers[detector].revision ==
                                 world_of(session.app)->revision,
                         detector == detector_named("grid"));
    end_session(&session);
}

TEST(held_arrows_steer_and_in_a_talk_they_turn_the_slides) {
    Session session = small_horde();
    const aoe_point start = play(&session, 1)->hero.place;
    send_key(&session, SDLK_LEFT, 0);
    send_key(&session, SDLK_UP, 0);
    const aoe_point moved = play(&session, 30)->hero.place;
    assert_true(moved.x < start.x - 15 && moved.y < start.y - 15);
    release_key(&session, SDLK_LEFT);
    release_key(&session, SDLK_UP);
    const aoe_point stopped = play(&session, 30)->hero.place;
    assert_true(length_of(minus(vector_of(stopped), vector_of(moved))) < 8);
    send_key(&session, SDLK_n, KMOD_CTRL);
    send_key(&session, SDLK_n, KMOD_CTRL);
    send_key(&session, SDLK_F5, 0);
    const uint32_t slide = session.app->editor.live.slide;
    assert_int_equal(settings_of(session.app)->mode, MODE_HORDE);
    send_key(&session, slide == 1 ? SDLK_RIGHT : SDLK_LEFT, 0);
    assert_int_equal(session.app->editor.live.slide, 3 - slide);
    end_session(&session);
}

TEST(s_goes_through_the_five_spells_and_a_click_casts_the_chosen_one) {
    Session session = small_horde();
    uint32_t spells = 0;
    for (uint32_t i = 0; i < SPELLS; i++) {
        send_key(&session, SDLK_s, 0);
        play(&session, 21);
        send_click(&session, on_canvas(&session, (Vector){100, 100}));
        const Game *game = game_of(world_of(session.app));
        for (uint32_t at = 0; at < MAX_BLASTS; at++)
            if (game->blasts[at].ticks_left == BLAST_TICKS &&
                game->blasts[at].shape.kind == settings_of(session.app)->cast.shape.kind)
                spells |= BIT(game->blasts[at].spell);
    }
    assert_int_equal(spells, ALL_OF(SPELLS));
    send_key(&session, SDLK_RETURN, 0);
    assert_false(draws_polygon(&session.app->window));
    end_session(&session);
}

TEST(a_paused_game_shows_one_monsters_query_and_says_why) {
    Session session = small_horde();
    play(&session, 5);
    send_key(&session, SDLK_1, 0);
    send_key(&session, SDLK_SPACE, 0);
    const World *world = world_of(session.app);
    point_at(&session, centre_of(world->entities[7]));
    const QueryRecord *record = record_of(session.app, reference_detector());
    assert_true(record->cast.shape.x == world->entities[7].x);
    assert_true(canvas_says(&session.canvas, "This monster makes 500 comparisons"));
    aoe_id far = 0;
    while (clearance(&record->cast.shape, world->entities[far]) < 200)
        far++;
    send_key(&session, SDLK_w, 0);
    point_at(&session, centre_of(world->entities[far]));
    assert_true(record->cast.shape.x == world->entities[7].x);
    assert_true(canvas_says(&session.canvas, "compared, and missed"));
    const double distance =
        length_of(minus(centre_of(world->entities[far]), centre_of(world->entities[7])));
    assert_true(canvas_says(&session.canvas, short_number(distance).text));
    send_key(&session, SDLK_SPACE, 0);
    assert_false(session.app->window.tools.is_pinned);
    send_key(&session, SDLK_w, 0);
    assert_true(settings_of(session.app)->is_paused);
    end_session(&session);
}

static Label filled(const App *app, const char *words) {
    char text[4 * sizeof(Label)];
    fill_in_figures(quoted_result(&app->slide), words, text, sizeof text);
    return label("%.100s", text);
}

TEST(a_slides_words_quote_the_game_and_no_figure_outlives_its_setting) {
    Session session = small_horde();
    App *app = session.app;
    send_key(&session, SDLK_1, 0);
    assert_string_equal(filled(app, "{fps} {index_ms} {grid.holds}").text, "– – …");
    play(&session, 20);
    assert_string_equal(filled(app, "{comparisons}").text, "250,000");
    Holds *holds = holds_of(&app->slide);
    holds->index_options = settings_of(app)->index_options;
    holds->known = BIT(detector_named("grid"));
    holds->counts[detector_named("grid")] = 43000;
    app->slide.simulation.pace.recent =
        (FrameCost){.seconds = 0.1, .work_us = 91000, .index_us = 90000};
    assert_string_equal(filled(app, "{fps} {frame_ms} {index_ms} {grid.holds}").text,
                        "10 91 90 43,000");
    draw_session(&session);
    assert_true(canvas_says(&session.canvas, "43,000"));
    assert_true(canvas_says(&session.canvas, "90 ms in the index"));
    set(app, FIELD_CELL, 200);
    assert_string_equal(filled(app, "{fps} {grid.holds}").text, "– …");
    end_session(&session);
}

TEST(the_cards_are_measured_on_a_game_of_their_own) {
    Session session = small_horde();
    App *app = session.app;
    set(app, FIELD_COMPARE, BIT(reference_detector()));
    play(&session, 3);
    const uint64_t digest = game_digest(world_of(app));
    for (uint32_t i = 0; i < 3; i++)
        app_measure(app, 0);
    assert_int_equal(holds_lacking(&app->slide), 0);
    assert_int_equal(holds_of(&app->slide)->known,
                     BIT(reference_detector()) | BIT(detector_named("grid")));
    assert_int_equal(game_digest(world_of(app)), digest);
    end_session(&session);
}

TEST(a_game_is_stored_and_linked_as_its_seed) {
    Session session = small_horde();
    play(&session, 30);
    Setup stored = setup_stored(app_setup(session.app));
    assert_true(setup_lacks_entities(&stored));
    setup_free(&stored);
    Scene linked = scene_for_link(&session.app->editor.live);
    assert_true(setup_lacks_entities(&linked.setup));
    assert_int_equal(linked.setup.settings.generator.count, 500);
    assert_int_equal(linked.setup.settings.mode, MODE_HORDE);
    scene_free(&linked);
    end_session(&session);
}

RUN(T(a_tab_opens_the_horde_with_fair_settings_and_explore_is_left_as_it_was),
    T(the_game_goes_on_through_a_new_detector_and_a_new_count),
    T(nothing_but_the_chosen_detector_runs_during_the_game),
    T(held_arrows_steer_and_in_a_talk_they_turn_the_slides),
    T(s_goes_through_the_five_spells_and_a_click_casts_the_chosen_one),
    T(a_paused_game_shows_one_monsters_query_and_says_why),
    T(a_slides_words_quote_the_game_and_no_figure_outlives_its_setting),
    T(the_cards_are_measured_on_a_game_of_their_own), T(a_game_is_stored_and_linked_as_its_seed))
