/* A small world, the structure that the real detector builds on it, and what its search does. */
#pragma once

#include "lessons/lesson.h"
#include "world/tracker.h"
#include "world/world.h"

enum { MAX_PICKS = 64, MAX_TASK_CELLS = 4096 };

/* A set of entities, or of the first MAX_PICKS cells. */
typedef uint64_t Picks;

#define ALL_PICKS UINT64_MAX

static inline Picks pick_of(uint32_t number) {
    return number < MAX_PICKS ? (Picks)1 << number : 0;
}

static inline Picks first_picks(uint32_t count) {
    return pick_of(count) - 1;
}

static inline bool has_pick(Picks picks, uint32_t number) {
    return picks == ALL_PICKS || (picks & pick_of(number));
}

static inline uint32_t count_picks(Picks picks) {
    return (uint32_t)__builtin_popcountll(picks);
}

/* The set is not empty. */
static inline uint32_t lowest_pick(Picks picks) {
    return (uint32_t)__builtin_ctzll(picks);
}

typedef struct {
    uint32_t detector;
    Tuning tuning;
    aoe_bounds bounds;
    aoe_entity entities[MAX_NAMED];
    uint32_t count;
    aoe_shape cast;
} TaskWorld;

typedef struct {
    Cell cell;
    uint32_t parent;   /* its place in the list, or NO_CELL */
    Picks own, within; /* the entities that it keeps, and those here or below */
    bool is_absent;    /* it has a place on the map, but not in the structure */
} TaskCell;

/* A zeroed Structure is ready for use. A list has no cells, and a table has all of its lattice. */
typedef struct {
    aoe_index *index;
    const DetectorInfo *info;
    LIST(TaskCell) cells; /* parents first */
} Structure;

/* It fails if there are more than MAX_TASK_CELLS. */
bool structure_build(Structure *structure, const TaskWorld *world);
void structure_free(Structure *structure);

/* Where a cell that the detector reports is in the list, or NO_CELL. */
uint32_t place_of_cell(const Structure *structure, const Cell *cell);

Picks children_of(const Structure *structure, uint32_t cell);

/* From the cell to the point; 0 inside it. */
double distance_to_cell(const TaskCell *cell, aoe_point point);

static inline const char *cell_word_of(const Structure *structure) {
    return structure->info->cell_word ? structure->info->cell_word : "cell";
}

typedef struct {
    Picks hits, compared;   /* entities */
    Picks entered, skipped; /* cells; the search never came to the rest */
    uint64_t comparisons, visited;
    uint64_t digest; /* of every cell that was entered or skipped */
} Search;

/* Runs the real query, and follows its events. */
Search search_in(const Structure *structure, const aoe_shape *cast);

/* The step of the real query that settles whether an entity is compared. */
typedef struct {
    /* EVENT_ENTER or EVENT_SKIP of a cell that holds it, or EVENT_SCAN of a stretch that it is in
     * or beside. With EVENT_OMIT there was no such step, and the cell is the entity's own. */
    EventKind event;
    Cell cell;
} Fate;

Fate fate_of(const Structure *structure, const TaskWorld *world, aoe_id id);
