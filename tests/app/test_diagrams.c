/* The diagram's marks and the sentences of "Why this one?" against the query's own answer. */
#include "support/apps.h"
#include "support/random_world.h"

#include "app/teach/narration.h"
#include "forms/tree/tree_form.h"

enum { MOST = 900 };

typedef struct {
    uint32_t seed;
    aoe_result result;
    bool is_hit[MOST], was_compared[MOST];
} Truth;

static void note_test(void *context, const Event *event) {
    Truth *truth = context;
    if (is_test(event->kind))
        truth->was_compared[event->id] = true;
}

static App *random_app(Dice *dice, uint32_t detector) {
    static Scene scene;
    scene = (Scene){.setup = setup_default()};
    Settings *settings = &scene.setup.settings;
    World *world = &scene.setup.world;
    const aoe_options options = any_options(dice);
    for (uint32_t count = 1 + roll(dice, roll(dice, 3) ? 40 : MOST - 1); count > 0; count--)
        assert_true(world_add(world, any_entity(dice)));
    world->is_generated = false;
    settings->generator.bounds = options.world;
    settings->generator.bounds.max_y = options.world.max_x + 1;
    settings->generator.bounds.max_x += 1;
    world->bounds = settings->generator.bounds;
    settings->detector = detector;
    settings->index_options = (IndexOptions){options.cell_size, options.capacity, options.depth};
    settings->shows_diagram = settings->explains = true;
    static const CastKind kinds[] = {CAST_CIRCLE,  CAST_DONUT, CAST_CONE,    CAST_LINE, CAST_RECT,
                                     CAST_POLYGON, CAST_CHAIN, CAST_NEAREST, CAST_RAY};
    const aoe_shape shape = any_shape(dice);
    Cast cast = {.kind = kinds[shape.kind], .shape = shape};
    memcpy(cast.corners, dice->corners, sizeof dice->corners);
    cast.shape.corners = NULL;
    settings_set_cast(settings, &cast);
    App *app = app_create(&scene, &(SceneFile){0}, JOBS_AT_ONCE);
    scene_free(&scene);
    pass(app, 0);
    return app;
}

static void find_truth(const App *app, Truth *truth) {
    Tracker tracker = {0};
    assert_ok(tracker_open(&tracker, settings_of(app)->detector, settings_of(app)->index_options,
                           world_of(app)->bounds));
    assert_ok(tracker_build(&tracker, world_of(app)));
    const aoe_shape shape = cast_shape(&settings_of(app)->cast);
    const Tracer tracer = {note_test, truth, false};
    aoe_trace(tracker.index, &tracer);
    assert_ok(aoe_query(tracker.index, &shape, &truth->result));
    aoe_trace(tracker.index, NULL);
    assert_ok(
        aoe_query(tracker.index, &shape, &truth->result)); /* the counts are an untraced one's */
    for (uint32_t i = 0; i < truth->result.count; i++)
        truth->is_hit[truth->result.hits[i]] = true;
    tracker_close(&tracker);
}

/* Each entity is in exactly one mark, except that a hash may hold it in several buckets. */
static void check_folding(const QueryRecord *record, FoldLimits limits, uint32_t count,
                          const Truth *truth, uint32_t seed) {
    const bool is_tree_form = record->info->form == FORM_TREE;
    limits.keeps_entered_apart = record->info->form == FORM_TABLE;
    const Folding folding = is_tree_form ? fold_tree(record, limits) : fold_array(record, limits);
    uint64_t total = 0;
    Tally sum = {0};
    for (uint32_t at = 0; at < folding.marks.count; at++) {
        const DiagramMark *mark = &folding.marks.at[at];
        total += mark->is_open ? mark->node->cell.own : mark->total;
        if (!is_tree_form || at == 0)
            sum = tally_sum(sum, mark->tally);
        assert_true(mark->tally.visit == CELL_ENTERED || mark->tally.compared == 0);
        if (is_tree_form && at > 0)
            assert_true(mark->tally.compared <= folding.marks.at[mark->parent].tally.compared);
    }
    const char *name = record->info->name;
    require(record->info->form == FORM_TABLE ? total >= count : total == count,
            "seed %u: %s shows %u of %u", seed, name, (uint32_t)total, count);
    require((is_tree_form ? folding.columns : folding.marks.count) <= limits.columns,
            "seed %u: %s is too wide", seed, name);
    if (truth) {
        require(sum.compared == truth->result.comparisons, "seed %u: %s compares %u", seed, name,
                sum.compared);
        require(record->is_chain || record->is_sought || sum.hits == truth->result.count,
                "seed %u: %s hits %u", seed, name, sum.hits);
    }
    free(folding.marks.at);
}

