/* What a search did in each cell, counted from its events. */
#pragma once

#include "base/array.h"
#include "lessons/lesson.h"

enum { MAX_TREE_DEPTH = 128, LANE_COUNT = 8 };

typedef enum { CELL_UNSEEN, CELL_SKIPPED, CELL_ENTERED } Visit;

typedef struct {
    uint32_t compared, hits; /* here and below */
    Visit visit;
} Tally;

/* A part of a list that was read, or passed over. */
typedef struct {
    uint32_t cell, first, count;
    Tally tally;
} Stretch;

/* Up to eight tests in a row, from a multiple of eight within their stretch. */
typedef struct {
    aoe_id ids[LANE_COUNT];
    uint32_t count;
    uint32_t hits; /* a bit for each lane */
} Lanes;

/* A zeroed Tallies is empty. */
typedef struct {
    LIST(Tally) of;                             /* by the cell's number; later cells are unseen */
    LIST(uint32_t) touched;                     /* the numbers of those that are not */
    uint32_t path[MAX_TREE_DEPTH], path_length; /* from the root to the cell being searched */
    bool keeps_stretches;                       /* set before the first event */
    LIST(Stretch) stretches;                    /* only the first few thousand */
    LIST(uint32_t) probes;                      /* places that binary searches looked at */
    Lanes lanes;                                /* the latest */
    Lanes best_lanes;                           /* the most telling so far */
} Tallies;

void tallies_clear(Tallies *tallies);
/* `favourite` is the entity whose lanes are the most telling, or NO_ID. */
void tallies_note(Tallies *tallies, const Event *event, aoe_id favourite);
Tally tally_of(const Tallies *tallies, uint32_t cell);
/* Whether a binary search looked at this place of the list. */
bool was_probed(const Tallies *tallies, uint32_t place);
void tallies_free(Tallies *tallies);

static inline bool is_test(EventKind kind) {
    return kind == EVENT_MISS || kind == EVENT_HIT;
}

static inline bool is_sight_test(EventKind kind) {
    return kind == EVENT_SEEN || kind == EVENT_BLOCKED;
}

/* Cells count as entered if any was, and else as skipped if any was. */
static inline Tally tally_sum(Tally a, Tally b) {
    const Visit visit = a.visit == CELL_ENTERED || b.visit == CELL_UNSEEN ? a.visit : b.visit;
    return (Tally){a.compared + b.compared, a.hits + b.hits, visit};
}
