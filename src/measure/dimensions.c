/* What the third dimension costs: the same crowd in 2D and in 3D, under casts that hit as many. */
#include "measure/chart_data.h"

#include "base/checkpoint.h"
#include "measure/batches.h"

enum {
    CASTS = 200,
    HALVINGS = 16,
    DEEP_ENOUGH = 16,
    COARSE_COUNT = 1000,
    MOST_IN_DIMENSIONS = 100000
};

typedef struct {
    World world;
    IndexOptions index_options;
    Tracker tracker;
    Stopwatch stopwatch;
} Rig;

static bool set_up(Rig *rig, const char *name) {
    uint32_t detector = 0;
    (void)find_name(detector_name, "detector", name, &detector, &(Error){0});
    return tracker_open(&rig->tracker, detector, rig->index_options, rig->world.bounds) == AOE_OK &&
           tracker_follow(&rig->tracker, &rig->world) == AOE_OK;
}

/* Casts are aimed at entities. */
static CastCounts count_at(Rig *rig, double radius) {
    const Cast cast = cast_make(rig->index_options.is_3d ? CAST_SPHERE : CAST_CIRCLE, radius,
                                (aoe_point){0, 0}, (aoe_point){0, 0});
    const CastRun run = {.cast = &cast,
                         .random = random_stream(1, FOR_TIMING, 0),
                         .targets = &rig->world,
                         .least_count = CASTS};
    CastCounts means = {0};
    (void)count_casts(&rig->stopwatch, rig->tracker.index, &run, &means);
    return means;
}

static double radius_for(Rig *rig, double hits) {
    double low = world_side(&rig->world) * 1e-5;
    double high = world_side(&rig->world) * 2;
    for (uint32_t turn = 0; turn < HALVINGS && checkpoint(); turn++) {
        const double middle = sqrt(low * high);
        if (count_at(rig, middle).hits < hits)
            low = middle;
        else
            high = middle;
    }
    return high;
}

/* `first` is the side that is already measured, or NULL. */
static DimensionSide measure_side(const Generator *generator, IndexOptions index_options,
                                  double radius, const DimensionSide *first) {
    const char *const names[STRUCTURES] = {"grid", generator->is_3d ? "octree" : "pr-quadtree"};
    Rig rig = {.index_options = index_options};
    rig.index_options.depth = DEEP_ENOUGH;
    rig.index_options.teams = (Teams){""};
    rig.index_options.is_3d = generator->is_3d;
    world_generate(&rig.world, generator);
    DimensionSide side = {.radius = radius};
    if (first && set_up(&rig, names[1])) {
        side.radius = radius_for(&rig, first->hits);
        rig.index_options.cell_size =
            (float)clamped(index_options.cell_size * side.radius / greater(radius, 1e-6), 1e-6,
                           AOE_MAX_COORDINATE);
    }
    for (uint32_t i = 0; i < STRUCTURES && set_up(&rig, names[i]); i++) {
        const CastCounts means = count_at(&rig, side.radius);
        side.hits = means.hits;
        side.detectors[i] = rig.tracker.detector;
        side.costs[i][COST_CELLS] = aoe_cell_count(rig.tracker.index);
        side.costs[i][COST_BYTES] = (double)aoe_memory_used(rig.tracker.index);
        side.costs[i][COST_MISSES] =
            means.comparisons > 0 ? 100 * (1 - means.hits / means.comparisons) : 0;
    }
    tracker_close(&rig.tracker);
    stopwatch_free(&rig.stopwatch);
    world_free(&rig.world);
    return side;
}

static double share_of_dimensions(const Experiment *experiment) {
    const Dimensions *dimensions = &experiment->data.dimensions;
    const double count = lesser(experiment->generator.count, MOST_IN_DIMENSIONS);
    return dimensions->is_measured ? greater(dimensions->count, 1) / greater(count, 1) : 0;
}

/* The side that the generator is on keeps the radius and the cell size. On the other both are
 * scaled, until the hits are as many. A very large crowd is thinned. */
static void step_dimensions(Experiment *experiment) {
    Dimensions *dimensions = &experiment->data.dimensions;
    Generator generator = experiment->generator;
    generator.count = (uint32_t)lesser(generator.count,
                                       dimensions->is_measured ? MOST_IN_DIMENSIONS : COARSE_COUNT);
    const double radius = cast_radius(&experiment->cast, world_side(&experiment->world) / 6);
    DimensionSide *own = &dimensions->sides[generator.is_3d];
    *own = measure_side(&generator, experiment->index_options, radius, NULL);
    generator.is_3d = !generator.is_3d;
    dimensions->sides[generator.is_3d] =
        measure_side(&generator, experiment->index_options, radius, own);
    dimensions->count = generator.count;
    dimensions->is_measured = true;
}

const Measurement dimensions_measurement = {share_of_dimensions, step_dimensions, true};
