/* aoe bench paper: the paper's experiment, and whether its winners win. */
#include "cli/bench/bench.h"

enum { SEEDS = 9, TIMEOUT_US = 15000 };

static const char *const claimed_winners[DISTRIBUTIONS] = {[DISTRIBUTION_UNIFORM] = "grid",
                                                           [DISTRIBUTION_CLUSTERED] = "quadtree",
                                                           [DISTRIBUTION_SPARSE] = "grid",
                                                           [DISTRIBUTION_RING] = "grid",
                                                           [DISTRIBUTION_LATTICE] = "none"};

typedef struct {
    Samples hits, comparisons, cast_us, build_us, bytes;
    Estimate times[SEEDS], counts[SEEDS];
} Runs;

static bool run_seeds(const Bench *bench, Distribution distribution, Runs runs[MAX_DETECTORS],
                      Error *error) {
    const Settings *settings = &bench->setup.settings;
    World world = {0};
    bool measured = true;
    for (uint32_t i = 0; i < SEEDS; i++) {
        Generator generator = settings->generator;
        generator.distribution = distribution;
        generator.seed += i;
        world_generate(&world, &generator);
        const Load load = {
            .cast = settings->cast, .seed = generator.seed, .timeout_us = TIMEOUT_US};
        for (uint32_t detector = 0; measured && detector < detector_count_2d(); detector++) {
            if (!((bench->detectors | paper_detectors()) >> detector & 1))
                continue;
            Assessment result;
            measured =
                bench_assess(&world, detector, settings->index_options, &load, &result, error);
            runs[detector].times[i] = estimate_of(&result.casts);
            runs[detector].counts[i] = (Estimate){result.comparisons, 0};
            samples_add(&runs[detector].hits, result.hits);
            samples_add(&runs[detector].comparisons, result.comparisons);
            samples_add(&runs[detector].cast_us, result.cast_us);
            samples_add(&runs[detector].build_us, result.build_us);
            samples_add(&runs[detector].bytes, (double)result.bytes);
        }
    }
    world_free(&world);
    return measured;
}

/* Half the range over the seeds, as a percentage of the median. */
static json_t *spread_of(const Samples *samples) {
    return json_real(50 * (samples_quantile(samples, 1) - samples_quantile(samples, 0)) /
                     greater(samples_median(samples), 1e-9));
}

/* Of the paper's three, those that are the lowest or tie for it in most seeds. Seeds are compared
 * one by one, because worlds differ from each other far more than detectors do. `most` is the
 * number of such seeds for the best of them. */
static Label winners(const Runs runs[MAX_DETECTORS], bool by_time, uint32_t *most) {
    uint32_t seeds_won[MAX_DETECTORS] = {0};
    *most = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Estimate estimates[MAX_DETECTORS];
        for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++)
            estimates[detector] =
                by_time ? runs[detector].times[seed] : runs[detector].counts[seed];
        const uint32_t lowest = lowest_of(estimates, paper_detectors());
        for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++) {
            seeds_won[detector] += lowest >> detector & 1;
            *most = (uint32_t)greater(*most, seeds_won[detector]);
        }
    }
    uint32_t set = 0;
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++)
        if (seeds_won[detector] == *most || 2 * seeds_won[detector] > SEEDS)
            set |= 1U << detector;
    return names_in(detector_name_2d, set);
}

static json_t *verdict_of(Distribution distribution, const Runs runs[MAX_DETECTORS]) {
    uint32_t wins[2];
    const Label fewest = winners(runs, false, &wins[0]);
    const Label fastest = winners(runs, true, &wins[1]);
    return json_pack("{ss ss ss si ss si}", "distribution", distribution_name(distribution),
                     "paper_winner", claimed_winners[distribution], "fewest_comparisons",
                     fewest.text, "fewest_in_seeds", (int)wins[0], "fastest", fastest.text,
                     "fastest_in_seeds", (int)wins[1]);
}

bool bench_paper(Bench *bench, Error *error) {
    Report verdicts = {.style = REPORT_TABLE};
    const Generator *generator = &bench->setup.settings.generator;
    bool measured = true;
    for (Distribution distribution = 0; measured && distribution < DISTRIBUTIONS; distribution++) {
        if (bench->arguments->given_by[FIELD_DISTRIBUTION] &&
            distribution != generator->distribution)
            continue;
        Runs runs[MAX_DETECTORS] = {0};
        measured = run_seeds(bench, distribution, runs, error);
        json_t *verdict = verdict_of(distribution, runs);
        for (uint32_t detector = 0; measured && detector < detector_count_2d(); detector++) {
            const Runs *run = &runs[detector];
            if (!(bench->detectors >> detector & 1))
                continue;
            json_t *row =
                assessment_row(distribution_name(distribution),
                               &(Assessment){.detector = detector,
                                             .count = generator->count,
                                             .hits = samples_median(&run->hits),
                                             .comparisons = samples_median(&run->comparisons),
                                             .cast_us = samples_median(&run->cast_us),
                                             .build_us = samples_median(&run->build_us),
                                             .bytes = (uint64_t)samples_median(&run->bytes)});
            (void)json_object_set_new(row, "comparisons_spread", spread_of(&run->comparisons));
            (void)json_object_set_new(row, "cast_spread", spread_of(&run->cast_us));
            if (bench->report.style != REPORT_TABLE)
                (void)json_object_update(row, verdict);
            report_add(&bench->report, row);
        }
        if (measured && bench->report.style == REPORT_TABLE)
            report_add(&verdicts, verdict);
        else
            json_decref(verdict);
    }
    if (measured)
        bench_remark(bench, "Medians over 9 seeds; a spread is half their range, in percent.\nThe "
                            "paper's winner beside the measured one, among its three detectors:\n");
    report_end(&verdicts);
    return measured;
}
