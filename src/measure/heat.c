#include "measure/heat.h"

#include "base/checkpoint.h"
#include "measure/samples.h"

enum { TIMED_CELLS = 300, TIMED_BATCHES = 3, LARGE_COUNT = 100000 };

static void lay_out(HeatMap *map, const World *world, HeatKind kind) {
    const Box box = box_of(world->bounds);
    const double cells =
        kind == HEAT_OF_TIME || world->count > LARGE_COUNT ? TIMED_CELLS : MAX_HEAT_CELLS;
    const double columns = clamped(
        round(sqrt(cells * (box.max_x - box.min_x) / (box.max_y - box.min_y))), 1, cells / 4);
    map->columns = (uint32_t)columns;
    map->rows = (uint32_t)clamped(cells / columns, 1, cells / 4);
}

static Box cell_of(const HeatMap *map, Box world, uint32_t number) {
    const double width = (world.max_x - world.min_x) / map->columns;
    const double height = (world.max_y - world.min_y) / map->rows;
    const div_t place = div((int)number, (int)map->columns);
    const double left = world.min_x + width * place.rem;
    const double top = world.min_y + height * place.quot;
    return (Box){left, top, left + width, top + height};
}

static aoe_status count_everywhere(HeatMap *map, aoe_index *index, Box world, const Cast *cast,
                                   HeatKind kind) {
    for (uint32_t number = 0; number < map->columns * map->rows; number++) {
        aoe_point corners[AOE_MAX_CORNERS];
        const aoe_shape shape = cast_shifted(
            cast, minus(box_centre(cell_of(map, world, number)), vector_of(cast_origin(cast))),
            corners);
        aoe_result result;
        const aoe_status status = checkpoint() ? aoe_query(index, &shape, &result) : AOE_ERROR_WORK;
        if (status != AOE_OK)
            return status;
        map->costs[number] =
            (float)(kind == HEAT_OF_COMPARISONS ? result.comparisons : result.visited);
    }
    return AOE_OK;
}

/* A cell's batches are a whole pass apart, so that a slow moment of the machine spoils only one. */
static aoe_status time_everywhere(HeatMap *map, aoe_index *index, Box world, const Cast *cast) {
    const uint32_t count = map->columns * map->rows;
    Samples *samples = allocate(count, sizeof *samples);
    Stopwatch stopwatch = {0};
    aoe_status status = AOE_OK;
    double each_us = 0;
    for (uint32_t i = 0; i < TIMED_BATCHES * count && status == AOE_OK; i++) {
        const CastRun run = {.cast = cast,
                             .random = random_stream(1, FOR_TIMING, i),
                             .area = cell_of(map, world, i % count),
                             .least_count = 1};
        status = time_casts(&stopwatch, index, &run, each_us, &each_us);
        samples_add(&samples[i % count], each_us);
        map->costs[i % count] = (float)samples_median(&samples[i % count]);
    }
    stopwatch_free(&stopwatch);
    free(samples);
    return status;
}

void measure_heat(HeatMap *map, const World *world, uint32_t detector, Tuning tuning,
                  const Cast *cast, HeatKind kind) {
    Tracker tracker = {0};
    lay_out(map, world, kind);
    map->status = tracker_open(&tracker, detector, tuning, world->bounds);
    if (map->status == AOE_OK)
        map->status = tracker_build(&tracker, world);
    if (map->status == AOE_OK && kind == HEAT_OF_TIME)
        map->status = time_everywhere(map, tracker.index, box_of(world->bounds), cast);
    else if (map->status == AOE_OK)
        map->status = count_everywhere(map, tracker.index, box_of(world->bounds), cast, kind);
    tracker_close(&tracker);
}
