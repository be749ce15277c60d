/* The zones and the barrage really run, and the marks and figures are theirs too. */
#include "support/apps.h"

#include "app/teach/live_figures.h"
#include "app/teach/narration.h"

enum { COUNT = 300, BARRAGE = 20, CASTS = BARRAGE + 2 };

static void add_volley(Settings *settings) {
    settings->combat = (Combat){.barrage = BARRAGE, .zone_count = 1};
    settings->combat.zones[0].cast = (Cast){.kind = CAST_CIRCLE, .shape = aoe_circle(100, 100, 90)};
    settings_set_cast(settings, &(Cast){.kind = CAST_CIRCLE, .shape = aoe_circle(600, 400, 50)});
}

static App *app_with_volley(void) {
    App *app = app_for("uniform");
    add_volley(&app->editor.live.setup.settings);
    set(app, FIELD_COUNT, COUNT);
    return app;
}

static bool reaches(aoe_point centre, double radius, aoe_entity entity) {
    return length_of(minus(vector_of(centre), centre_of(entity))) <= radius + entity.radius;
}

/* Worked out without any index. */
static uint32_t casts_on(const Setup *setup, aoe_id id) {
    const World *world = &setup->world;
    const aoe_entity entity = world->entities[id];
    const Volley volley = query_of(setup).volley;
    uint32_t count = reaches((aoe_point){600, 400}, 50, entity);
    count += reaches((aoe_point){100, 100}, 90, entity);
    for (uint32_t i = 0; i < BARRAGE; i++)
        count += reaches(barrage_place(&volley, world->bounds, i), 50, entity);
    return count;
}

TEST(marks_and_counts_are_of_all_casts_in_every_tick) {
    App *app = app_with_volley();
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        set(app, FIELD_DETECTOR, detector);
        pass(app, 3 * TICK_SECONDS);
        uint64_t hits = 0;
        for (aoe_id id = 0; id < COUNT; id++) {
            const uint32_t casts = casts_on(app_setup(app), id);
            assert_int_equal(record_of(app, detector)->marks.at[id] == MARK_HIT, casts > 0);
            hits += casts;
        }
        const QueryResult *result = slide_result(&app->slide);
        assert_int_equal(counts_by(result, detector)->hits, hits);
        assert_true(figure_value(result, detector, FIGURE_HITS).is_final);
        assert_true(counts_by(result, detector)->is_checked);
        assert_int_equal(disagreeing(result), 0);
        assert_int_equal(counts_by(result, reference_detector())->comparisons, CASTS * COUNT);
    }
    assert_int_equal(world_of(app)->hurt, 0);
    app_destroy(app);
}

TEST(counts_of_an_earlier_tick_are_not_final) {
    App *app = app_with_volley();
    app->editor.live.setup.world.tick++;
    const uint32_t chosen = settings_of(app)->detector;
    assert_false(figure_value(slide_result(&app->slide), chosen, FIGURE_HITS).is_final);
    app_destroy(app);
}

TEST(an_entity_that_another_cast_hits_is_told_so) {
    App *app = app_with_volley();
    aoe_id id = 0;
    while (!reaches((aoe_point){100, 100}, 90, world_of(app)->entities[id]))
        id++;
    Settings *settings = &app->editor.live.setup.settings;
    settings->explains = true;
    settings->entity = id;
    pass(app, 0);
    const Explanation why = explain(record_of(app, settings->detector), app_setup(app), true);
    assert_contains(why.sentence.text, "Another cast of this frame hits it.");
    app_destroy(app);
}

TEST(brute_force_makes_the_comparisons_that_are_deduced) {
    static const char *const scenes[] = {"uniform", "dungeon"};
    for (uint32_t i = 0; i < 2 * COUNT_OF(scenes); i++) {
        App *app = app_for(scenes[i / 2]);
        Settings *settings = &app->editor.live.setup.settings;
        add_volley(settings);
        assert_true(i % 2 == 0 ||
                    teams_parse("nobody", &settings->index_options.teams, &(Error){0}));
        for (uint32_t position = 0; position < count_bits(flat_casts()); position++) {
            settings->cast = cast_make(nth_bit(flat_casts(), position), 50, (aoe_point){20, 20},
                                       (aoe_point){90, 60});
            pass(app, 0);
            const QuerySpec query = query_of(app_setup(app));
            const uint64_t deduced = query.workload->brute_comparisons(&query, world_of(app));
            Tracker tracker = {0};
            assert_ok(tracker_open(&tracker, reference_detector(), query.index_options,
                                   world_of(app)->bounds));
            const Counts counts = count_query(&tracker, world_of(app), &query);
            const bool is_open = query.cast.kind == CAST_CHAIN ||
                                 (query.cast.kind == CAST_RAY && world_of(app)->walls);
            assert_int_equal(deduced, is_open ? 0 : counts.comparisons);
            tracker_close(&tracker);
        }
        app_destroy(app);
    }
}

