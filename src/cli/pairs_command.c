/* aoe pairs: who touches whom. */
#include "cli/cross_check.h"
#include "cli/load.h"
#include "cli/report.h"
#include "measure/counts.h"
#include "student/program_detector.h"

enum { MAX_LISTED = 20000000 }; /* they are held in memory to be sorted */

#define MAX_WORK UINT64_C(5000000000) /* brute force on 100,000 entities: about half a minute */

typedef LIST(uint64_t) Pairs;

typedef struct {
    bool keeps_pairs;
    Pairs pairs;
    uint64_t hash;
} Found;

static bool note_pair(void *context, aoe_id low, aoe_id high) {
    Found *found = context;
    (void)add_pair_to_hash(&found->hash, low, high);
    if (found->keeps_pairs)
        LIST_PUSH(found->pairs, (uint64_t)low << 32 | high);
    return found->pairs.count <= MAX_LISTED;
}

static int ascending(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static void print_answer(Report *report, uint32_t detector, const aoe_pair_counts *counts,
                         Pairs *pairs) {
    json_t *row =
        json_pack("{ss sI sI}", "detector", detector_name_2d(detector), "comparisons",
                  (json_int_t)counts->comparisons, "visited", (json_int_t)counts->visited);
    if (report->style != REPORT_JSON) {
        (void)json_object_set_new(row, "pairs", json_integer((json_int_t)counts->pairs));
        report_add(report, row);
        return;
    }
    if (pairs->count > 0)
        qsort(pairs->at, pairs->count, sizeof *pairs->at, ascending);
    report_open_list(row, "pairs");
    for (uint32_t i = 0; i < pairs->count; i++)
        (void)printf("%s[%u,%u]", i ? "," : "", (aoe_id)(pairs->at[i] >> 32), (aoe_id)pairs->at[i]);
    (void)puts("]}");
}

static bool search(const Setup *setup, uint32_t detector, Found *found, aoe_pair_counts *counts,
                   Error *error) {
    Tracker tracker = {0};
    aoe_status status = setup_track(setup, detector, &tracker);
    if (status == AOE_OK)
        status = aoe_pairs(tracker.index, MAX_WORK, note_pair, found, counts);
    tracker_close(&tracker);
    if (status == AOE_ERROR_WORK && !detector_info(detector)->why_stopped)
        return FAIL(error, "skipped: it takes more than 5,000,000,000 tests");
    if (status != AOE_OK)
        return FAIL(error, "%s", why_it_failed(detector, status).text);
    return found->pairs.count <= MAX_LISTED ||
           FAIL(error,
                "more than 20,000,000 pairs are too many to list; without --json they are counted");
}

static void answer(const Setup *setup, uint32_t detector, Report *report, CrossCheck *cross_check) {
    Found found = {.keeps_pairs = report->style == REPORT_JSON};
    aoe_pair_counts counts;
    Error fault;
    report_progress(label("Searching with %s...", detector_name_2d(detector)).text);
    const bool is_answered = search(setup, detector, &found, &counts, &fault);
    report_progress(NULL);
    if (is_answered) {
        print_answer(report, detector, &counts, &found.pairs);
        cross_check_answer(cross_check, detector, found.hash);
    } else {
        cross_check_fail(cross_check, "%s: %.900s", detector_name_2d(detector), fault.text);
    }
    free(found.pairs.at);
}

Exit command_pairs(const Arguments *arguments, Error *error) {
    Setup setup;
    const Exit loaded = load_setup(arguments->words[0], arguments, &setup, error);
    if (loaded != EXIT_OK)
        return loaded;
    if (setup.world.heights) { /* the library finds pairs only on a plane */
        setup_free(&setup);
        return BAD_USAGE(error, "pairs do not apply in 3D");
    }
    Report report = {.style = arguments->json ? REPORT_JSON : REPORT_TABLE};
    CrossCheck cross_check = {.last = error};
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++)
        if (chosen_detectors(arguments, &setup.settings) >> detector & 1)
            answer(&setup, detector, &report, &cross_check);
    cross_check_compare(&cross_check, "pairs");
    report_end(&report);
    setup_free(&setup);
    return exit_for(!cross_check.has_failed);
}
