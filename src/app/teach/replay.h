/* The state of a query or a build part of the way through, worked out from its log of events. */
#pragma once

#include "app/jobs/query_record.h"

enum { PATH_LEVELS = 80, MAX_SIBLINGS = 4 };

/* The children of one node on the current path, as far as they have been visited. */
typedef struct {
    Event visits[MAX_SIBLINGS];
    uint32_t count;
} Level;

/* A zeroed Replay is ready for use. */
typedef struct {
    QueryRecord record; /* as it stands so far, with running counts */
    LIST(Cell) skipped;
    uint32_t placed, splits;
    uint32_t done, length; /* events so far, and in all */
    uint64_t total_comparisons;
    Event current; /* the last of them, if `done` is not 0 */
    Cell cell;     /* the last that was entered */
    Level levels[PATH_LEVELS];
    uint32_t level_count;
} Replay;

/* Plays the first `events` of the log, and stops sooner before exceeding `comparisons`. */
void replay_run(Replay *replay, const QueryRecord *source, uint32_t events, uint64_t comparisons);
void replay_free(Replay *replay);

/* Up to `most` positions worth a pause, in order: the first time that each kind of thing happens,
 * and the end. Returns how many. */
uint32_t find_stops(const QueryRecord *source, uint32_t most, uint32_t *stops);
