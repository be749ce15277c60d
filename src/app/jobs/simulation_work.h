/* One turn of the simulation: it steps the world, and runs the detectors that are on screen. */
#pragma once

#include "app/jobs/query_result.h"

enum { MAX_STRIKES = 4 };

/* In a larger world only the detectors that are drawn are run, and idle indexes are freed. */
enum { SMALL_COUNT = 50000 };

/* What is asked of the simulation beyond what the settings say. */
typedef struct {
    Focus focus;
    Pointing pointing;
    bool hides_answer;  /* the structure is also to be recorded without the cast */
    uint32_t counted;   /* a bit for each detector whose counts are on screen */
    bool awaits_counts; /* however long they take, as in an export */
    double due_ticks;
    Cast strikes[MAX_STRIKES]; /* clicks that have not yet hurt anyone */
    uint32_t strike_count;
    bool is_holding; /* the user holds an entity, which therefore stays put */
    aoe_id held;
} Request;

typedef struct {
    Setup given; /* it shares the entities on screen */
    Request request;
    uint32_t ticks;

    Setup stepped;       /* the outcome, if there were ticks or strikes */
    IndexCost step_cost; /* of those */
    QueryResult result;
    QueryResult question; /* empty unless the answer is hidden */
    uint32_t last_serial;
    Tracker trackers[MAX_DETECTORS];        /* kept from turn to turn */
    uint32_t turns_left_out[MAX_DETECTORS]; /* still to come, for one that took too long to count */
} SimulationWork;

static inline bool changes_world(const SimulationWork *work) {
    return work->ticks > 0 || work->request.strike_count > 0;
}

/* A job's work, on a SimulationWork. */
void simulate(void *data);

/* The record's `operation` says which. An insert is that of the world's last entity; a move takes
 * the settings' entity to their target. */
void log_change(QueryRecord *record, Tracker *tracker, const Setup *setup, Pointing pointing);
