#include "app/jobs/query_result.h"

#include <string.h>

const QueryRecord *found_by(const QueryResult *result, uint32_t detector) {
    const QueryRecord *record = &result->records[detector];
    const bool belongs = record->edition != 0 && record->edition == result->setup->world.edition &&
                         record->mode == result->setup->settings.mode;
    return belongs ? record : NULL;
}

void result_take(QueryResult *result, QueryResult *found) {
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++) {
        const QueryRecord old = result->records[detector];
        result->records[detector] = found->records[detector];
        found->records[detector] = old;
    }
    result->query = found->query;
    memcpy(result->counts, found->counts, sizeof found->counts);
}

void result_find_at_once(QueryResult *result) {
    const Setup *setup = result->setup;
    const Settings *settings = &setup->settings;
    result->query = query_of(setup);
    for (uint32_t detector = 0; detector < detector_count_2d(); detector++) {
        Tracker tracker = {0};
        const bool is_open = !detector_info(detector)->is_separate &&
                             tracker_open(&tracker, detector, settings->index_options,
                                          setup->world.bounds) == AOE_OK;
        if (is_open)
            result->counts[detector] = count_query(&tracker, &setup->world, &result->query);
        if (is_open && detector == settings->detector) {
            QueryRecord *record = &result->records[detector];
            record->edition = setup->world.edition;
            record->mode = settings->mode;
            record->info = tuned_info(detector, &settings->index_options);
            record_clear(record, setup->world.count, MARK_UNSEEN);
            record_cast(record, tracker.index, &settings->cast);
        }
        tracker_close(&tracker);
    }
}

void result_free(QueryResult *result) {
    for (uint32_t detector = 0; detector < MAX_DETECTORS; detector++)
        record_free(&result->records[detector]);
}

bool marks_are_current(const QueryResult *result) {
    const QuerySpec present = query_of(result->setup);
    return queries_equal(&result->query, &present);
}

const Counts *counts_by(const QueryResult *result, uint32_t detector) {
    const QuerySpec *marked = &result->query;
    if (!result->timing || marked->edition != result->setup->world.edition ||
        marked->workload != mode_of(&result->setup->settings)->workload)
        return NULL;
    const Counts *own = &result->counts[detector];
    if (own->query.edition != 0)
        return own;
    const Counts *checked = &result->timing->answers[detector];
    return checked->query.edition != 0 && queries_alike(&checked->query, marked) ? checked : NULL;
}

aoe_status failure_of(const QueryResult *result, uint32_t detector) {
    const Counts *counts = counts_by(result, detector);
    if (counts && counts->status != AOE_OK)
        return counts->status;
    return result->timing ? result->timing->shown.of[detector].status : AOE_OK;
}

const char *failure_words(uint32_t detector, aoe_status failure) {
    if (failure != AOE_ERROR_WORK)
        return "skipped: out of memory";
    return or_else(detector_info(detector)->when_stopped, "skipped: too slow");
}

MachineLoad load_of(const QueryResult *result) {
    return result->timing ? machine_load(&result->timing->shown) : MACHINE_QUIET;
}

uint32_t disagreeing(const QueryResult *result) {
    uint32_t set = result->wrong_in_steps;
    for (uint32_t detector = 0; result->timing && detector < detector_count(); detector++) {
        const Counts *own = counts_by(result, detector);
        const Counts *checked = &result->timing->answers[detector];
        const bool was_wrong = checked->disagrees && queries_alike(&checked->query, &result->query);
        if (was_wrong || (own && own->disagrees))
            set |= 1U << detector;
    }
    return set;
}
