/* Where the steps view, or a race, has got to. Positions count events in the steps view, and
 * comparisons in a race. */
#pragma once

#include "app/jobs/query_result.h"
#include "app/teach/replay.h"

/* A zeroed Playback has nothing to play. */
typedef struct {
    double position, goal;   /* it plays while they differ */
    double least_speed;      /* so that no leg between two stops takes long */
    bool starts_at_end;      /* of the next log that comes */
    bool goes_to_first_stop; /* likewise */
    bool plays_next;         /* likewise */

    uint64_t hash; /* of the logs that all else refers to */
    bool is_race;
    double length;
    uint32_t stops[MAX_STOPS], stop_count; /* the positions that PageDown pauses at */
    uint32_t possible_stops;               /* ON(kind) for the events that it could pause at */
    uint32_t replayed;                     /* a bit for each detector with a replay */
    Replay replays[MAX_DETECTORS];
} Playback;

/* The detector's replay so far, or NULL if it has none. */
const Replay *replay_of(const Playback *playback, uint32_t detector);

/* What is to be drawn of a detector: its replay so far, or else its record. NULL if it has none. */
const QueryRecord *shown_record(const Playback *playback, const QueryResult *result,
                                uint32_t detector);

/* Goes back to the start if the log is another one, lets time pass, and updates the replays. */
void playback_update(Playback *playback, const QueryResult *result, double seconds);

static inline bool playback_is_playing(const Playback *playback) {
    return playback->position < playback->goal;
}

/* Stops playing. */
void playback_seek(Playback *playback, double position);

/* Plays to the end, or pauses. */
void playback_toggle(Playback *playback);

/* How many stops have been reached or set out for. */
uint32_t playback_stops_passed(const Playback *playback);

/* Plays on to the next stop, or jumps back to the previous. False if there is none. */
bool playback_go_to_stop(Playback *playback, bool forward);

void playback_free(Playback *playback);
