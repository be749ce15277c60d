/* An index that follows a world, doing no more work than the changes call for. Its builds and
 * searches pass checkpoints, and end with AOE_ERROR_WORK when their job is cancelled. */
#pragma once

#include "world/teams.h"
#include "world/world.h"

/* The numbers and switches of IndexOptions. A row here is both a member and a part of
 * index_options_equal. */
#define EACH_INDEX_OPTION(X)                                                                       \
    X(float, cell_size)                                                                            \
    X(uint32_t, capacity)                                                                          \
    X(uint32_t, depth)                                                                             \
    X(float, usual_side) /* if not 0, the depth limit is one more each time that the world is      \
                            twice this */                                                          \
    X(bool, ignores_walls)                                                                         \
    X(bool, is_3d)                                                                                 \
    X(bool, prunes)

#define AS_MEMBER(type, name) type name;

/* How an index is set up. */
typedef struct {
    EACH_INDEX_OPTION(AS_MEMBER)
    Teams teams; /* that its casts hit */
} IndexOptions;

/* What the steps of a world have asked of an index, where their mode keeps count. */
typedef struct {
    double us;
    uint64_t comparisons;
    bool was_wrong; /* an answer was not brute force's */
} IndexCost;

/* A zeroed Tracker is ready for use. */
typedef struct {
    aoe_index *index;
    aoe_index *second; /* for what a mode indexes beside the entities; may be NULL */
    uint32_t detector;
    IndexOptions index_options;
    aoe_bounds bounds;
    Walls *walls; /* that the index borrows */
    bool is_filled;
    uint32_t edition;
    uint64_t revision;
    IndexCost cost;               /* it grows until its reader zeroes it */
    struct VolleyRun *volley_run; /* as in world/volley.h; may be NULL */
} Tracker;

/* As it is shown. NULL past the last. */
const char *detector_title(uint32_t detector);

/* What a detector is with these settings. */
const struct DetectorInfo *tuned_info(uint32_t detector, const IndexOptions *index_options);
uint32_t depth_for(const IndexOptions *index_options, aoe_bounds bounds);
aoe_options options_for(uint32_t detector, const IndexOptions *index_options, aoe_bounds bounds);

IndexOptions index_options_default(void);
bool index_options_equal(IndexOptions a, IndexOptions b);
bool bounds_equal(aoe_bounds a, aoe_bounds b);

/* A round size at which a cell holds a few entities on average. */
float fitting_cell_size(const World *world);

/* Makes sure of an index with these settings. A new one is empty. */
aoe_status tracker_open(Tracker *tracker, uint32_t detector, IndexOptions index_options,
                        aoe_bounds bounds);

/* Builds an open index afresh. */
aoe_status tracker_build(Tracker *tracker, const World *world);

/* Builds the open index and no more, for timing. Call tracker_note_build afterwards. */
aoe_status tracker_fill(const Tracker *tracker, const World *world);

/* For a caller who has built the open index itself, with this outcome. */
aoe_status tracker_note_build(Tracker *tracker, const World *world, aoe_status status);

/* Brings an open index up to date: by moves where it can, else by a build. */
aoe_status tracker_follow(Tracker *tracker, const World *world);

/* Builds the second index of an open tracker afresh. */
aoe_status tracker_build_second(Tracker *tracker, const aoe_entity *entities, uint32_t count);

/* The clock for its cost. It stands still while a job is suspended, but not while the detector's
 * own program works. */
double tracker_clock_us(const Tracker *tracker);

/* The bytes of an open tracker's indexes. */
size_t tracker_memory(const Tracker *tracker);
void tracker_close(Tracker *tracker);