static void check_sentence(App *app, aoe_id id, const Truth *truth) {
    set(app, FIELD_ENTITY, id);
    const QueryRecord *record = record_of(app, settings_of(app)->detector);
    const Explanation why = explain(record, app_setup(app), true);
    const Mark expected = truth->is_hit[id]         ? MARK_HIT
                          : truth->was_compared[id] ? MARK_TESTED
                                                    : MARK_UNSEEN;
    require(why.mark == expected && record->marks.at[id] == expected, "seed %u: %s says '%s'",
            truth->seed, record->info->name, why.heading.text);
    assert_contains(why.heading.text, expected == MARK_HIT      ? ": hit"
                                      : expected == MARK_TESTED ? "missed"
                                                                : "never");
    if (record->is_chain || record->is_sought)
        return;
    if (expected == MARK_UNSEEN && record->info->form == FORM_TREE) {
        assert_true(record->outcome.was_skipped);
        assert_true(trail_has(&record->pointed.trail, why.cell.number));
        assert_int_equal(tally_of(&record->tallies, why.cell.number).visit, CELL_SKIPPED);
    }
    if (expected == MARK_UNSEEN && !form_of(record->info)->reads_stretches)
        assert_int_not_equal(tally_of(&record->tallies, record->pointed.cell.number).visit,
                             CELL_ENTERED);
    const aoe_shape shape = cast_shape(&settings_of(app)->cast);
    const double gap = clearance(&shape, world_of(app)->entities[id]);
    require(truth->is_hit[id] ? gap < 1e-5 : gap > -1e-5, "seed %u: the gap is %g", truth->seed,
            gap);
}

static FoldLimits any_room(Dice *dice, const QueryRecord *record) {
    return (FoldLimits){4 + roll(dice, 40), 1 + roll(dice, 30), roll(dice, 2),
                        record->pointed.focus};
}

TEST(marks_and_sentences_agree_with_the_query) {
    for (uint32_t seed = 0; seed < seed_count(400); seed++) {
        Dice dice = dice_for(seed);
        const uint32_t detector = seed % detector_count_2d();
        App *app = random_app(&dice, detector);
        Truth truth = {.seed = seed};
        find_truth(app, &truth);
        for (uint32_t i = 0; i < 6; i++) {
            check_sentence(app, roll(&dice, world_of(app)->count), &truth);
            check_folding(record_of(app, detector), any_room(&dice, record_of(app, detector)),
                          world_of(app)->count, &truth, seed);
        }
        app_destroy(app);
    }
}

TEST(every_operation_replays_to_the_real_structure) {
    Canvas canvas = {0};
    for (uint32_t seed = 0; seed < seed_count(300); seed++) {
        Dice dice = dice_for(seed);
        const uint32_t detector = seed % detector_count_2d();
        const Operation operation = seed / detector_count_2d() % OPERATIONS;
        App *app = random_app(&dice, detector);
        set(app, FIELD_ENTITY, roll(&dice, world_of(app)->count));
        act(app, ACTION_SHOW_STEPS, operation);
        const Replay *replay = replay_of(&app->slide.playback, detector);
        for (uint32_t i = 0; replay && i <= 5; i++) {
            act(app, ACTION_SEEK, app->slide.playback.length * i / 5);
            app_draw(app, &canvas, 800, 600);
            assert_true(strlen(narrate_step(replay, world_of(app)).text) > 5);
            const uint32_t count = world_of(app)->count;
            if (operation == OPERATION_BUILD)
                check_folding(&replay->record, any_room(&dice, &replay->record), replay->placed,
                              NULL, seed);
            if (i == 5)
                check_folding(&replay->record, any_room(&dice, &replay->record),
                              count - (operation == OPERATION_REMOVE), NULL, seed);
        }
        if (replay && is_search(operation)) {
            assert_int_equal(replay->record.comparisons, record_of(app, detector)->comparisons);
            assert_int_equal(replay->record.hits, record_of(app, detector)->hits);
        }
        assert_true(replay || record_of(app, detector)->is_log_cut);
        app_destroy(app);
    }
    canvas_free(&canvas);
}

TEST(the_dozen_reads_as_a_teacher_would_say_it) {
    App *app = app_for("dozen");
    set(app, FIELD_EXPLAIN, true);
    static const struct {
        aoe_id id;
        const char *heading, *sentence;
    } cases[] = {
        {4, "E: compared, and missed",
         "The cast reaches its square, but its distance of 140 is more than the radius of 100."},
        {5, "F: hit", "It was compared, and its distance of 42.4 is within the radius of 100."},
        {9, "J: never looked at",
         "The cast misses this square at depth 1, which spares all 3 in it."}};
    for (uint32_t i = 0; i < COUNT_OF(cases); i++) {
        set(app, FIELD_ENTITY, cases[i].id);
        const Explanation why =
            explain(record_of(app, settings_of(app)->detector), app_setup(app), true);
        assert_string_equal(why.heading.text, cases[i].heading);
        assert_string_equal(why.sentence.text, cases[i].sentence);
    }
    app_destroy(app);
}

