/* Every count that is shown or exported is that of the marks beside it. */
#include "support/apps.h"

#include "app/shell/input.h"
#include "app/teach/live_figures.h"

#include <SDL.h>

static Canvas canvas;
static Random dice;

static uint32_t roll(uint32_t sides) {
    return random_below(&dice, sides);
}

static void draw(App *app) {
    app_draw(app, &canvas, 1600, 900);
}

static void move_to(App *app, float x, float y) {
    run_command(app, pointer_move(&app->window, (aoe_point){x, y}));
}

static void press(App *app) {
    run_command(app, pointer_press(&app->window, true, 1, WITH_NOTHING));
    run_command(app, pointer_release(&app->window));
}

/* By a new index, which the App has never touched. */
static Counts true_counts(const Setup *setup, uint32_t detector) {
    const QuerySpec query = query_of(setup);
    Tracker tracker = {0};
    assert_ok(tracker_open(&tracker, detector, query.index_options, setup->world.bounds));
    const Counts counts = count_query(&tracker, &setup->world, &query);
    tracker_close(&tracker);
    return counts;
}

static uint32_t marked(const uint8_t *marks, uint32_t count, Mark mark) {
    uint32_t found = 0;
    for (uint32_t id = 0; id < count; id++)
        found += marks[id] == mark;
    return found;
}

static App *sandbox(JobMode mode) {
    App *app = app_in_mode("clustered", mode);
    app->window.is_live = true;
    Settings *settings = &app->editor.live.setup.settings;
    settings->combat.damages = false; /* a wound has a mark of its own */
    strcpy(settings->words.caption,
           "<{hits}|{comparisons}|{brute.hits}|{bvh.hits}|{bvh.comparisons}>");
    draw(app);
    return app;
}

typedef struct {
    uint32_t final, pending, exported;
} Sightings;

static void check_frame(App *app, Sightings *seen) {
    draw(app);
    const QueryResult *result = slide_result(&app->slide);
    const uint32_t chosen = settings_of(app)->detector;
    const QueryRecord *record = found_by(result, chosen);
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        const FigureValue hits = figure_value(result, detector, FIGURE_HITS);
        const FigureValue compared = figure_value(result, detector, FIGURE_COMPARISONS);
        const QueryRecord *own = found_by(result, detector);
        assert_int_equal(hits.is_final,
                         !strstr(figure_text(result, detector, FIGURE_HITS).text, "…"));
        if (hits.estimate.value < 0)
            continue;
        const bool is_of_this_tick =
            queries_equal(&counts_by(result, detector)->query, &result->query);
        if (record && is_of_this_tick)
            assert_int_equal(hits.estimate.value,
                             marked(record->marks.at, record->marks.count, MARK_HIT));
        if (own && own->info->form != FORM_ROWS) /* which takes some hits untested */
            assert_int_equal(compared.estimate.value,
                             hits.estimate.value +
                                 marked(own->marks.at, own->marks.count, MARK_TESTED));
        if (hits.is_final && (detector == chosen || roll(8) == 0))
            assert_int_equal(hits.estimate.value, true_counts(app_setup(app), detector).hits);
        seen->final += hits.is_final;
        seen->pending += !hits.is_final;
    }
    char caption[1000];
    fill_in_figures(result, settings_of(app)->words.caption, caption, sizeof caption);
    assert_true(canvas_says(&canvas, caption));
}

/* The world must be still, since an export builds its indexes afresh. */
static void check_export(App *app, Sightings *seen) {
    const Counts own = true_counts(app_setup(app), settings_of(app)->detector);
    const Counts bvh = true_counts(app_setup(app), detector_named("bvh"));
    const Label hits = grouped(own.hits);
    const Label expected = label("&lt;%s|%s|%s|%s|%s&gt;", hits.text, grouped(own.comparisons).text,
                                 hits.text, hits.text, grouped(bvh.comparisons).text);
    run_command(app, do_action(ACTION_EXPORT, FORMAT_SVG));
    while (export_is_busy(&app->export)) {
        move_to(app, (float)(100 + roll(900)), (float)(200 + roll(500)));
        app_tick(app, 0.01);
        SDL_Delay(1);
    }
    Bytes file = {0};
    assert_true(file_read(app->export.path.text, &file, &(Error){0}));
    require(strstr(file.data, expected.text), "the file lacks %s", expected.text);
    assert_int_equal(unlink(app->export.path.text), 0);
    free(file.data);
    seen->exported++;
}

