/* The measurements behind the charts. A measurement goes a step at a time, from coarse to fine. */
#pragma once

#include "measure/assess.h"

/* The cast of the measurement of few hits is sized to hit about this many, at any count. */
enum { FEW_HITS = 4 };

enum { MAX_POINTS = 9 };

/* Until it is complete, some of its points may not be assessed. */
typedef struct {
    Assessment points[MAX_POINTS];
    uint32_t count;
    uint32_t steps; /* taken so far; some go over a point again */
} Series;

enum { MAX_HEAT_CELLS = 2400 };

typedef enum { HEAT_OF_TIME, HEAT_OF_COMPARISONS, HEAT_OF_VISITS } HeatKind;

typedef struct {
    aoe_status status;
    uint32_t columns, rows;      /* 0 until it is measured */
    float costs[MAX_HEAT_CELLS]; /* row by row, with the cast's origin in the middle of each cell */
    float spreads[MAX_HEAT_CELLS];
} HeatMap;

typedef enum {
    COST_CELLS,
    COST_BYTES,
    COST_MISSES /* in percent of the comparisons */,
    COSTS
} Cost;

/* The grid, and the tree whose entities are all in leaves. */
enum { STRUCTURES = 2 };

typedef struct {
    double radius, hits;
    uint32_t detectors[STRUCTURES];
    double costs[STRUCTURES][COSTS];
} DimensionSide;

typedef struct {
    bool is_measured;
    uint32_t count;
    DimensionSide sides[2]; /* 2D, then 3D */
} Dimensions;

typedef struct {
    Series sweeps[MAX_DETECTORS];   /* this world, by setting */
    Series scaling[MAX_DETECTORS];  /* worlds like it, by count */
    Series few_hits[MAX_DETECTORS]; /* the same, under a small cast */
    HeatMap heat[MAX_DETECTORS];
    uint32_t heat_levels; /* that are done */
    Dimensions dimensions;
    bool is_measuring;             /* more is to come */
    double progress;               /* from 0 to 1 */
    double elapsed_us, running_us; /* of all steps so far */
} ChartData;

/* What is studied, and what has been found so far. */
typedef struct {
    World world;
    Generator generator; /* of worlds like it */
    IndexOptions index_options;
    Cast cast;
    TimingSpec scene; /* the whole workload, by which settings are ranked */
    double moving;    /* the share of entities that move in a frame */
    HeatKind heat_kind;
    uint32_t detectors; /* a bit for each */
    World scaled;       /* the last world that was generated from the generator */
    ChartData data;
} Experiment;

typedef struct {
    double (*share_done)(const Experiment *experiment);
    /* After a step that is cancelled, the data mean nothing. */
    void (*take_step)(Experiment *experiment);
    bool shows_each_step; /* because the next takes many times as long */
} Measurement;

extern const Measurement settings_measurement, scaling_measurement, few_hits_measurement,
    heat_measurement, dimensions_measurement;

/* The detector's cheapest setting so far at this many casts a frame, or NULL. */
const Assessment *cheapest_setting(const ChartData *data, uint32_t detector, uint32_t casts);

/* The casts a frame from which a detector is cheaper than brute force; infinity for never. */
double break_even(const Assessment *brute, const Assessment *other);

/* Whether it is cheaper with none of those casts, for the rest of the frame alone. */
static inline bool pays_for_rest(const Assessment *brute, const Assessment *other) {
    return brute->rest_us > 0 && break_even(brute, other) == 0;
}
