/* aoe bench paper: the paper's experiment, and whether its winners win. */
#include "cli/bench.h"

#include "core/inspect.h"
#include "measure/samples.h"

enum { SEEDS = 9, PATIENCE_US = 15000 };

static const char *const claimed_winners[DISTRIBUTIONS] = {"grid", "quadtree", "grid", "grid",
                                                           "none"};

typedef struct {
    Samples hits, comparisons, cast_us, build_us, bytes;
} Runs;

static bool run_seeds(const Bench *bench, Distribution distribution, Runs runs[MAX_DETECTORS],
                      Error *error) {
    const Settings *settings = &bench->setup.settings;
    World world = {0};
    bool measured = true;
    for (uint32_t i = 0; i < SEEDS; i++) {
        Recipe recipe = settings->recipe;
        recipe.distribution = distribution;
        recipe.seed += i;
        world_generate(&world, &recipe);
        const Load load = {.cast = settings->cast, .seed = recipe.seed, .patience_us = PATIENCE_US};
        for (uint32_t detector = 0; measured && detector < aoe_detector_count(); detector++) {
            if (!((bench->detectors | paper_detectors()) >> detector & 1))
                continue;
            Assessment result;
            measured = bench_assess(&world, detector, settings->tuning, &load, &result, error);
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

/* Among the paper's detectors. */
static uint32_t least_of(const double values[MAX_DETECTORS]) {
    uint32_t best = aoe_reference_detector();
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++)
        if (aoe_detector_info(detector)->is_from_paper && values[detector] < values[best])
            best = detector;
    return best;
}

/* Who wins the most seeds among the paper's three. Seeds are compared one by one, because worlds
 * differ from each other far more than detectors do. */
static uint32_t winner(const Runs runs[MAX_DETECTORS], bool by_time, uint32_t *wins) {
    double negated_wins[MAX_DETECTORS] = {0};
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        double values[MAX_DETECTORS] = {0};
        for (uint32_t detector = 0; detector < aoe_detector_count(); detector++)
            values[detector] =
                (by_time ? runs[detector].cast_us : runs[detector].comparisons).values[seed];
        negated_wins[least_of(values)]--;
    }
    *wins = (uint32_t)-negated_wins[least_of(negated_wins)];
    return least_of(negated_wins);
}

static json_t *verdict_of(Distribution distribution, const Runs runs[MAX_DETECTORS]) {
    uint32_t wins[2];
    const char *fewest = aoe_detector_name(winner(runs, false, &wins[0]));
    const char *fastest = aoe_detector_name(winner(runs, true, &wins[1]));
    return json_pack("{ss ss ss si ss si}", "distribution", distribution_name(distribution),
                     "paper_winner", claimed_winners[distribution], "fewest_comparisons", fewest,
                     "fewest_in_seeds", (int)wins[0], "fastest", fastest, "fastest_in_seeds",
                     (int)wins[1]);
}

bool bench_paper(Bench *bench, Error *error) {
    Report verdicts = {.style = REPORT_TABLE};
    const Recipe *recipe = &bench->setup.settings.recipe;
    bool measured = true;
    for (Distribution distribution = 0; measured && distribution < DISTRIBUTIONS; distribution++) {
        if (bench->arguments->is_given[FIELD_DISTRIBUTION] && distribution != recipe->distribution)
            continue;
        Runs runs[MAX_DETECTORS] = {0};
        measured = run_seeds(bench, distribution, runs, error);
        json_t *verdict = verdict_of(distribution, runs);
        for (uint32_t detector = 0; measured && detector < aoe_detector_count(); detector++) {
            const Runs *run = &runs[detector];
            if (!(bench->detectors >> detector & 1))
                continue;
            json_t *row =
                assessment_row(distribution_name(distribution),
                               &(Assessment){.detector = detector,
                                             .count = recipe->count,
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