static void act_at_random(App *app) {
    static const uint32_t counts[] = {12, 2000, 2000, 9000, 60000};
    const uint32_t choice = roll(30);
    if (choice < 18)
        move_to(app, (float)roll(1600), (float)roll(900));
    else if (choice < 21 && !hotspot_at(&app->window.layout, app->window.pointer.at))
        press(app);
    else if (choice == 21)
        run_command(app, do_set(FIELD_DISTRIBUTION, roll(DISTRIBUTIONS)));
    else if (choice == 22)
        run_command(app, do_set(FIELD_COUNT, counts[roll(COUNT_OF(counts))]));
    else if (choice == 23)
        run_command(app, do_set(FIELD_DETECTOR, roll(detector_count_2d())));
    else if (choice == 24)
        run_command(app, do_set(FIELD_VIEW, roll(2) ? VIEW_SANDBOX : VIEW_COMPARE));
    else if (choice == 25)
        run_command(app, do_set(FIELD_MOTION, roll(3) ? MOTION_STILL : MOTION_WANDER));
    else if (choice == 26)
        run_command(app, do_action(ACTION_RESIZE_CAST, roll(2) ? 1 : -1));
    else if (choice == 27)
        run_command(app, do_set(FIELD_CELL, 20 + roll(100)));
}

/* Now and then a job gets no turn for a few frames, or the frame is drawn before any has had one.
 */
static void tick_with_delays(App *app) {
    if (roll(3))
        app_advance(app, 0.02, 0);
    if (roll(3))
        app_measure(app, 0.02);
}

TEST(no_frame_or_file_has_counts_that_differ_from_its_marks) {
    enter_folder();
    Sightings seen = {0};
    const uint32_t seeds = seed_count(2);
    for (uint32_t seed = 0; seed < seeds; seed++) {
        dice = random_stream(seed, FOR_BRUSH, 0);
        App *app = sandbox(seed % 2 ? JOBS_IN_SLICES : JOBS_ON_THREADS);
        for (uint32_t frame = 1; frame <= 240; frame++) {
            strcpy(app->editor.live.setup.settings.words.caption,
                   "<{hits}|{comparisons}|{brute.hits}|{bvh.hits}|{bvh.comparisons}>");
            if (frame % 60 == 0 && !setup_lacks_entities(app_setup(app)) &&
                settings_of(app)->motion == MOTION_STILL)
                check_export(app, &seen);
            act_at_random(app);
            tick_with_delays(app);
            check_frame(app, &seen);
        }
        app_destroy(app);
    }
    assert_true(seen.final > 100);
    assert_true(seen.pending > 100);
    assert_true(seen.exported > 1);
    leave_folder();
}

static void settle(App *app) {
    app_advance(app, 0, 0);
    live_slide_settle(&app->slide, 1e6);
    draw(app);
}

TEST(a_time_starts_afresh_when_the_cast_has_moved_far) {
    App *app = sandbox(JOBS_AT_ONCE);
    settle(app);
    const Reading *grid = &app->slide.live_timing.shown.of[detector_named("grid")];
    const uint32_t samples = grid->cast_us.count;
    const uint32_t builds = grid->build_us.count;
    live_aim(&app->editor.live, (aoe_point){100, 100});
    const QueryResult *result = slide_result(&app->slide);
    assert_int_equal(figure_text(result, detector_named("grid"), FIGURE_CAST_US).text[0], '~');
    live_timing_update(&app->slide.live_timing, app_setup(app), false, 1);
    assert_true(samples > 0);
    assert_int_equal(grid->cast_us.count, 0);
    assert_int_equal(grid->build_us.count, builds);
    app_destroy(app);
}

static void set_times(App *app, const char *name, double low, double high) {
    Samples *times = &app->slide.live_timing.shown.of[detector_named(name)].cast_us;
    for (uint32_t i = 0; i < SAMPLE_COUNT; i++)
        samples_add(times, low + (high - low) * i / SAMPLE_COUNT);
}

