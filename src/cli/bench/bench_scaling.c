/* aoe bench scaling: from 100 to 1,000,000 entities. */
#include "cli/bench/bench.h"

bool bench_scaling(Bench *bench, Error *error) {
    const Arguments *arguments = bench->arguments;
    const Settings *settings = &bench->setup.settings;
    const Load load = {
        .cast = settings->cast, .seed = settings->generator.seed, .timeout_us = 60000};
    Generator base = settings->generator;
    base.count = settings_default().generator.count;
    World *world = &bench->setup.world;
    for (uint32_t step = 0; step < (arguments->given_by[FIELD_COUNT] ? 1 : SCALING_STEPS); step++) {
        const uint32_t count =
            arguments->given_by[FIELD_COUNT] ? settings->generator.count : scaling_count(step);
        Generator generator = generator_at_count(base, count);
        if (arguments->has_world)
            generator.bounds = base.bounds;
        IndexOptions index_options = settings->index_options;
        if (!arguments->given_by[FIELD_DEPTH])
            index_options.depth = depth_at_count(index_options.depth, base.count, count);
        world_generate(world, &generator);
        for (uint32_t detector = 0; detector < detector_count(); detector++) {
            Assessment result;
            if (!(bench->detectors >> detector & 1))
                continue;
            if (!bench_assess(world, detector, index_options, &load, &result, error))
                return false;
            report_add(&bench->report,
                       assessment_row(distribution_name(generator.distribution), &result));
        }
    }
    if (!arguments->has_world)
        bench_remark(
            bench,
            "The world grows with the count, at the paper's density. --world keeps it fixed.");
    return true;
}
