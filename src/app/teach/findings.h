/* All that is known about the scene on screen, for reading. */
#pragma once

#include "app/jobs/query_record.h"
#include "measure/meter.h"

typedef struct {
    const Setup *setup;
    const Records *records;   /* of the cast as it is drawn */
    const Readings *readings; /* of the live timing */
    bool is_question; /* the answer is held back: there are no readings, and no cast in the records
                       */
} Findings;

/* NULL while there is none for this world. */
static inline const QueryRecord *found_by(const Findings *findings, uint32_t detector) {
    return record_for(findings->records, findings->setup, detector);
}
