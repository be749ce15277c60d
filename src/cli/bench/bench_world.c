/* aoe bench world: ranks the detectors on the user's own data, by the scene's whole workload. */
#include "cli/bench/bench.h"

#include "app/jobs/live_timing.h"
#include "base/text_buffer.h"

enum { MAX_SWEPT_COUNT = 200000 }; /* above this, trying every setting would take minutes */

enum { TIMEOUT_US = 30000, FINAL_ROUNDS = 6, FINAL_TIMEOUT_US = 5000 };

bool flags_suit_workload(const Bench *bench, Error *error) {
    const Arguments *arguments = bench->arguments;
    const ModeType *mode = mode_of(&bench->setup.settings);
    const char *for_casts =
        arguments->casts.count > 0 ? "--cast" : arguments->given_by[FIELD_CHART_CASTS];
    if (for_casts && !mode->workload->list_shapes)
        return FAIL(error,
                    "%s: a frame of the mode '%s' makes its own query, and no casts; --mode casts "
                    "makes them",
                    for_casts, mode->name);
    if (arguments->given_by[FIELD_CHART_MOVING] && !mode->workload->time_updates)
        return FAIL(error, "--moving: in the mode '%s' the %s move by themselves", mode->name,
                    mode->words.members);
    return true;
}

/* The given settings, unless others are cheaper and the user has not fixed them. A setting at which
 * the frame is past the limit of work loses to any other. */
static bool assess_at_best(const Bench *bench, uint32_t detector, const Load *load, uint32_t casts,
                           Assessment *best, Error *error) {
    const World *world = &bench->setup.world;
    const IndexOptions given = bench->setup.settings.index_options;
    const char *const *given_by = bench->arguments->given_by;
    const uint32_t uses = detector_info(detector)->uses;
    const bool is_fixed =
        !uses || world->count > MAX_SWEPT_COUNT ||
        (uses & USES_CELL_SIZE ? given_by[FIELD_CELL] != NULL
                               : given_by[FIELD_CAPACITY] || given_by[FIELD_DEPTH]);
    if (!bench_assess(world, detector, given, load, best, error) && best->status != AOE_ERROR_WORK)
        return false;
    for (uint32_t step = 0; !is_fixed && step < SWEEP_STEPS; step++) {
        const IndexOptions tried = sweep_tuning(detector, given, &load->cast, step);
        Assessment other;
        if (!bench_assess(world, detector, tried, load, &other, error) &&
            other.status != AOE_ERROR_WORK)
            return false;
        if (is_assessed(&other) &&
            (!is_assessed(best) || frame_us(&other, casts) < frame_us(best, casts)))
            *best = other;
    }
    return true;
}

static bool find_finalists(const Bench *bench, const Load *load, Ranking *finalists, Error *error) {
    uint32_t skipped = 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        if (!(bench->detectors >> detector & 1))
            continue;
        Assessment *best = &finalists->at[finalists->count];
        if (!assess_at_best(bench, detector, load, finalists->casts, best, error))
            return false;
        if (is_assessed(best))
            finalists->count++;
        else
            skipped |= 1U << detector;
    }
    if (skipped == 0)
        return true;
    report_progress(NULL);
    error_set(error, "skipped, because one frame takes more tests than the limit: %s",
              names_in(detector_name, skipped).text);
    if (finalists->count > 0)
        print_warnings(bench->arguments->words[1], error->text);
    return finalists->count > 0;
}

/* The finalists take turns, so drift in the machine's speed affects all alike, and shows in their
 * spreads. */
static Ranking rank_in_turns(Ranking *finalists, const World *world, Load load) {
    load.timeout_us = FINAL_TIMEOUT_US;
    for (uint32_t round = 0; round < FINAL_ROUNDS && world->count <= MAX_SWEPT_COUNT; round++)
        for (uint32_t i = 0; i < finalists->count; i++)
            assess_again(&finalists->at[i], world, &load);
    Ranking ranking = {.casts = finalists->casts};
    for (uint32_t i = 0; i < finalists->count; i++)
        ranking_add(&ranking, &finalists->at[i]);
    return ranking;
}

/* A frame has `each` casts of each shape, and the barrage. One without shapes has one query. */
typedef struct {
    uint32_t each, shapes, barrage;
} FrameCasts;

static uint32_t count_all(FrameCasts casts) {
    return casts.each * casts.shapes + casts.barrage;
}

/* The mean over the frame's casts, from the figure for one of each shape and that for the rest. */
static double mean_of(FrameCasts casts, double of_shapes, double of_rest) {
    if (casts.barrage == 0)
        return of_shapes / greater(casts.shapes, 1);
    return (casts.each * of_shapes + of_rest) / count_all(casts);
}

static void add_column(json_t *row, const char *key, bool applies, json_t *value) {
    (void)json_object_set(row, key, applies ? value : json_null());
    json_decref(value);
}