static const char *filled(const App *app, const char *text) {
    static char words[1000];
    const QueryResult *result = slide_result(&app->slide);
    fill_in_figures(result, text, words, sizeof words);
    return words;
}

TEST(a_winner_needs_a_lead_that_exceeds_the_spread) {
    App *app = sandbox(JOBS_AT_ONCE);
    settle(app);
    set_times(app, "brute", 9, 9);
    set_times(app, "grid", 4.63, 4.63);
    set_times(app, "quadtree", 4.60, 4.60);
    assert_string_equal(filled(app, "{lowest.cast_us}"), "Grid and Quadtree");
    set_times(app, "quadtree", 4, 4);
    assert_string_equal(filled(app, "{lowest.cast_us}"), "Quadtree");
    set_times(app, "grid", 3, 10);
    assert_string_equal(filled(app, "{lowest.cast_us}"), "Grid and Quadtree");
    assert_string_equal(filled(app, "{lowest.hits}"), "Brute force, Grid and Quadtree");
    app_destroy(app);
}

TEST(a_busy_machine_is_said_to_be) {
    App *app = sandbox(JOBS_AT_ONCE);
    settle(app);
    const struct {
        double slowdown, slowest_us;
        bool is_busy, is_too_busy;
    } cases[] = {{1, 5, false, false}, {3, 5, true, false}, {1, 100, false, true}};
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        for (uint32_t round = 0; round < SAMPLE_COUNT; round++)
            samples_add(&app->slide.live_timing.shown.slowdown, cases[i].slowdown);
        for (uint32_t detector = 0; detector < detector_count_2d(); detector++)
            set_times(app, detector_name_2d(detector), 5, cases[i].slowest_us);
        draw(app);
        assert_int_equal(canvas_says(&canvas, "Timed on a busy machine"), cases[i].is_busy);
        assert_int_equal(canvas_says(&canvas, "too busy"), cases[i].is_too_busy);
    }
    app_destroy(app);
}

TEST(bars_over_the_budget_keep_their_proportions) {
    App *app = sandbox(JOBS_AT_ONCE);
    set(app, FIELD_PANEL, PANEL_CASTS);
    set(app, FIELD_BUDGET, 0.05);
    settle(app);
    const double frames_us[] = {320, 1470, 735};
    for (uint32_t detector = 0; detector < 3; detector++)
        for (uint32_t i = 0; i < SAMPLE_COUNT; i++)
            samples_add(&app->slide.live_timing.shown.of[detector].frame_us, frames_us[detector]);
    draw(app);
    float widths[3] = {0};
    uint32_t found = 0;
    for (const Draw *bar = canvas.draws.at; bar < canvas.draws.at + canvas.draws.count; bar++)
        if (bar->kind == DRAW_RECT && bar->rect.area.h < 10 && bar->rect.area.w > 20 &&
            bar->colour == dark_theme.hit && found < 3)
            widths[found++] = bar->rect.area.w;
    assert_int_equal(found, 3);
    assert_float_equal(widths[0] / widths[1], 320.0 / 1470, 0.001);
    assert_float_equal(widths[2] / widths[1], 0.5, 0.001);
    app_destroy(app);
}

static void sweep(App *app, float from_x, float from_y, float to_x, float to_y) {
    for (uint32_t step = 0; step <= 20; step++) {
        move_to(app, from_x + (to_x - from_x) * (float)step / 20,
                from_y + (to_y - from_y) * (float)step / 20);
        app_tick(app, 0.03);
    }
}

static bool is_aimed_at(const App *app, aoe_point target) {
    return settings_of(app)->cast.shape.x == target.x && settings_of(app)->cast.shape.y == target.y;
}

