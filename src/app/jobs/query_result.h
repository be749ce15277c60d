/* The result of one query. The simulation's job fills it, and the views read this same struct. */
#pragma once

#include "app/jobs/live_timing.h"
#include "app/jobs/query_record.h"

typedef struct QueryResult {
    QuerySpec query;
    QueryRecord records[MAX_DETECTORS]; /* of the detectors that are drawn */
    Counts counts[MAX_DETECTORS];       /* of those, and of the others that there was time for */
    uint32_t move_cases;    /* ON(kind) for each event that moving the held entity caused */
    aoe_status step_status; /* why the world stands still */

    uint32_t wrong_in_steps; /* a bit for a detector that has given a step of this experiment a
                                wrong answer */

    /* Its owner sets these once. */
    const Setup *setup;            /* that is on screen, which the result may lag behind */
    const LiveTiming *timing;      /* NULL where no figures are to be shown */
    const struct LiveSlide *slide; /* whose screen may have figures of its own; may be NULL */
    bool is_question;              /* the answer is held back: it has the structures, and no cast */
    bool is_untimed;               /* the counts are all that will ever be known of this world */
} QueryResult;

/* NULL while there is none for the world on screen. */
const QueryRecord *found_by(const QueryResult *result, uint32_t detector);

/* Takes what a job has found. The job gets the old records, to use their memory again. */
void result_take(QueryResult *result, QueryResult *found);

/* For a small world without walls or teams: the chosen detector's marks, and every detector's
 * counts. */
void result_find_at_once(QueryResult *result);

void result_free(QueryResult *result);

/* Whether the marks are those of the cast and the world on screen. In a large world they can lag.
 */
bool marks_are_current(const QueryResult *result);

/* The detector's counts for the cast whose marks are drawn, or NULL while there are none. Where the
 * simulation had no time for them, they are from the meter's check, and may be of an earlier tick.
 */
const Counts *counts_by(const QueryResult *result, uint32_t detector);

/* Why the detector has no figures, or AOE_OK. */
aoe_status failure_of(const QueryResult *result, uint32_t detector);

/* That in a few words. */
const char *failure_words(uint32_t detector, aoe_status failure);

/* While the times were taken. */
MachineLoad load_of(const QueryResult *result);

/* A bit for each detector whose answer is not brute force's. */
uint32_t disagreeing(const QueryResult *result);
