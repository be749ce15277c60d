/* How a mode runs its query on one detector, so that it can be drawn. */
#pragma once

#include "app/jobs/query_record.h"

typedef struct {
    QueryRecord *record; /* it is cleared */
    Tracker *tracker;    /* it is up to date */
    const Setup *setup;
    Pointing pointing;
    bool is_question; /* only the structure is wanted, and no search */
} Recording;

typedef struct Recorder {
    /* How many things the searched index holds, each of which gets a mark. */
    uint32_t (*count_marks)(const World *world);
    /* Fills the record, and returns the index that it is of. NULL if that could not be built. */
    aoe_index *(*record)(const Recording *recording);
    /* The workload's counts, from the record. NULL if they take a run of their own. */
    Counts (*counts)(const QueryRecord *record, const QuerySpec *query);
} Recorder;

/* ---- For the rows ---- */

uint32_t count_entities(const World *world);
Counts counts_of_record(const QueryRecord *record, const QuerySpec *query);

/* Finds what is pointed at among the entities. */
void record_pointed(const Recording *recording);

/* The settings' cast and volley on the entities, with the marks of allies and of the hurt. */
void record_settings_cast(const Recording *recording);
