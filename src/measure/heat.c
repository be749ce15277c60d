/* The cost of one cast at every place in a world. The cells are the same for every detector. */
#include "measure/chart_data.h"

#include "base/checkpoint.h"
#include "measure/batches.h"

enum { PASSES = 3, LARGE_COUNT = 100000 };

/* A map is measured level by level. Timing, and any large world, leave out the last level. */
static const uint32_t cells_at_level[] = {6, 40, 300, MAX_HEAT_CELLS};

static double share_of_heat(const Experiment *experiment) {
    const bool is_slow =
        experiment->heat_kind == HEAT_OF_TIME || experiment->world.count > LARGE_COUNT;
    double done = 0;
    double total = 0;
    for (uint32_t level = 0; level < COUNT_OF(cells_at_level) - is_slow; level++) {
        done += level < experiment->data.heat_levels ? cells_at_level[level] : 0;
        total += cells_at_level[level];
    }
    return done / total;
}

static void lay_out(HeatMap *map, Box box, double cells) {
    const double columns = clamped(
        round(sqrt(cells * (box.max_x - box.min_x) / (box.max_y - box.min_y))), 1, cells / 2);
    map->columns = (uint32_t)columns;
    map->rows = (uint32_t)clamped(cells / columns, 1, cells / 2);
}

static Box cell_of(const HeatMap *map, Box world, uint32_t number) {
    const double width = (world.max_x - world.min_x) / map->columns;
    const double height = (world.max_y - world.min_y) / map->rows;
    const div_t place = div((int)number, (int)map->columns);
    const double left = world.min_x + width * place.rem;
    const double top = world.min_y + height * place.quot;
    return (Box){left, top, left + width, top + height};
}

static aoe_status count_everywhere(HeatMap *map, aoe_index *index, const Experiment *experiment) {
    const Box world = box_of(experiment->world.bounds);
    const Cast *cast = &experiment->cast;
    for (uint32_t number = 0; number < map->columns * map->rows; number++) {
        aoe_point corners[AOE_MAX_CORNERS];
        const aoe_shape shape = cast_shifted(
            cast, minus(box_centre(cell_of(map, world, number)), vector_of(cast_origin(cast))),
            corners);
        aoe_result result;
        const aoe_status status = checkpoint() ? aoe_query(index, &shape, &result) : AOE_ERROR_WORK;
        if (status != AOE_OK)
            return status;
        map->spreads[number] = 0;
        map->costs[number] =
            (float)(experiment->heat_kind == HEAT_OF_COMPARISONS ? result.comparisons
                                                                 : result.visited);
    }
    return AOE_OK;
}

/* Adds a sample to each cell. */
static aoe_status time_everywhere(HeatMap *map, Samples *samples, aoe_index *index,
                                  const Experiment *experiment) {
    Stopwatch stopwatch = {0};
    aoe_status status = AOE_OK;
    double each_us = 0;
    for (uint32_t i = 0; i < map->columns * map->rows && status == AOE_OK; i++) {
        const CastRun run = {.cast = &experiment->cast,
                             .random = random_stream(samples[i].count, FOR_TIMING, i),
                             .area = cell_of(map, box_of(experiment->world.bounds), i),
                             .least_count = 1};
        status = time_casts(&stopwatch, index, &run, each_us, &each_us);
        samples_add(&samples[i], each_us);
        const Estimate estimate = estimate_of(&samples[i]);
        map->costs[i] = (float)estimate.value;
        map->spreads[i] = (float)estimate.spread;
    }
    stopwatch_free(&stopwatch);
    return status;
}

static aoe_status take_turn(HeatMap *map, Samples *samples, uint32_t detector,
                            const Experiment *experiment, uint32_t passes) {
    const World *world = &experiment->world;
    const bool is_timed = experiment->heat_kind == HEAT_OF_TIME;
    Tracker tracker = {0};
    aoe_status status = tracker_open(&tracker, detector, experiment->index_options, world->bounds);
    if (status == AOE_OK)
        status = tracker_build(&tracker, world);
    if (status == AOE_OK && !is_timed)
        status = count_everywhere(map, tracker.index, experiment);
    for (uint32_t i = 0; i < passes && status == AOE_OK && is_timed; i++)
        status = time_everywhere(map, samples, tracker.index, experiment);
    tracker_close(&tracker);
    return status;
}

/* Detectors take turns, a pass over all cells each, so that a slow moment of the machine spoils
 * only one sample of a cell. In a large world the builds for that would take too long. */
static void step_heat(Experiment *experiment) {
    const uint32_t cells = cells_at_level[experiment->data.heat_levels];
    const bool is_timed = experiment->heat_kind == HEAT_OF_TIME;
    const uint32_t turns = is_timed && experiment->world.count <= LARGE_COUNT ? PASSES : 1;
    Samples *samples = allocate(is_timed ? MAX_DETECTORS * cells : 1, sizeof *samples);
    for (uint32_t turn = 0; turn < turns; turn++) {
        for (uint32_t detector = 0; detector < detector_count(); detector++) {
            HeatMap *map = &experiment->data.heat[detector];
            if (!(experiment->detectors >> detector & 1) || (turn > 0 && map->status != AOE_OK))
                continue;
            lay_out(map, box_of(experiment->world.bounds), cells);
            map->status = take_turn(map, is_timed ? samples + detector * cells : NULL, detector,
                                    experiment, PASSES / turns);
        }
    }
    free(samples);
    experiment->data.heat_levels++;
}

const Measurement heat_measurement = {share_of_heat, step_heat, true};
