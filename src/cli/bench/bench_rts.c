/* aoe bench rts: the four published scenarios. */
#include "cli/bench/bench.h"

#include "lessons/lesson.h"
#include "modes/rts/rts_suite.h"

enum { RTS_CELL_SIZE = 8 * TILE }; /* the default, 50, is smaller than a building */

static const char *note_on(Estimate index_us, Estimate scan_us) {
    if (is_clearly_less(index_us, scan_us))
        return "";
    return is_clearly_less(scan_us, index_us) ? "a plain scan wins" : "ties with a plain scan";
}

bool bench_rts(Bench *bench, Error *error) {
    const uint32_t reference = reference_detector();
    IndexOptions index_options = bench->setup.settings.index_options;
    if (!bench->arguments->given_by[FIELD_CELL])
        index_options.cell_size = RTS_CELL_SIZE;
    for (uint32_t scenario = 0; scenario < SCENARIOS; scenario++) {
        const TownPlan plan = scenario_plan(scenario);
        RtsResult results[MAX_DETECTORS] = {0};
        report_progress(label("%s...", scenario_title(scenario)).text);
        /* Brute force always runs, to be compared with. */
        const aoe_status status =
            measure_scenario(plan, bench->setup.settings.generator.seed,
                             bench->detectors | 1U << reference, index_options, results);
        if (status != AOE_OK)
            return FAIL(error, "%s: %s", scenario_title(scenario), aoe_status_text(status));
        for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
            const RtsResult *result = &results[detector];
            if (!(bench->detectors >> detector & 1))
                continue;
            if (result->hash != results[reference].hash || result->trespasses > 0)
                return FAIL(error,
                            "%s: the workers left brute force's paths, or entered a building",
                            detector_name_2d(detector));
            const Estimate scan_us = results[reference].frame_us;
            report_add(&bench->report,
                       json_pack("{ss si si ss so so sf sf ss}", "scenario",
                                 scenario_title(scenario), "workers", (int)plan.workers,
                                 "buildings", (int)plan.buildings, "detector",
                                 detector_name_2d(detector), "checks_per_frame",
                                 json_mean(result->checks), "candidates",
                                 json_mean(result->candidates), "frame_us", result->frame_us.value,
                                 "speedup", scan_us.value / result->frame_us.value, "note",
                                 detector == reference ? "" : note_on(result->frame_us, scan_us)));
        }
    }
    return true;
}
