#include "app/teach/live_figures.h"
#include "app/teach/narration.h"
#include "app/teach/playback.h"
#include "app/ui/theme.h"
#include "support/apps.h"

#include "app/export/page_export.h"
static const Replay *played_to_the_end(App *app) {
    app_advance(app, 0, 0);
    playback_seek(&app->slide.playback, INFINITY);
    app_advance(app, 0, 0);
    return &app->slide.playback.replays[settings_of(app)->detector];
}

TEST(the_last_step_has_the_counts_of_the_query) {
    App *app = app_for("giant");
    command(app, do_set(FIELD_VIEW, VIEW_STEPS));
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        Tracker tracker = {0};
        assert_ok(tracker_open(&tracker, detector, settings_of(app)->index_options,
                               world_of(app)->bounds));
        assert_ok(tracker_build(&tracker, world_of(app)));
        command(app, do_action(ACTION_DETECTOR, detector));
        command(app, do_set(FIELD_STEPS_OF, OPERATION_QUERY));
        for (CastKind kind = 0; kind < CAST_SPHERE; kind++) {
            command(app, do_action(ACTION_SET_SHAPE, kind));
            const aoe_shape shape = cast_shape(&settings_of(app)->cast);
            aoe_result untraced;
            assert_ok(aoe_query(tracker.index, &shape, &untraced));
            const QueryRecord *last = &played_to_the_end(app)->record;
            assert_int_equal(last->comparisons, untraced.comparisons);
            assert_int_equal(last->visited, untraced.visited);
            assert_int_equal(last->hits, untraced.count);
            for (uint32_t i = 0; i < untraced.count; i++)
                assert_int_equal(last->marks.at[untraced.hits[i]], MARK_HIT);
        }
        command(app, do_set(FIELD_STEPS_OF, OPERATION_BUILD));
        assert_int_equal(played_to_the_end(app)->placed, world_of(app)->count);
        for (Operation operation = 0; operation < OPERATIONS; operation++) {
            const DetectorInfo *info = detector_info(detector);
            assert_true(operation > OPERATION_BUILD || info->code[operation]);
            const Pseudocode code = pseudocode_of(info, operation, false);
            for (uint32_t line = 0; line < code.count; line++)
                assert_in_range(strlen(code.lines[line].text), 1, 31);
        }
        tracker_close(&tracker);
    }
    app_destroy(app);
}

TEST(each_detector_has_a_key_and_a_colour_of_its_own) {
    for (uint32_t dimensions = 2; dimensions <= 3; dimensions++) {
        App *app = app_for(dimensions == 3 ? "space" : "uniform");
        uint32_t colours = 0;
        for (uint32_t detector = 0; detector < detector_count(); detector++) {
            const DetectorInfo *info = detector_info(detector);
            if (!(detector_set(dimensions == 3) >> detector & 1))
                continue;
            assert_in_range(info->colour, 0, SERIES_COLOURS - 1);
            require(!(colours >> info->colour & 1), "the colour of %s is taken", info->name);
            colours |= 1U << info->colour;
            if (!info->key)
                continue;
            command(app, command_for_key((Key)(info->key >= 'A' ? info->key | 0x20 : info->key),
                                         info->key >= 'A' && info->key <= 'Z' ? WITH_SHIFT
                                                                              : WITH_NOTHING));
            assert_int_equal(settings_of(app)->detector, detector);
        }
        app_destroy(app);
    }
}

static const Replay *replay_at(App *app, double step) {
    act(app, ACTION_SEEK, step);
    return replay_of(&app->slide.playback, settings_of(app)->detector);
}

TEST(the_last_event_has_a_step_of_its_own) {
    App *app = app_for("dozen");
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        act(app, ACTION_DETECTOR, detector);
        for (Operation operation = 0; operation < OPERATIONS; operation++) {
            act(app, ACTION_SHOW_STEPS, operation);
            const QueryRecord *record = record_of(app, detector);
            uint32_t events = record->log.count;
            if (events == 0)
                continue;
            events -= record->log.at[events - 1].kind == EVENT_DONE;
            const Replay *replay = replay_at(app, events);
            const Label last = narrate_step(replay, world_of(app));
            require(is_in_mid_step(replay), "%s ends with '%s'", record->info->name, last.text);
            assert_null(strstr(last.text, "parent"));
            assert_false(is_in_mid_step(replay_at(app, events + 1)));
        }
    }
    app_destroy(app);
}

