/* All that is known about the scene on screen, for reading. */
#pragma once

#include "app/jobs/live_timing.h"
#include "app/jobs/query_record.h"

typedef struct {
    const Setup *setup;
    const Records *records;   /* the marks that are drawn, and their counts */
    const LiveTiming *timing; /* NULL while no figures are to be shown */
    bool is_question;         /* the answer is held back: there is no cast in the records */
    bool is_untimed;          /* the records are all that will ever be known of this world */
} Findings;

/* NULL while there is none for this world. */
static inline const QueryRecord *found_by(const Findings *findings, uint32_t detector) {
    return record_for(findings->records, findings->setup, detector);
}

/* Whether the marks are those of the cast and the world on screen. In a large world they can lag.
 */
bool marks_are_current(const Findings *findings);

/* The detector's counts for the cast whose marks are drawn, or NULL while there are none. Where the
 * simulation had no time for them, they are from the meter's check, and may be of an earlier tick.
 */
const Counts *counts_by(const Findings *findings, uint32_t detector);

/* Why the detector has no figures, or AOE_OK. */
aoe_status failure_of(const Findings *findings, uint32_t detector);

/* That in a few words. */
const char *failure_words(uint32_t detector, aoe_status failure);

/* While the times were taken. */
MachineLoad load_of(const Findings *findings);

/* A bit for each detector whose answer is not brute force's. */
uint32_t disagreeing(const Findings *findings);
