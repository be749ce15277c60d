/* What one detector did with one cast, recorded for drawing. */
#pragma once

#include "app/jobs/form_type.h"
#include "app/jobs/pointing.h"
#include "app/screens/screen_plan.h"
#include "measure/counts.h"
#include "scene/setup.h"

typedef enum {
    MARK_UNSEEN,
    MARK_TESTED,
    MARK_HIT,
    MARK_DEAD,
    MARK_FLASHING,
    MARK_ABSENT,
    MARK_ALLY,   /* casts pass over it */
    MARK_BLOCKED /* in range, but behind a wall */
} Mark;

enum { MAX_LINKS = 10000, MAX_LOG = 300000 };

/* The part of the world on screen, and the smallest cell worth drawing there. */
typedef struct {
    aoe_bounds region;
    float min_size;
} Focus;

/* An entity that was compared because an inner node keeps it. */
typedef struct {
    aoe_id id;
    aoe_point node; /* its middle */
} InnerEntity;

/* What the search did about the entity that is pointed at. */
typedef struct {
    bool was_compared;
    Cell cell; /* in which it was compared, or else the one that was skipped with it inside */
    bool was_skipped;
    bool was_blocked;
    aoe_point eye;  /* from which it was blocked */
    uint32_t hits;  /* also where its mark now shows a wound; more than one from a wrong detector */
    Mark by_volley; /* what the frame's other casts made of it */
} Outcome;

typedef LIST(Cell) Cells;

/* A zeroed QueryRecord is empty. */
typedef struct QueryRecord {
    uint32_t edition; /* of the world that it belongs to; 0 if there is nothing in it */
    Mode mode;
    aoe_status status;
    bool disagrees; /* with brute force, if there was time to ask it */

    Cast cast; /* that was searched for, if the operation is a query */
    uint64_t hits, comparisons, visited, sight_tests;
    uint32_t blocked;    /* entities that have that mark */
    uint64_t hash;       /* of the hits */
    VolleyCounts volley; /* of the frame's other casts, which leave only marks */
    Focus focus;
    LIST(uint8_t) marks; /* a Mark for each entity, or in a town for each building */
    Cells cells;         /* of the structure, in focus */
    Cells entered;
    LIST(uint64_t) entered_set; /* a chain's, by hash: it enters the same cells at each jump */
    LIST(aoe_id) links;         /* pairs, two ids each; only the first MAX_LINKS */
    LIST(aoe_id) jumps;         /* of a chain */
    bool is_chain;
    bool is_sought; /* the nearest, or a ray... */
    float reach;    /* ...and how far that still has to look, or INFINITY */

    const DetectorInfo *info;
    Tallies tallies;
    Outline outline; /* empty unless a diagram or a replay needs it */
    Pointed pointed;
    Outcome outcome;
    Cell open_cell;                   /* the last that was entered */
    LIST(InnerEntity) inner_entities; /* only the first few hundred */

    bool keeps_log;      /* set before record_cast */
    Operation operation; /* that the log is of */
    bool is_log_cut;     /* at MAX_LOG events */
    LIST(Event) log;
    uint32_t serial;      /* differs whenever the log may */
    bool is_by_insertion; /* a build's log: the entities came one by one */
    aoe_id subject;       /* a change's log: the entity that is inserted, moved or removed */
    LIST(Outline)
    snapshots;          /* a change's log: the structure at its start, and at its first events */
    Cells cells_before; /* likewise; `cells` and `outline` are those at its end */
} QueryRecord;

QuerySpec query_of(const Setup *setup);

/* Where the entity that is pointed at was compared or skipped, or else the cell that holds it. */
static inline const Cell *deciding_cell(const QueryRecord *record) {
    const Outcome *outcome = &record->outcome;
    const bool has_decided =
        (outcome->was_compared || outcome->was_skipped) && !outcome->was_blocked;
    return has_decided ? &outcome->cell : &record->pointed.cell;
}

/* Empties the record, and gives each of `count` entities this mark. */
void record_clear(QueryRecord *record, uint32_t count, Mark mark);

void record_survey(Cells *cells, aoe_index *index, Focus focus);
void record_cast(QueryRecord *record, aoe_index *index, const Cast *cast);
/* Empties the log, and gives a tracer that fills it. */
Tracer record_logger(QueryRecord *record);

/* Adds what the event shows to the marks and the entered cells. */
void record_note(QueryRecord *record, const Event *event);

/* Adds the run's counts and marks to those of the cast. */
void record_volley(QueryRecord *record, const VolleyRun *run);

void record_pairs(QueryRecord *record, aoe_index *index);

void record_mark_allies(QueryRecord *record, const aoe_index *index);

/* Marks the dead and the flashing, over whatever the cast made of them. */
void record_mark_hurt(QueryRecord *record, const World *world);

void record_free(QueryRecord *record);