/* Where the cells lie, and who is in which. It does not depend on their numbers or order. */
static uint64_t hash_of_structure(const Outline *outline, aoe_id ignored) {
    uint64_t hash = 0;
    for (uint32_t at = 0; at < outline->nodes.count; at++) {
        const OutlineNode *node = &outline->nodes.at[at];
        const aoe_bounds bounds = node->cell.bounds;
        const Label place =
            label("%g %g %g %g", bounds.min_x, bounds.min_y, bounds.max_x, bounds.max_y);
        uint64_t cell = 0;
        for (const char *letter = place.text; *letter; letter++)
            cell = scramble(cell + (uint8_t)*letter);
        for (uint32_t i = 0; i < node->member_count; i++)
            if (members_of(outline, node)[i] != ignored)
                hash += scramble(cell + members_of(outline, node)[i]);
    }
    return hash;
}

TEST(an_insert_starts_from_the_structure_just_shown) {
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        App *app = app_for("dozen");
        const char *name = detector_name_2d(detector);
        act(app, ACTION_DETECTOR, detector);
        for (uint32_t i = 0; i < 30; i++) {
            act(app, ACTION_SHOW_STEPS, OPERATION_INSERT);
            click(app, (float)(20 + i * 263 % 760), (float)(20 + i * 419 % 760));
        }
        /* The last entity has a twin and fills no leaf, so taking it out changes no cell. */
        set(app, FIELD_CAPACITY, 8);
        click(app, 400, 400);
        click(app, 400, 400);
        set(app, FIELD_VIEW, VIEW_SANDBOX);
        set(app, FIELD_DIAGRAM, true);
        const aoe_id last = world_of(app)->count - 1;
        uint64_t shown = hash_of_structure(&record_of(app, detector)->outline, last);
        act(app, ACTION_SHOW_STEPS, OPERATION_INSERT);
        require(hash_of_structure(&replay_at(app, 0)->record.outline, NO_ID) == shown,
                "%s starts from another structure", name);
        for (uint32_t i = 0; i < 10; i++) {
            shown = hash_of_structure(&replay_at(app, 1e9)->record.outline, NO_ID);
            click(app, (float)(100 + 60 * i), 130);
            require(hash_of_structure(&replay_at(app, 0)->record.outline, NO_ID) == shown,
                    "%s does not go on from insert %u", name, i);
        }
        app_destroy(app);
    }
}

TEST(a_link_is_short_and_has_the_tree_that_inserts_have_made) {
    enter_folder();
    App *app = app_for("clustered");
    set(app, FIELD_DAMAGE, true);
    click(app, 645, 400);
    assert_true(world_of(app)->hurt > 0);
    assert_false(link_starts_afresh(&app->editor.live));
    act(app, ACTION_DETECTOR, detector_named("rtree"));
    act(app, ACTION_SHOW_STEPS, OPERATION_INSERT);
    for (uint32_t i = 0; i < 12; i++)
        click(app, (float)(100 + 60 * i), 130);
    Scene link = scene_for_link(&app->editor.live);
    assert_true(file_write("link.json", KEEP_EXISTING, scene_write, &link, &(Error){0}));
    assert_int_equal(link.setup.world.count, 2012);
    assert_in_range(path_info("link.json").size, 1, 30000);
    App *other = app_for("link.json");
    assert_true(worlds_equal(world_of(other), world_of(app)));
    assert_int_equal(hash_of_structure(&replay_at(other, 1e9)->record.outline, NO_ID),
                     hash_of_structure(&replay_at(app, 1e9)->record.outline, NO_ID));
    scene_free(&link);
    app_destroy(other);
    app_destroy(app);
    leave_folder();
}

static bool is_inside(aoe_bounds bounds, aoe_entity entity) {
    return box_distance_squared(box_of(bounds), entity.x, entity.y) == 0;
}

