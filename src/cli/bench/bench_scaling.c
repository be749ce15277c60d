/* aoe bench scaling: from 100 to 1,000,000 entities. */
#include "cli/bench/bench.h"

bool bench_scaling(Bench *bench, Error *error) {
    const Arguments *arguments = bench->arguments;
    const Settings *settings = &bench->setup.settings;
    const Load load = {.cast = settings->cast, .seed = settings->recipe.seed, .timeout_us = 60000};
    Recipe base = settings->recipe;
    base.count = settings_default().recipe.count;
    World *world = &bench->setup.world;
    for (uint32_t step = 0; step < (arguments->given_by[FIELD_COUNT] ? 1 : SCALING_STEPS); step++) {
        const uint32_t count =
            arguments->given_by[FIELD_COUNT] ? settings->recipe.count : scaling_count(step);
        Recipe recipe = recipe_at_count(base, count);
        if (arguments->has_world)
            recipe.bounds = base.bounds;
        Tuning tuning = settings->tuning;
        if (!arguments->given_by[FIELD_DEPTH])
            tuning.depth = depth_at_count(tuning.depth, base.count, count);
        world_generate(world, &recipe);
        for (uint32_t detector = 0; detector < aoe_total_detectors(); detector++) {
            Assessment result;
            if (!(bench->detectors >> detector & 1))
                continue;
            if (!bench_assess(world, detector, tuning, &load, &result, error))
                return false;
            report_add(&bench->report,
                       assessment_row(distribution_name(recipe.distribution), &result));
        }
    }
    if (!arguments->has_world)
        bench_remark(
            bench,
            "The world grows with the count, at the paper's density. --world keeps it fixed.");
    return true;
}