static json_t *row_of(const Setup *setup, const Assessment *entry, FrameCasts casts,
                      uint32_t winners) {
    Assessment means = *entry;
    means.hits = mean_of(casts, entry->hits, entry->rest_hits);
    means.comparisons = mean_of(casts, entry->comparisons, entry->rest_comparisons);
    means.cast_us = mean_of(casts, entry->cast_us, entry->rest_us);
    const char *distribution = distribution_name(setup->settings.generator.distribution);
    json_t *row = assessment_row(setup->world.is_custom ? "custom" : distribution, &means);
    const uint32_t uses = detector_info(entry->detector)->uses;
    const char *verdict = winners == 1U << entry->detector ? "cheapest" : "tie";
    const double comparisons = casts.each * entry->comparisons + entry->rest_comparisons;
    add_column(row, "update_us", true, json_real(entry->update_us));
    add_column(row, "frame_us", true, json_real(frame_us(entry, casts.each)));
    add_column(row, "cell", uses & USES_CELL_SIZE, json_mean(entry->index_options.cell_size));
    add_column(row, "capacity", uses & USES_CAPACITY, json_integer(entry->index_options.capacity));
    add_column(row, "depth", uses & USES_DEPTH, json_integer(entry->index_options.depth));
    add_column(row, "verdict", true, json_string(winners >> entry->detector & 1 ? verdict : ""));
    add_column(row, "casts", casts.shapes > 0, json_integer(count_all(casts)));
    add_column(row, "frame_comparisons", true, json_mean(round(comparisons)));
    return row;
}

static Label shape_text(const Cast *cast) {
    if (!cast_has_size(cast))
        return label("%s", cast_name(cast->kind));
    return label("%s, %s %.4g", cast_name(cast->kind), cast_type(cast->kind)->size_name,
                 cast_size(cast));
}

static void describe_casts(TextBuffer *text, const Load *load, FrameCasts casts) {
    const QuerySpec query = timed_query(load->scene);
    const Cast *shapes[MAX_SHAPES];
    const uint32_t count = query.workload->list_shapes(&query, shapes);
    append_text(text, label(count > 1 ? "A frame moves %g%% of the entities (--moving) and makes "
                                        "%s (--casts) of each shape on random ones:\n"
                                      : "A frame moves %g%% of the entities (--moving) and makes "
                                        "%s (--casts) on random ones:\n",
                            100 * load->moving, counted(casts.each, "cast", "casts").text)
                          .text);
    for (uint32_t i = 0; i < count; i++)
        append_text(text, label("%s (--cast).\n", shape_text(shapes[i]).text).text);
    if (casts.barrage > 0)
        append_text(text, label("It also makes the scene's barrage of %s, all over the world.\n",
                                counted(casts.barrage, "cast", "casts").text)
                              .text);
    if (casts.barrage > 0 || count > 1)
        append_text(
            text,
            "The columns hits, comparisons and cast_us are means over all of a frame's casts.\n");
}

static void describe_query(TextBuffer *text, const Load *load, const ModeType *mode) {
    if (mode->workload->time_updates)
        append_text(text, label("A frame moves %g%% of the %s (--moving) and makes the whole query "
                                "of the mode '%s' once.\n",
                                100 * load->moving, mode->words.members, mode->name)
                              .text);
    else
        append_text(text,
                    label("A frame is one tick of the mode '%s', with the queries of all its %s.\n",
                          mode->name, mode->words.members)
                        .text);
    append_text(
        text,
        label("The columns hits (%s), comparisons and cast_us are of all that is asked in it.\n",
              mode->words.hits.many)
            .text);
}

static void describe_frame(Bench *bench, const Load *load, FrameCasts casts) {
    const aoe_bounds bounds = bench->setup.world.bounds;
    TextBuffer text = {0};
    if (casts.shapes > 0)
        describe_casts(&text, load, casts);
    else
        describe_query(&text, load, mode_of(&bench->setup.settings));
    if (has_flock(load))
        append_text(&text, "Each entity of the flock also asks for its neighbours, which only "
                           "frame_us includes.\n");
    append_text(&text, label("The world is (%g, %g) to (%g, %g).", bounds.min_x, bounds.min_y,
                             bounds.max_x, bounds.max_y)
                           .text);
    bench_remark(bench, text.at);
    free(text.at);
}

bool bench_world(Bench *bench, Error *error) {
    Setup *setup = &bench->setup;
    Settings *settings = &setup->settings;
    field_set(settings, FIELD_VIEW, VIEW_SANDBOX); /* a view that replays has only one cast */
    const TimingSpec scene = timing_spec_of(setup);
    const Load load =
        load_of_scene(&scene, settings->chart_moving / 100.0, settings->generator.seed, TIMEOUT_US);
    const uint32_t shapes = count_shapes(&load);
    const FrameCasts casts = {shapes > 0 ? settings->chart_casts : 1, shapes,
                              scene.query.volley.barrage};
    Ranking finalists = {.casts = casts.each};
    if (!find_finalists(bench, &load, &finalists, error))
        return false;
    const Ranking ranking = rank_in_turns(&finalists, &setup->world, load);
    const uint32_t winners = ranking_winners(&ranking);
    for (const Assessment *entry = ranking.at; entry < ranking.at + ranking.count; entry++)
        report_add(&bench->report, row_of(setup, entry, casts, winners));
    describe_frame(bench, &load, casts);
    return true;
}
