/* What the last change to the experiment did, as in "Cells 100 → 25: 374 → 137 comparisons". */
#pragma once

#include "app/document/live_scene.h"
#include "app/jobs/query_result.h"

enum { MAX_VARIABLES = 13 };

/* The experiment at one moment. */
typedef struct {
    Label readings[MAX_VARIABLES];
    Counts counts[MAX_DETECTORS]; /* zeroed for a detector whose counts were not of that cast */
    uint32_t detector;            /* the leading one */
    uint32_t shown;               /* a bit for each */
    aoe_point caster, target;
    uint32_t showing;
} Trial;

/* A zeroed one says nothing. */
typedef struct {
    bool is_known;
    uint32_t variable; /* that was changed */
    uint32_t gesture;  /* that changed it */
    Trial before;
    double seconds;           /* since it was last changed... */
    double seconds_of_motion; /* ...and for which the world has run since `before` */
} LastChange;

Trial trial_of(const LiveScene *live, const QueryResult *result);

/* Call after an edit. While one variable is changed again and again, the first trial is kept. An
 * edit that changes none ends what is said, unless it is part of the same gesture. */
void note_change(LastChange *change, const Trial *before, const LiveScene *live, uint32_t gesture);

void last_change_advance(LastChange *change, const LiveScene *live, double seconds);

/* Whether there is something to say. It stays on a presented slide, and elsewhere for a while. */
bool is_change_shown(const LastChange *change, const LiveScene *live);

/* The counts are left out once the cast or the crowd has moved on, since they would not compare.
 * With `has_room`, a change to the index also says what it did to the visits. */
Label describe_change(const LastChange *change, const LiveScene *live, const QueryResult *result,
                      bool has_room);
