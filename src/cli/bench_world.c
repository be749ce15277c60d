/* aoe bench world: ranks the detectors on the user's own data. */
#include "cli/bench.h"

#include "core/inspect.h"

enum { MAX_SWEPT_COUNT = 200000 }; /* above this, trying every setting would take minutes */

/* The given settings, unless others are cheaper and the user has not fixed them. */
static bool assess_at_best(const Bench *bench, uint32_t detector, const Load *load, uint32_t casts,
                           Assessment *best, Error *error) {
    const World *world = &bench->setup.world;
    const Tuning given = bench->setup.settings.tuning;
    const bool *is_given = bench->arguments->is_given;
    const uint32_t uses = aoe_detector_info(detector)->uses;
    const bool is_fixed =
        !uses || world->count > MAX_SWEPT_COUNT ||
        (uses & USES_CELL_SIZE ? is_given[FIELD_CELL]
                               : is_given[FIELD_CAPACITY] || is_given[FIELD_DEPTH]);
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

bool bench_world(Bench *bench, Error *error) {
    const Setup *setup = &bench->setup;
    const uint32_t casts = setup->settings.chart_casts;
    const double percent_moving = setup->world.heights ? 0 : setup->settings.chart_moving;
    const Load load = {.cast = setup->settings.cast,
                       .aims_at_entities = true,
                       .moving = percent_moving / 100,
                       .seed = setup->settings.recipe.seed,
                       .patience_us = 30000};
    Ranking ranking = {.casts = casts};
    for (uint32_t detector = 0; detector < aoe_total_detectors(); detector++) {
        Assessment best;
        if (!(bench->detectors >> detector & 1))
            continue;
        if (!assess_at_best(bench, detector, &load, casts, &best, error))
            return false;
        ranking_add(&ranking, &best);
    }
    for (const Assessment *entry = ranking.at; entry < ranking.at + ranking.count; entry++) {
        json_t *row = assessment_row(setup->world.is_custom
                                         ? "custom"
                                         : distribution_name(setup->settings.recipe.distribution),
                                     entry);
        (void)json_object_set_new(row, "update_us", json_real(entry->update_us));
        (void)json_object_set_new(row, "frame_us", json_real(frame_us(entry, casts)));
        const uint32_t uses = aoe_detector_info(entry->detector)->uses;
        (void)json_object_set_new(
            row, "cell", uses & USES_CELL_SIZE ? json_mean(entry->tuning.cell_size) : json_null());
        (void)json_object_set_new(row, "capacity",
                                  uses & USES_CAPACITY ? json_integer(entry->tuning.capacity)
                                                       : json_null());
        (void)json_object_set_new(
            row, "depth", uses & USES_DEPTH ? json_integer(entry->tuning.depth) : json_null());
        report_add(&bench->report, row);
    }
    const aoe_bounds bounds = setup->world.bounds;
    bench_remark(bench,
                 label("A frame moves %g%% of the entities (--moving) and makes %s casts (--casts) "
                       "on random ones:\n%s, %s %.4g (--cast). The world is (%g, %g) to (%g, %g).",
                       percent_moving, grouped(casts).text, cast_name(load.cast.kind),
                       cast_size_name(&load.cast), cast_size(&load.cast), bounds.min_x,
                       bounds.min_y, bounds.max_x, bounds.max_y)
                     .text);
    return true;
}