TEST(a_skipped_node_spares_all_only_if_all_drawn_in_it_are_its_own) {
    uint32_t qualified = 0;
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        App *app = app_for("worst-bvh");
        act(app, ACTION_DETECTOR, detector);
        set(app, FIELD_RADIUS, 60);
        set(app, FIELD_CAPACITY, 4);
        set(app, FIELD_EXPLAIN, true);
        const World *world = world_of(app);
        for (aoe_id id = 0; id < world->count; id++) {
            set(app, FIELD_ENTITY, id);
            const Explanation why = explain(record_of(app, detector), app_setup(app), true);
            uint32_t drawn = 0;
            for (aoe_id other = 0; other < world->count; other++)
                drawn += is_inside(why.cell.bounds, world->entities[other]);
            require(!strstr(why.sentence.text, "spares all") || drawn == why.cell.total,
                    "%s draws %u and says '%s'", detector_name_2d(detector), drawn,
                    why.sentence.text);
            qualified += strstr(why.sentence.text, "Any others there") != NULL;
        }
        app_destroy(app);
    }
    assert_true(qualified > 0);
}

TEST(one_of_a_thing_is_singular) {
    App *app = app_for("dozen");
    set(app, FIELD_EXPLAIN, true);
    act(app, ACTION_SET_SHAPE, CAST_NEAREST);
    while (settings_of(app)->cast.shape.count > 1)
        act(app, ACTION_RESIZE_CAST, -1);
    act(app, ACTION_DETECTOR, reference_detector());
    for (aoe_id id = 0; id < world_of(app)->count; id++) {
        set(app, FIELD_ENTITY, id);
        const Explanation why = explain(record_of(app, reference_detector()), app_setup(app), true);
        assert_contains(why.sentence.text,
                        why.mark == MARK_HIT ? "makes it the nearest." : "and the nearest is");
    }
    app_destroy(app);
}

TEST(whoever_is_beyond_the_range_of_the_nearest_is_told_so) {
    App *app = app_for("dozen");
    set(app, FIELD_EXPLAIN, true);
    const aoe_entity first = world_of(app)->entities[0];
    Cast *cast = &app->editor.live.setup.settings.cast;
    *cast = (Cast){.kind = CAST_NEAREST, .shape = aoe_nearest_within(first.x, first.y, 1, 5)};
    act(app, ACTION_DETECTOR, reference_detector());
    for (aoe_id id = 0; id < world_of(app)->count; id++) {
        set(app, FIELD_ENTITY, id);
        const Explanation why = explain(record_of(app, reference_detector()), app_setup(app), true);
        assert_contains(why.sentence.text, id == 0 ? "among the nearest 5" : "the range is 1.");
    }
    app_destroy(app);
}

static void check_blanks(const DetectorInfo *info, const char *sentence) {
    const Label filled = fill_blanks(or_else(sentence, ""), info, &(Cell){0}, "A");
    require(!strpbrk(filled.text, "{}"), "%s says '%s'", info->name, filled.text);
}

static void check_why_compared(const DetectorInfo *info, const char *sentence) {
    if (!sentence)
        return;
    assert_contains(sentence, "{miss}");
    check_blanks(info, fill_blank(label("%s", sentence), "{miss}", "it is far").text);
}

TEST(each_blank_in_a_detectors_sentences_is_filled) {
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const DetectorInfo *info = detector_info(detector);
        const Sentences *own = sentences_of(info);
        const char *others[] = {
            own->enter_leaf,  own->skip_empty, own->scan_for_pairs,        own->scan_for_nearest,
            own->place_aside, own->why_spared, own->why_spared_in_entered, own->why_not_nearest};
        for (uint32_t i = 0; i < COUNT_OF(others); i++)
            check_blanks(info, others[i]);
        check_why_compared(info, own->why_compared);
        check_why_compared(info, own->why_compared_in_inner);
        check_why_compared(info, own->why_compared_aside);
        for (uint32_t i = 0; i < COUNT_OF(own->steps); i++)
            check_blanks(info, own->steps[i]);
    }
}

