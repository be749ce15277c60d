/* A small world, and the structure that the real detector builds on it. */
#pragma once

#include "app/jobs/form_type.h"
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
    IndexOptions index_options;
    aoe_bounds bounds;
    aoe_entity entities[MAX_NAMED];
    uint32_t count;
    aoe_shape cast;
} TaskWorld;

/* A zeroed Structure is ready for use. */
typedef struct {
    aoe_index *index;
    const DetectorInfo *info;
    Outline outline; /* of the cells that the map shows, with all their entities */
    /* Its nodes, depth first. A task knows a cell by its place here, and so does a hand-in. */
    LIST(OutlineNode) cells;
} Structure;

/* It fails if there are more than MAX_TASK_CELLS. */
bool structure_build(Structure *structure, const TaskWorld *world);
void structure_free(Structure *structure);

/* Where a cell that the detector reports is in the list, or NO_CELL. */
uint32_t place_of_cell(const Structure *structure, const Cell *cell);

/* With NO_CELL, the cells that have no parent. Those that are absent are left out. */
Picks children_of(const Structure *structure, uint32_t cell);

/* The entities that a cell keeps itself. */
Picks kept_in(const Structure *structure, uint32_t cell);
/* With those that are kept below it. */
Picks kept_within(const Structure *structure, uint32_t cell);

/* It has a place on the map, but not in the structure. */
static inline bool is_absent(const Cell *cell) {
    return cell->number == NO_CELL;
}

/* From the cell to the point; 0 inside it. */
double distance_to_cell(const OutlineNode *cell, aoe_point point);

static inline const char *cell_word_of(const Structure *structure) {
    return structure->info->cell_word ? structure->info->cell_word : "cell";
}