TEST(the_cast_goes_back_to_where_it_was_clicked_or_rested) {
    App *app = sandbox(JOBS_AT_ONCE);
    app->measures_between_frames = true;
    const aoe_point opening = settings_of(app)->target;
    sweep(app, 300, 700, 500, 300);
    assert_false(is_aimed_at(app, opening));
    sweep(app, 500, 300, 1400, 20);
    assert_true(is_aimed_at(app, opening));

    sweep(app, 1400, 20, 300, 600);
    press(app);
    const aoe_point clicked = settings_of(app)->target;
    sweep(app, 300, 600, 1400, 20);
    assert_true(is_aimed_at(app, clicked));

    sweep(app, 1400, 20, 700, 500);
    sweep(app, 700, 500, 702, 501);
    sweep(app, 702, 501, 702, 501);
    const aoe_point rested = settings_of(app)->target;
    sweep(app, 702, 501, 200, 300);
    run_command(app, pointer_leave(&app->window));
    assert_false(is_aimed_at(app, clicked));
    assert_true(is_aimed_at(app, rested));
    app_destroy(app);
}

TEST(the_cast_of_a_question_stays_until_it_is_clicked) {
    App *app = app_for("lecture");
    app->measures_between_frames = true;
    act(app, ACTION_SLIDE, 4);
    draw(app);
    const aoe_point asked = settings_of(app)->target;
    sweep(app, 100, 300, 400, 400);
    assert_true(is_aimed_at(app, asked));
    act(app, ACTION_PAGE, 1);
    sweep(app, 400, 400, 300, 300);
    assert_true(is_aimed_at(app, asked));
    press(app);
    assert_false(is_aimed_at(app, asked));
    app_destroy(app);
}

TEST(every_chart_has_a_coarse_result_after_its_first_job) {
    for (Chart chart = 0; chart < CHARTS; chart++) {
        App *app = app_for("uniform");
        set(app, FIELD_COUNT, 3000);
        act(app, ACTION_SHOW_CHART, chart);
        app_measure(app, 0);
        app_measure(app, 0);
        const ChartData *data = &chart_timing_of(&app->slide)->data;
        const uint32_t results =
            data->sweeps[0].count + data->scaling[0].count + data->few_hits[0].count +
            data->heat[settings_of(app)->detector].columns + data->dimensions.is_measured;
        assert_true(results > 0);
        assert_true(data->is_measuring);
        draw(app);
        assert_true(canvas_says(&canvas, "Measuring… "));
        app_destroy(app);
    }
    canvas_free(&canvas);
}

TEST(a_time_is_settled_only_for_the_crowd_as_it_is_now) {
    App *app = sandbox(JOBS_AT_ONCE);
    Setup *setup = &app->editor.live.setup;
    const uint32_t grid = detector_named("grid");
    act(app, ACTION_DETECTOR, grid);
    set(app, FIELD_DISTRIBUTION, DISTRIBUTION_UNIFORM);
    set(app, FIELD_MOTION, MOTION_CONVERGE);
    live_slide_settle(&app->slide, INFINITY);
    /* Samples that agree, however busy this machine is. */
    Samples *times = &app->slide.live_timing.shown.of[grid].cast_us;
    for (uint32_t i = 0; i < SAMPLE_COUNT; i++)
        samples_add(times, 1);
    const QueryResult *result = slide_result(&app->slide);
    assert_true(figure_value(result, grid, FIGURE_CAST_US).is_final);
    const uint64_t before = true_counts(setup, grid).comparisons;
    while (true_counts(setup, grid).comparisons < 2 * before)
        app_advance(app, 0.1, INFINITY);
    assert_false(figure_value(result, grid, FIGURE_CAST_US).is_final);
    live_slide_settle(&app->slide, 0);
    assert_in_range(times->count, 1, SAMPLE_COUNT - 1);
    app_destroy(app);
}

RUN(T(a_time_is_settled_only_for_the_crowd_as_it_is_now),
    T(no_frame_or_file_has_counts_that_differ_from_its_marks),
    T(a_time_starts_afresh_when_the_cast_has_moved_far),
    T(a_winner_needs_a_lead_that_exceeds_the_spread), T(a_busy_machine_is_said_to_be),
    T(bars_over_the_budget_keep_their_proportions),
    T(the_cast_goes_back_to_where_it_was_clicked_or_rested),
    T(the_cast_of_a_question_stays_until_it_is_clicked),
    T(every_chart_has_a_coarse_result_after_its_first_job))