TEST(a_dropped_entity_splits_a_leaf_before_our_eyes) {
    App *app = app_for("dozen");
    app->window.is_live = true;
    act(app, ACTION_SHOW_STEPS, OPERATION_INSERT);
    click(app, 60, 60);
    assert_int_equal(world_of(app)->count, 13);
    uint32_t most_young = 0;
    while (playback_is_playing(&app->slide.playback) || app->slide.growth.young > 0) {
        pass(app, 0.05);
        most_young = app->slide.growth.young > most_young ? app->slide.growth.young : most_young;
    }
    assert_int_equal(most_young, 4);
    act(app, ACTION_UNDO, -1);
    assert_int_equal(world_of(app)->count, 12);
    app_destroy(app);
}

static void count_placing(void *count, const Event *event) {
    *(uint64_t *)count += event->kind == EVENT_PLACE;
}

/* How many entities the scene's detector files anew to follow one tick. */
static uint64_t placed_in_a_tick(App *app) {
    Tracker tracker = {0};
    assert_ok(tracker_open(&tracker, settings_of(app)->detector, settings_of(app)->index_options,
                           world_of(app)->bounds));
    assert_ok(tracker_build(&tracker, world_of(app)));
    pass(app, TICK_SECONDS);
    uint64_t placed = 0;
    const Tracer tracer = {count_placing, &placed, false};
    aoe_trace(tracker.index, &tracer);
    assert_ok(tracker_follow(&tracker, world_of(app)));
    tracker_close(&tracker);
    return placed;
}

/* Each hurts in the way that its caption says. */
TEST(every_detector_has_a_worst_case_that_hurts) {
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        App *app = app_for("uniform");
        act(app, ACTION_WORST_CASE, detector);
        assert_int_equal(settings_of(app)->detector, detector);
        const QueryRecord *record = record_of(app, detector);
        const bool wastes_work = record->comparisons + record->visited > 10 * record->hits;
        const bool visits_many = record->visited > record->hits / 2 && record->visited > 1000;
        const uint64_t brute_work =
            (1ULL + settings_of(app)->combat.barrage) * world_of(app)->count;
        const bool loses_its_gain = placed_in_a_tick(app) >= brute_work;
        require(wastes_work || visits_many || loses_its_gain, "%s does well",
                detector_name_2d(detector));
        app_destroy(app);
    }
}

TEST(the_charts_measure_exponents_and_heat) {
    App *app = app_for("uniform");
    set(app, FIELD_MEASURE, MEASURE_COMPARISONS);
    app->editor.live.is_presenting = true;
    set(app, FIELD_COMPARE, 1U << detector_named("sweep") | 1U << reference_detector());
    act(app, ACTION_SHOW_CHART, CHART_CONSTANT_HITS);
    live_slide_settle(&app->slide, 0);
    for (uint32_t i = 0; i < 2; i++) {
        const Series *series =
            &chart_timing_of(&app->slide)
                 ->data.few_hits[i ? detector_named("sweep") : reference_detector()];
        Vector points[SCALING_STEPS];
        for (uint32_t step = 0; step < SCALING_STEPS; step++) {
            points[step] = (Vector){series->points[step].count, series->points[step].comparisons};
            assert_true(fabs(series->points[step].hits - FEW_HITS) < 0.8);
        }
        assert_true(fabs(fitted_exponent(points, SCALING_STEPS) - (i ? 0.5 : 1)) < 0.02);
    }
    act(app, ACTION_SHOW_CHART, CHART_WINNER);
    live_slide_settle(&app->slide, 0);
    const HeatMap *sweep = &chart_timing_of(&app->slide)->data.heat[detector_named("sweep")];
    assert_true(sweep->columns == 60);
    assert_true(sweep->rows == 40);
    assert_true(chart_timing_of(&app->slide)->data.heat[reference_detector()].costs[77] == 2000);
    assert_true(sweep->costs[30] == sweep->costs[30 + 39 * 60]);
    assert_true(sweep->costs[0] < 0.6 * sweep->costs[30]);
    app_destroy(app);
}

RUN(T(marks_and_sentences_agree_with_the_query), T(every_operation_replays_to_the_real_structure),
    T(the_dozen_reads_as_a_teacher_would_say_it), T(a_dropped_entity_splits_a_leaf_before_our_eyes),
    T(every_detector_has_a_worst_case_that_hurts), T(the_charts_measure_exponents_and_heat))
