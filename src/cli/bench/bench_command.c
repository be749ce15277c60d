/* aoe bench: picks the suite. */
#include "cli/bench/bench.h"

static const struct {
    const char *name;
    bool (*run)(Bench *bench, Error *error);
    bool takes_input, works_in_3d;
} suites[] = {
    {"paper", bench_paper, false, false}, {"scaling", bench_scaling, false, true},
    {"rts", bench_rts, false, false},     {"frames", bench_frames, false, true},
    {"world", bench_world, true, true},   {"clock", bench_clock, false, false},
    {"keys", bench_keys, false, false},   {"editing", bench_editing, false, false},
    {"tasks", bench_tasks, false, false}, {"walls", bench_walls, false, false},
    {"load", bench_load, false, false},   {"horde", bench_horde, false, false},
    {"map", bench_map, true, false},
};

static const char *suite_name(uint32_t suite) {
    return suite < COUNT_OF(suites) ? suites[suite].name : NULL;
}

Exit command_bench(const Arguments *arguments, Error *error) {
    uint32_t suite;
    if (!arguments->words[0])
        return BAD_USAGE(error, "bench needs one of %s", name_list(suite_name).text);
    if (!find_name(suite_name, "suite", arguments->words[0], &suite, error))
        return EXIT_BAD_USAGE;
    if (arguments->words[1] && !suites[suite].takes_input)
        return BAD_USAGE(error,
                         "bench %s makes its own worlds; `aoe bench world %s` measures yours",
                         suites[suite].name, arguments->words[1]);
    if (!arguments->words[1] && suites[suite].takes_input)
        return BAD_USAGE(error, "bench %s needs a scene or CSV file, or a map", suites[suite].name);
    if (arguments->casts.count > 1 && !suites[suite].takes_input)
        return BAD_USAGE(error, "bench %s measures one --cast; bench world measures several",
                         suites[suite].name);
    if (arguments->casts.count > MAX_SHAPES)
        return BAD_USAGE(error, "--cast: a scene has at most %d casts", MAX_SHAPES);
    if (arguments->json && arguments->csv)
        return BAD_USAGE(error, "choose one of --json and --csv");
    Bench bench = {.arguments = arguments,
                   .report.style = arguments->json  ? REPORT_JSON
                                   : arguments->csv ? REPORT_CSV
                                                    : REPORT_TABLE};
    const Exit loaded = load_setup(arguments->words[1], arguments, &bench.setup, error);
    if (loaded != EXIT_OK)
        return loaded;
    const bool is_3d = bench.setup.settings.index_options.is_3d;
    if (is_3d && !suites[suite].works_in_3d) {
        setup_free(&bench.setup);
        return BAD_USAGE(error, "bench %s does not apply in 3D; scaling, frames and world do",
                         suites[suite].name);
    }
    if (suites[suite].takes_input && !flags_suit_workload(&bench, error)) {
        setup_free(&bench.setup);
        return EXIT_BAD_USAGE;
    }
    bench.detectors = arguments->given_by[FIELD_DETECTOR]
                          ? 1U << bench.setup.settings.detector
                          : mode_of(&bench.setup.settings)->detectors();
    const bool measured = suites[suite].run(&bench, error);
    report_progress(NULL);
    report_end(&bench.report);
    setup_free(&bench.setup);
    return exit_for(measured);
}
