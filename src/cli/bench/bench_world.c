/* aoe bench world: ranks the detectors on the user's own data. */
#include "cli/bench/bench.h"

enum { MAX_SWEPT_COUNT = 200000 }; /* above this, trying every setting would take minutes */

enum { FINAL_ROUNDS = 6, FINAL_PATIENCE_US = 5000 };

/* The given settings, unless others are cheaper and the user has not fixed them. */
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
    if (!bench_assess(world, detector, given, load, best, error))
        return false;
    for (uint32_t step = 0; !is_fixed && step < SWEEP_STEPS; step++) {
        Assessment other;
        if (!bench_assess(world, detector, sweep_tuning(detector, given, &load->cast, step), load,
                          &other, error))
            return false;
        if (frame_us(&other, casts) < frame_us(best, casts))
            *best = other;
    }
    return true;
}

/* The finalists take turns, so drift in the machine's speed affects all alike, and shows in their
 * spreads. */
static Ranking rank_in_turns(Ranking *finalists, const World *world, Load load) {
    load.timeout_us = FINAL_PATIENCE_US;
    for (uint32_t round = 0; round < FINAL_ROUNDS && world->count <= MAX_SWEPT_COUNT; round++)
        for (uint32_t i = 0; i < finalists->count; i++)
            assess_again(&finalists->at[i], world, &load);
    Ranking ranking = {.casts = finalists->casts};
    for (uint32_t i = 0; i < finalists->count; i++)
        ranking_add(&ranking, &finalists->at[i]);
    return ranking;
}

bool bench_world(Bench *bench, Error *error) {
    const Setup *setup = &bench->setup;
    const uint32_t casts = setup->settings.chart_casts;
    const double percent_moving = setup->world.heights ? 0 : setup->settings.chart_moving;
    const Load load = {.cast = setup->settings.cast,
                       .aims_at_entities = true,
                       .moving = percent_moving / 100,
                       .seed = setup->settings.generator.seed,
                       .timeout_us = 30000};
    Ranking finalists = {.casts = casts};
    for (uint32_t detector = 0; detector < detector_count(); detector++)
        if (bench->detectors >> detector & 1 &&
            !assess_at_best(bench, detector, &load, casts, &finalists.at[finalists.count++], error))
            return false;
    const Ranking ranking = rank_in_turns(&finalists, &setup->world, load);
    const uint32_t winners = ranking_winners(&ranking);
    for (const Assessment *entry = ranking.at; entry < ranking.at + ranking.count; entry++) {
        json_t *row = assessment_row(
            setup->world.is_custom ? "custom"
                                   : distribution_name(setup->settings.generator.distribution),
            entry);
        (void)json_object_set_new(row, "update_us", json_real(entry->update_us));
        (void)json_object_set_new(row, "frame_us", json_real(frame_us(entry, casts)));
        const uint32_t uses = detector_info(entry->detector)->uses;
        (void)json_object_set_new(row, "cell",
                                  uses & USES_CELL_SIZE ? json_mean(entry->index_options.cell_size)
                                                        : json_null());
        (void)json_object_set_new(row, "capacity",
                                  uses & USES_CAPACITY ? json_integer(entry->index_options.capacity)
                                                       : json_null());
        (void)json_object_set_new(row, "depth",
                                  uses & USES_DEPTH ? json_integer(entry->index_options.depth)
                                                    : json_null());
        const char *verdict = winners == 1U << entry->detector ? "cheapest" : "tie";
        (void)json_object_set_new(row, "verdict",
                                  json_string(winners >> entry->detector & 1 ? verdict : ""));
        report_add(&bench->report, row);
    }
    const aoe_bounds bounds = setup->world.bounds;
    bench_remark(
        bench,
        label("A frame moves %g%% of the entities (--moving) and makes %s (--casts) "
              "on random ones:\n%s, %s %.4g (--cast). The world is (%g, %g) to (%g, %g).",
              percent_moving, counted(casts, "cast", "casts").text, cast_name(load.cast.kind),
              cast_has_size(&load.cast) ? cast_type(load.cast.kind)->size_name : "Size",
              cast_size(&load.cast), bounds.min_x, bounds.min_y, bounds.max_x, bounds.max_y)
            .text);
    return true;
}
