/* aoe pairs: who touches whom. */
#include "cli/load.h"
#include "cli/report.h"
#include "core/inspect.h"

enum { MAX_LISTED = 20000000 }; /* they are held in memory to be sorted */

#define MAX_WORK UINT64_C(5000000000) /* brute force on 100,000 entities: about half a minute */

typedef LIST(uint64_t) Pairs;

static bool keep_pair(void *context, aoe_id low, aoe_id high) {
    Pairs *pairs = context;
    LIST_PUSH(*pairs, (uint64_t)low << 32 | high);
    return pairs->count <= MAX_LISTED;
}

static int ascending(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static void print_answer(Report *report, uint32_t detector, const aoe_pair_counts *counts,
                         Pairs *pairs) {
    json_t *row =
        json_pack("{ss sI sI}", "detector", aoe_detector_name(detector), "comparisons",
                  (json_int_t)counts->comparisons, "visited", (json_int_t)counts->visited);
    if (report->style != REPORT_JSON) {
        (void)json_object_set_new(row, "pairs", json_integer((json_int_t)counts->pairs));
        report_add(report, row);
        return;
    }
    if (pairs->count > 0)
        qsort(pairs->at, pairs->count, sizeof *pairs->at, ascending);
    report_open_object(row);
    (void)fputs(",\"pairs\":[", stdout);
    for (uint32_t i = 0; i < pairs->count; i++)
        (void)printf("%s[%u,%u]", i ? "," : "", (aoe_id)(pairs->at[i] >> 32), (aoe_id)pairs->at[i]);
    (void)puts("]}");
}

static bool answer(const Setup *setup, uint32_t detector, Report *report, Error *error) {
    Tracker tracker = {0};
    Pairs pairs = {0};
    aoe_pair_counts counts;
    report_progress(label("Searching with %s...", aoe_detector_name(detector)).text);
    aoe_status status =
        tracker_open(&tracker, detector, setup->settings.tuning, setup->world.bounds);
    if (status == AOE_OK)
        status = tracker_build(&tracker, &setup->world);
    if (status == AOE_OK)
        status = aoe_pairs(tracker.index, MAX_WORK, report->style == REPORT_JSON ? keep_pair : NULL,
                           &pairs, &counts);
    report_progress(NULL);
    if (status == AOE_ERROR_WORK)
        error_set(error, "skipped: it takes more than 5,000,000,000 tests");
    else if (status != AOE_OK)
        error_set(error, "%s", aoe_status_text(status));
    else if (pairs.count > MAX_LISTED)
        error_set(
            error,
            "more than 20,000,000 pairs are too many to list; without --json they are counted");
    else
        print_answer(report, detector, &counts, &pairs);
    free(pairs.at);
    tracker_close(&tracker);
    return (status == AOE_OK && pairs.count <= MAX_LISTED) ||
           FAIL_AT(error, "%s", aoe_detector_name(detector));
}

Exit command_pairs(const Arguments *arguments, Error *error) {
    Setup setup;
    const Exit loaded = load_setup(arguments->words[0], arguments, &setup, error);
    if (loaded != EXIT_OK)
        return loaded;
    Report report = {.style = arguments->json ? REPORT_JSON : REPORT_TABLE};
    bool answered = true;
    for (uint32_t detector = 0; detector < aoe_detector_count(); detector++) {
        const Error earlier = *error;
        if (!(chosen_detectors(arguments, &setup.settings) >> detector & 1) ||
            answer(&setup, detector, &report, error))
            continue;
        if (!answered)
            (void)fprintf(stderr, "aoe: %s\n", earlier.text); /* main prints the last */
        answered = false;
    }
    report_end(&report);
    setup_free(&setup);
    return exit_for(answered);
}
