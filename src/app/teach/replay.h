/* The state of an operation part of the way through, worked out from its log of events. */
#pragma once

#include "app/jobs/query_record.h"

/* A zeroed Replay is ready for use. */
typedef struct Replay {
    QueryRecord record; /* as it stands so far, with running counts */
    Cells skipped;
    uint32_t placed, splits;
    uint32_t done, length; /* steps so far, and in all */
    uint64_t total_comparisons;
    Event current;    /* the last of them, if `done` is not 0 */
    aoe_id turn;      /* the entity that is looking for its pairs, or NO_ID */
    bool has_arrived; /* the entity that is moved is at its new place */
    LIST(uint32_t)
    cell_events; /* by the cell's number: ON(kind) of a build's splits and packings */

    uint32_t asked_events; /* with the record's serial, what all this answers */
    uint64_t asked_comparisons;
} Replay;

/* The steps in a log: its events, and a closing one that sums them up. */
uint32_t step_count(const QueryRecord *source);

/* Plays the first `events` of the log, and stops sooner before exceeding `comparisons`. */
void replay_run(Replay *replay, const QueryRecord *source, const World *world, uint32_t events,
                uint64_t comparisons);
void replay_free(Replay *replay);

/* Whether a step is on show: neither the start nor the end. */
static inline bool is_in_mid_step(const Replay *replay) {
    return replay->done > 0 && replay->done < replay->length;
}
/* The cell that the current step is about. */
const Cell *cell_of_step(const Replay *replay);

/* ON(kind) for each kind of event in the log that is worth a pause. */
uint32_t events_worth_a_stop(const QueryRecord *source);

/* Up to `most` positions to pause at, in order, of which the last is the end. Returns how many.
 * The others are the first events whose kind is in `wanted`. If the log has no such event, they are
 * the first time that each kind of thing happens. */
uint32_t find_stops(const QueryRecord *source, uint32_t wanted, uint32_t most, uint32_t *stops);

/* NULL unless the record is of a build that took all entities at once. */
static inline const BulkBuild *bulk_build_of(const QueryRecord *record) {
    const bool is_at_once = record->operation == OPERATION_BUILD && !record->is_by_insertion;
    return is_at_once ? record->info->bulk_build : NULL;
}