TEST(a_replay_is_of_one_cast) {
    App *app = app_with_volley();
    set(app, FIELD_DETECTOR, reference_detector());
    set(app, FIELD_VIEW, VIEW_STEPS);
    const Counts *counts = counts_by(slide_result(&app->slide), reference_detector());
    assert_int_equal(counts->comparisons, COUNT);
    app_destroy(app);
}

static Setup setup_with_volley(uint32_t count, Tracker *tracker) {
    Setup setup = setup_default();
    setup.settings.generator.count = count;
    add_volley(&setup.settings);
    setup_realise(&setup);
    assert_ok(tracker_open(tracker, reference_detector(), setup.settings.index_options,
                           setup.world.bounds));
    return setup;
}

TEST(a_step_runs_the_casts_without_damage) {
    Tracker tracker = {0};
    Setup setup = setup_with_volley(COUNT, &tracker);
    for (uint32_t tick = 0; tick < 3; tick++) {
        assert_ok(setup_step(&setup, &tracker));
        require(tracker.volley_run, "nothing was cast");
        assert_int_equal(tracker.volley_run->volley.tick, tick);
        assert_int_equal(tracker.volley_run->counts.comparisons, (CASTS - 1) * COUNT);
    }
    tracker_close(&tracker);
    setup_free(&setup);
}

TEST(a_tick_that_was_drawn_is_ready_for_the_step) {
    App *app = app_with_volley();
    pass(app, TICK_SECONDS);
    const QuerySpec query = query_of(app_setup(app));
    Tracker *tracker = &app->slide.simulation.work.trackers[settings_of(app)->detector];
    assert_ok(tracker_follow(tracker, world_of(app)));
    assert_non_null(volley_kept(&query.volley, &query.cast, tracker));
    app_destroy(app);
}

TEST(a_barrage_may_vary_by_chance_and_keep_its_times) {
    const Reading reading = {.counts = {.query.volley.barrage = 400, .comparisons = 40000}};
    Counts now = reading.counts;
    now.query.volley.tick = 1;
    now.comparisons = 48000;
    assert_false(has_drifted(&reading, &now));
    now.comparisons = 60000;
    assert_true(has_drifted(&reading, &now));
}

TEST(a_run_is_not_kept_once_the_entities_move) {
    Tracker tracker = {0};
    Setup setup = setup_with_volley(COUNT, &tracker);
    const QuerySpec query = query_of(&setup);
    assert_ok(tracker_follow(&tracker, &setup.world));
    (void)volley_run(&query.volley, &query.cast, &tracker, &setup.world);
    assert_non_null(volley_kept(&query.volley, &query.cast, &tracker));
    world_drag(&setup.world, 0, (aoe_point){1, 1});
    assert_ok(tracker_follow(&tracker, &setup.world));
    assert_null(volley_kept(&query.volley, &query.cast, &tracker));
    tracker_close(&tracker);
    setup_free(&setup);
}

TEST(a_barrage_past_the_limit_is_refused) {
    Tracker tracker = {0};
    Setup setup = setup_with_volley(1000, &tracker);
    Cast *cast = &setup.settings.cast;
    *cast = cast_make(CAST_POLYGON, 5, (aoe_point){0, 0}, (aoe_point){600, 400});
    for (uint32_t i = cast->shape.count; i < AOE_MAX_CORNERS; i++)
        cast->corners[i] = cast->corners[0];
    cast->shape.count = AOE_MAX_CORNERS;
    setup.settings.combat.barrage = MAX_BARRAGE;
    assert_int_equal(setup_step(&setup, &tracker), AOE_ERROR_WORK);
    const QuerySpec query = query_of(&setup);
    assert_non_null(volley_kept(&query.volley, cast, &tracker));
    tracker_close(&tracker);
    setup_free(&setup);
}

TEST(the_charts_rank_by_the_whole_frame) {
    App *app = app_with_volley();
    set(app, FIELD_DETECTOR, reference_detector());
    act(app, ACTION_SHOW_CHART, CHART_BREAK_EVEN);
    live_slide_settle(&app->slide, 0);
    const Assessment *brute =
        cheapest_setting(&chart_timing_of(&app->slide)->data, reference_detector(), 1);
    assert_int_equal(brute->comparisons, 2 * COUNT);
    assert_int_equal(brute->rest_comparisons, BARRAGE * COUNT);
    assert_true(frame_us(brute, 0) > brute->update_us);
    app_destroy(app);
}

RUN(T(marks_and_counts_are_of_all_casts_in_every_tick), T(counts_of_an_earlier_tick_are_not_final),
    T(an_entity_that_another_cast_hits_is_told_so),
    T(brute_force_makes_the_comparisons_that_are_deduced), T(a_replay_is_of_one_cast),
    T(a_step_runs_the_casts_without_damage), T(a_tick_that_was_drawn_is_ready_for_the_step),
    T(a_barrage_may_vary_by_chance_and_keep_its_times), T(a_run_is_not_kept_once_the_entities_move),
    T(a_barrage_past_the_limit_is_refused), T(the_charts_rank_by_the_whole_frame))
