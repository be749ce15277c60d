/* aoe query: who is hit. */
#include "cli/cross_check.h"
#include "cli/load.h"
#include "cli/report.h"
#include "measure/counts.h"
#include "student/program_detector.h"

enum { IDS_IN_TABLE = 10 };

static void print_answer(Report *report, const char *cast, uint32_t detector,
                         const aoe_result *result, bool has_walls) {
    const aoe_id *ids = result->hits;
    json_t *row =
        json_pack("{ss ss sI sI}", "cast", cast, "detector", detector_name(detector), "comparisons",
                  (json_int_t)result->comparisons, "visited", (json_int_t)result->visited);
    if (has_walls)
        (void)json_object_set_new(row, "sight_tests",
                                  json_integer((json_int_t)result->sight_tests));
    if (report->style == REPORT_JSON) {
        report_open_list(row, "hits");
        for (uint32_t i = 0; i < result->count; i++)
            (void)printf(i ? ",%u" : "%u", ids[i]);
        (void)puts("]}");
    } else {
        Label list = {""};
        for (uint32_t i = 0; i < result->count && i < IDS_IN_TABLE; i++)
            list = label("%s%s%u", list.text, i ? " " : "", ids[i]);
        if (result->count > IDS_IN_TABLE)
            list = label("%s ... (--json lists all)", list.text);
        (void)json_object_set_new(row, "hits", json_integer(result->count));
        (void)json_object_set_new(row, "ids", json_string(list.text));
        report_add(report, row);
    }
}

static void answer(const Setup *setup, Tracker *tracker, uint32_t detector, const Cast *cast,
                   const char *text, aoe_order order, Report *report, CrossCheck *cross_check) {
    const aoe_shape shape = cast_shape(cast);
    aoe_result result;
    aoe_status status = setup_track(setup, detector, tracker);
    if (status == AOE_OK)
        status = aoe_query_with(tracker->index, &shape,
                                &(aoe_filter){.teams = TARGETS, .order = order}, &result);
    if (status != AOE_OK) {
        cross_check_fail(cross_check, "%.60s with %s: %.900s", text, detector_name(detector),
                         why_it_failed(detector, status).text);
        return;
    }
    print_answer(report, text, detector, &result, setup->world.walls != NULL);
    cross_check_answer(cross_check, detector, hash_of_hits(&result, &shape));
}

Exit command_query(const Arguments *arguments, Error *error) {
    const char *input = arguments->words[0];
    if (arguments->casts.count == 0 && (!input || has_extension(input, "csv")))
        return BAD_USAGE(error, "query needs a cast, such as --cast circle:600,400,200");
    Setup setup;
    const Exit loaded = load_setup(input, arguments, &setup, error);
    if (loaded != EXIT_OK)
        return loaded;
    const Settings *settings = &setup.settings;
    const uint32_t count =
        arguments->casts.count ? arguments->casts.count : 1 + settings->combat.zone_count;
    Tracker trackers[MAX_DETECTORS] = {0};
    Report report = {.style = arguments->json ? REPORT_JSON : REPORT_TABLE};
    CrossCheck cross_check = {.last = error};
    for (uint32_t i = 0; i < count; i++) {
        const Cast *cast = arguments->casts.count ? &arguments->casts.at[i].cast
                           : i == 0               ? &settings->cast
                                                  : &settings->combat.zones[i - 1].cast;
        const CastText written = cast_text(cast);
        const char *text = arguments->casts.count ? arguments->casts.at[i].text : written.text;
        for (uint32_t detector = 0; detector < detector_count(); detector++)
            if (chosen_detectors(arguments, settings) >> detector & 1)
                answer(&setup, &trackers[detector], detector, cast, text, arguments->order, &report,
                       &cross_check);
        cross_check_compare(&cross_check, text);
    }
    report_end(&report);
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++)
        tracker_close(&trackers[detector]);
    setup_free(&setup);
    return exit_for(!cross_check.has_failed);
}
