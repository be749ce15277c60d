#include "measure/chart_data.h"

#include <assert.h>

static_assert((int)SWEEP_STEPS <= MAX_POINTS && (int)SCALING_STEPS <= MAX_POINTS, "a series fits");

enum { TIMEOUT_US = 3000, SWEEP_PASSES = 3, LARGE_COUNT = 100000 };

typedef uint32_t (*StepCount)(const Experiment *experiment, uint32_t detector);

static double share_of_steps(const Experiment *experiment, const Series *all, StepCount steps_of) {
    double done = 0;
    double total = 0;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        done += lesser(all[detector].steps, steps_of(experiment, detector));
        total += steps_of(experiment, detector);
    }
    return total > 0 ? done / total : 1;
}

/* Series grow side by side, so that a chart fills from the left. */
static uint32_t next_detector(const Experiment *experiment, const Series *all, StepCount steps_of) {
    uint32_t next = 0;
    double least = INFINITY;
    for (uint32_t detector = 0; detector < detector_count(); detector++) {
        const double share = all[detector].steps / greater(steps_of(experiment, detector), 1e-9);
        if (all[detector].steps < steps_of(experiment, detector) && share < least) {
            next = detector;
            least = share;
        }
    }
    return next;
}

static void store(Series *series, uint32_t position, const Assessment *point) {
    series->points[position] = *point;
    series->count = (uint32_t)greater(series->count, position + 1);
    series->steps++;
}

static Load casts_of(const Experiment *experiment) {
    return (Load){.cast = experiment->cast,
                  .aims_at_entities = true,
                  .seed = experiment->generator.seed,
                  .timeout_us = TIMEOUT_US};
}

/* ---- Settings ---- */

/* Brute force is always measured, because the others break even against it. */
static uint32_t sweep_steps(const Experiment *experiment, uint32_t detector) {
    if (!(experiment->detectors >> detector & 1) && detector != reference_detector())
        return 0;
    return sweep_length(detector) * (experiment->world.count > LARGE_COUNT ? 1 : SWEEP_PASSES);
}

static double share_of_sweeps(const Experiment *experiment) {
    return share_of_steps(experiment, experiment->data.sweeps, sweep_steps);
}

static void step_sweeps(Experiment *experiment) {
    const uint32_t detector = next_detector(experiment, experiment->data.sweeps, sweep_steps);
    Series *series = &experiment->data.sweeps[detector];
    /* The middle settings come first, because they are the likeliest to be good. */
    static const uint32_t order[SWEEP_STEPS] = {4, 6, 2, 3, 5, 7, 1, 8, 0};
    const uint32_t position = sweep_length(detector) > 1 ? order[series->steps % SWEEP_STEPS] : 0;
    const Load load = load_of_scene(&experiment->scene, experiment->moving,
                                    experiment->generator.seed, TIMEOUT_US);
    Assessment point = series->points[position];
    if (series->steps >= sweep_length(detector))
        assess_again(&point, &experiment->world, &load);
    else
        point =
            assess(&experiment->world, detector,
                   sweep_tuning(detector, experiment->index_options, &load.cast, position), &load);
    store(series, position, &point);
}

const Measurement settings_measurement = {share_of_sweeps, step_sweeps, false};

const Assessment *cheapest_setting(const ChartData *data, uint32_t detector, uint32_t casts) {
    const Series *series = &data->sweeps[detector];
    const Assessment *best = NULL;
    for (const Assessment *point = series->points; point < series->points + series->count; point++)
        if (is_assessed(point) && (!best || frame_us(point, casts) < frame_us(best, casts)))
            best = point;
    return best;
}

double break_even(const Assessment *brute, const Assessment *other) {
    return other->cast_us < brute->cast_us ? greater((frame_us(other, 0) - frame_us(brute, 0)) /
                                                         (brute->cast_us - other->cast_us),
                                                     0)
                                           : INFINITY;
}

/* ---- Growth with the count ---- */

static uint32_t scaling_steps(const Experiment *experiment, uint32_t detector) {
    return experiment->detectors >> detector & 1 ? SCALING_STEPS : 0;
}

/* A circle that hits FEW_HITS of an even crowd of this density. */
static Cast small_cast(const World *world) {
    const Box box = box_of(world->bounds);
    const double area_each =
        (box.max_x - box.min_x) * (box.max_y - box.min_y) / greater(world->count, 1);
    return cast_make(CAST_CIRCLE, sqrt(FEW_HITS * area_each / PI), (aoe_point){0, 0},
                     (aoe_point){0, 0});
}

static void step_count(Experiment *experiment, Series *all, bool has_few_hits) {
    const uint32_t detector = next_detector(experiment, all, scaling_steps);
    Series *series = &all[detector];
    const Generator generator =
        generator_at_count(experiment->generator, scaling_count(series->count));
    if (experiment->scaled.count != generator.count)
        world_generate(&experiment->scaled, &generator);
    Load load = casts_of(experiment);

    if (has_few_hits) {
        load.cast = small_cast(&experiment->scaled);
        load.aims_at_entities = generator.distribution != DISTRIBUTION_UNIFORM;
    }
    IndexOptions index_options = experiment->index_options;
    index_options.depth =
        depth_at_count(index_options.depth, experiment->generator.count, generator.count);
    const Assessment point = assess(&experiment->scaled, detector, index_options, &load);
    store(series, series->count, &point);
}

static double share_of_scaling(const Experiment *experiment) {
    return share_of_steps(experiment, experiment->data.scaling, scaling_steps);
}

static void step_scaling(Experiment *experiment) {
    step_count(experiment, experiment->data.scaling, false);
}

const Measurement scaling_measurement = {share_of_scaling, step_scaling, false};

static double share_of_few_hits(const Experiment *experiment) {
    return share_of_steps(experiment, experiment->data.few_hits, scaling_steps);
}

static void step_few_hits(Experiment *experiment) {
    step_count(experiment, experiment->data.few_hits, true);
}

const Measurement few_hits_measurement = {share_of_few_hits, step_few_hits, false};