TEST(a_race_gives_everyone_the_same_comparisons) {
    App *app = app_for("uniform");
    command(app, do_action(ACTION_RACE, 0));
    app_advance(app, 0.2, 0);
    for (uint32_t detector = 0; detector < 3; detector++)
        assert_int_equal(app->slide.playback.replays[detector].record.comparisons, 50);
    app_destroy(app);
}

TEST(slides_are_restored) {
    App *app = app_for("lecture");
    command(app, do_set(FIELD_COUNT, 5));
    command(app, do_action(ACTION_PAGE, 1));
    command(app, do_action(ACTION_PAGE, -1));
    assert_int_equal(world_of(app)->count, 2000);
    app_destroy(app);
}

static double luminance(Colour colour) {
    const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0.05;
    for (uint32_t i = 0; i < 3; i++) {
        const double level = (colour >> 8 * i & 0xFF) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

TEST(text_has_contrast_in_both_themes) {
    for (uint32_t light = 0; light < 2; light++) {
        const Theme *t = light ? &light_theme : &dark_theme;
        const Colour surfaces[] = {t->background, t->world, t->panel, t->button, t->hover};
        Colour inks[6 + SERIES_COLOURS] = {t->shaded, t->text,   t->muted,
                                           t->hit,    t->tested, t->good};
        memcpy(inks + 6, t->series, sizeof t->series);
        for (uint32_t i = 0; i < COUNT_OF(inks) * COUNT_OF(surfaces); i++) {
            const double ratio = luminance(inks[i / 5]) / luminance(surfaces[i % 5]);
            require(fmax(ratio, 1 / ratio) >= 4.5, "%06x on %06x", inks[i / 5], surfaces[i % 5]);
        }
    }
}

TEST(paging_back_comes_to_the_last_stop) {
    App *app = app_for(TESTS_FOLDER "/scene/talk-1.json");
    act(app, ACTION_SLIDE, 8);
    act(app, ACTION_PAGE, -1);
    assert_true(app->editor.live.slide == 7);
    assert_true(app->slide.playback.length > 0);
    assert_true(app->slide.playback.position == app->slide.playback.length);
    act(app, ACTION_SLIDE, 7);
    assert_true(app->slide.playback.position == 0);
    app_destroy(app);
}

/* The events at which PageDown stops before the end, each as its kind. */
static uint32_t kinds_at_stops(const App *app, EventKind *kinds) {
    const Playback *playback = &app->slide.playback;
    const QueryRecord *record = record_of(app, settings_of(app)->detector);
    assert_int_equal(playback->stops[playback->stop_count - 1], step_count(record));
    for (uint32_t i = 0; i + 1 < playback->stop_count; i++)
        kinds[i] = record->log.at[playback->stops[i] - 1].kind;
    return playback->stop_count - 1;
}

static App *steps_of_the_dozen(const char *detector, const char *stop_at) {
    App *app = app_for("dozen");
    double set_of_kinds = 0;
    assert_true(field_parse(FIELD_STOP_AT, stop_at, &set_of_kinds, &(Error){0}));
    act(app, ACTION_DETECTOR, detector_named(detector));
    set(app, FIELD_VIEW, VIEW_STEPS);
    set(app, FIELD_STOP_AT, set_of_kinds);
    return app;
}

TEST(a_slide_stops_at_the_kind_of_step_that_it_names) {
    EventKind kinds[MAX_STOPS] = {0};
    App *app = steps_of_the_dozen("kdtree", "split");
    assert_true(kinds_at_stops(app, kinds) > 1); /* a search has no split */
    assert_int_equal(kinds[0], EVENT_ENTER);
    set(app, FIELD_STEPS_OF, OPERATION_BUILD);
    set(app, FIELD_CAPACITY, 2);
    set(app, FIELD_STOPS, 4);
    assert_int_equal(kinds_at_stops(app, kinds), 3);
    assert_int_equal(app->slide.playback.stops[2], 3);
    act(app, ACTION_DETECTOR, detector_named("pr-quadtree"));
    assert_int_equal(kinds_at_stops(app, kinds), 3);
    for (uint32_t i = 0; i < 3; i++)
        assert_int_equal(kinds[i], EVENT_SPLIT);
    app_destroy(app);
}

TEST(a_hit_of_the_nearest_is_a_new_best) {
    EventKind kinds[MAX_STOPS] = {0};
    App *app = steps_of_the_dozen("brute", "hit");
    act(app, ACTION_SET_SHAPE, CAST_NEAREST);
    const uint32_t count = kinds_at_stops(app, kinds);
    assert_true(count > 1);
    for (uint32_t i = 0; i < count; i++)
        assert_int_equal(kinds[i], EVENT_KEEP);
    app_destroy(app);
}

TEST(those_who_wait_for_a_packed_leaf_are_listed_by_x) {
    App *app = steps_of_the_dozen("rtree", "scan,pack");
    set(app, FIELD_STEPS_OF, OPERATION_BUILD);
    set(app, FIELD_CAPACITY, 4);
    static const uint32_t waiting[] = {12, 12, 8, 4, 4};
    for (uint32_t step = 0; step < COUNT_OF(waiting); step++) {
        playback_seek(&app->slide.playback, step);
        pass(app, 0);
        const Outline *outline =
            &replay_of(&app->slide.playback, settings_of(app)->detector)->record.outline;
        const aoe_id *ids = members_of(outline, &outline->nodes.at[0]);
        assert_int_equal(outline->nodes.at[0].member_count, waiting[step]);
        for (uint32_t i = 1; i < waiting[step]; i++)
            assert_true(world_of(app)->entities[ids[i - 1]].x <= world_of(app)->entities[ids[i]].x);
    }
    app_destroy(app);
}

TEST(the_charts_hold_what_the_detectors_count) {
    App *app = app_for("uniform");
    app->window.appearance.lists_all = true;
    set(app, FIELD_VIEW, VIEW_CHARTS);
    live_slide_settle(&app->slide, 0);
    const ChartData *data = &chart_timing_of(&app->slide)->data;
    const Series *brute = &data->scaling[reference_detector()];
    assert_int_equal(brute->count, SCALING_STEPS);
    for (uint32_t step = 0; step < SCALING_STEPS; step++) {
        assert_true(brute->points[step].count == scaling_count(step));
        assert_true(brute->points[step].comparisons == scaling_count(step));
        for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
            assert_true(data->scaling[detector].points[step].hits == brute->points[step].hits);
            assert_true(data->scaling[detector].points[step].cast_us > 0);
        }
    }
    /* At the paper's density a circle of radius 200 holds 262. */
    assert_in_range(brute->points[SCALING_STEPS - 1].hits, 235, 275);
    const Series *cells = &data->sweeps[detector_named("grid")];
    for (uint32_t step = 1; step < SWEEP_STEPS; step++) {
        assert_true(cells->points[step].index_options.cell_size ==
                    2 * cells->points[step - 1].index_options.cell_size);
        assert_true(cells->points[step].comparisons > cells->points[step - 1].comparisons);
    }
    assert_true(cells->points[SWEEP_STEPS - 1].comparisons == 2000);
    app_destroy(app);
}

RUN(T(whoever_is_beyond_the_range_of_the_nearest_is_told_so),
    T(a_link_is_short_and_has_the_tree_that_inserts_have_made),
    T(the_last_step_has_the_counts_of_the_query), T(a_race_gives_everyone_the_same_comparisons),
    T(each_detector_has_a_key_and_a_colour_of_its_own), T(the_last_event_has_a_step_of_its_own),
    T(an_insert_starts_from_the_structure_just_shown),
    T(a_skipped_node_spares_all_only_if_all_drawn_in_it_are_its_own), T(one_of_a_thing_is_singular),
    T(each_blank_in_a_detectors_sentences_is_filled), T(slides_are_restored),
    T(text_has_contrast_in_both_themes), T(paging_back_comes_to_the_last_stop),
    T(a_slide_stops_at_the_kind_of_step_that_it_names), T(a_hit_of_the_nearest_is_a_new_best),
    T(those_who_wait_for_a_packed_leaf_are_listed_by_x),
    T(the_charts_hold_what_the_detectors_count))
