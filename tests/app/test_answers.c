/* When the picture and the counts are those of the experiment on screen. */
#include "support/apps.h"

#include "app/teach/live_figures.h"

static App *app_with_many_pairs(void) {
    App *app = app_for("mosh-pit");
    set(app, FIELD_COUNT, 2000);
    pass(app, TICK_SECONDS);
    return app;
}

TEST(the_pairs_of_brute_force_are_final_without_a_run) {
    App *app = app_with_many_pairs();
    const QueryResult *result = slide_result(&app->slide);
    assert_true(figure_value(result, reference_detector(), FIGURE_COMPARISONS).is_final);
    Tracker tracker = {0};
    assert_ok(tracker_open(&tracker, reference_detector(), settings_of(app)->index_options,
                           world_of(app)->bounds));
    const Counts run = count_query(&tracker, world_of(app), &result->query);
    const Counts *deduced = counts_by(result, reference_detector());
    assert_int_equal(deduced->comparisons, run.comparisons);
    assert_int_equal(deduced->visited, run.visited);
    assert_int_equal(deduced->hits, run.hits);
    assert_false(counts_by(result, settings_of(app)->detector)->is_checked); /* against those */
    tracker_close(&tracker);
    app_destroy(app);
}

TEST(a_key_is_not_answered_by_the_result_before_it) {
    static const Key keys[] = {'2', '+', 'd', 's', 'v', 'm', '>'};
    App *app = app_for("clustered");
    const Simulation *simulation = &app->slide.simulation;
    for (uint32_t i = 0; i < COUNT_OF(keys); i++) {
        run_command(app, command_for_key(keys[i], WITH_NOTHING));
        require(!simulation_has_answered(simulation, app_setup(app)), "before %c", (char)keys[i]);
        pass(app, 0);
        require(simulation_has_answered(simulation, app_setup(app)), "after %c", (char)keys[i]);
    }
    app_destroy(app);
}

RUN(T(the_pairs_of_brute_force_are_final_without_a_run),
    T(a_key_is_not_answered_by_the_result_before_it))
