/* The tasks of the kind `beat`: a world, what may be moved in it, and a goal. */
#pragma once

#include "world/tracker.h"

enum { PUZZLE_SIDE = 960, MAX_PUZZLE_ENTITIES = 14 };

/* All of it must hold. A zeroed one asks nothing. */
typedef struct {
    uint32_t least_hits, least_comparisons, least_visits;
    bool hits_nobody, wastes_nothing;
    const char *rival; /* a detector, or NULL... */
    uint32_t factor;   /* ...and how many times its comparisons must be made */
} Goal;

typedef struct {
    const char *name, *title;
    const char *request; /* the goal in a sentence */
    const char *lesson;  /* why the solution works */
    const char *detector;
    Goal goal;
    IndexOptions index_options;
    bool moves_entities; /* and else the cast */
    aoe_entity cast;
    uint32_t count;
    aoe_point entities[MAX_PUZZLE_ENTITIES];
    aoe_point solution[MAX_PUZZLE_ENTITIES]; /* where those that move could go */
} Puzzle;

/* The first is "default", which leaves the choice to the detector. NULL past the last. */
const char *goal_name(uint32_t goal);

/* The default is the detector's first puzzle, or if it has none the first of all. */
const Puzzle *puzzle_for(uint32_t goal, uint32_t detector);
