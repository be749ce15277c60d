/* The uniform grid in 3D: cubes of one size, row by row and layer by layer. The balls are sorted by
 * cube, and one outside the world is filed under the nearest. All that the sandbox says of it is
 * what it says of detectors/grid.c. */
#include "core/space/balls.h"
#include "core/structures/grid_axis.h"

#include <string.h>

enum { MAX_CUBES = 1 << 23 }; /* beyond this they are made larger */

typedef struct {
    Space space;
    GridAxis axes[AXES];
    uint32_t *starts; /* of each cube's balls, and of one past the last */
} Cubes;

static uint32_t cube_count(const aoe_index *index) {
    const Cubes *cubes = index->state;
    return cubes->axes[0].count * cubes->axes[1].count * cubes->axes[2].count;
}

static uint32_t cube_at(const Cubes *cubes, uint32_t x, uint32_t y, uint32_t z) {
    return (z * cubes->axes[1].count + y) * cubes->axes[0].count + x;
}

static uint32_t cube_of(const aoe_index *index, aoe_id id) {
    const Cubes *cubes = index->state;
    const Ball ball = ball_of(index, id);
    return cube_at(cubes, cell_along(&cubes->axes[0], ball.at[0]),
                   cell_along(&cubes->axes[1], ball.at[1]),
                   cell_along(&cubes->axes[2], ball.at[2]));
}

/* A cube on the edge also holds all that lies beyond it. */
static double distance_to_cube(const Cubes *cubes, const double point[AXES],
                               const uint32_t cube[AXES]) {
    double sum = 0;
    for (uint32_t i = 0; i < AXES; i++) {
        const GridAxis *axis = &cubes->axes[i];
        const double low = cube[i] > 0 ? start_of_cell(axis, cube[i]) : -INFINITY;
        const double high = cube[i] + 1 < axis->count ? start_of_cell(axis, cube[i] + 1) : INFINITY;
        const double gap = point[i] - clamped(point[i], low, high);
        sum += gap * gap;
    }
    return sqrt(sum);
}

static void query(const aoe_index *index, Query *query) {
    const Cubes *cubes = index->state;
    const double reach = query->shape.radius + index->extent.max_radius + ROUNDING_SLACK;
    const double centre[AXES] = {query->shape.x, query->shape.y, query->z};
    uint32_t first[AXES];
    uint32_t last[AXES];
    for (uint32_t axis = 0; axis < AXES; axis++) {
        first[axis] = cell_along(&cubes->axes[axis], centre[axis] - reach);
        last[axis] = cell_along(&cubes->axes[axis], centre[axis] + reach);
    }
    for (uint32_t z = first[2]; z <= last[2]; z++) {
        for (uint32_t y = first[1]; y <= last[1]; y++) {
            for (uint32_t x = first[0]; x <= last[0]; x++) {
                const uint32_t cube = cube_at(cubes, x, y, z);
                const bool is_wanted =
                    !index->options.prune ||
                    distance_to_cube(cubes, centre, (uint32_t[]){x, y, z}) <= reach;
                if (enters(index, query, cube, is_wanted))
                    aoe_test_balls(query, cubes->space.balls + cubes->starts[cube],
                                   cubes->starts[cube + 1] - cubes->starts[cube]);
                if (query->is_stopped)
                    return;
            }
        }
    }
}

/* A counting sort: count each cube's balls, add the counts up, and fill each cube from its end. */
static bool build(aoe_index *index) {
    Cubes *cubes = index->state;
    const aoe_bounds ground = index->options.world;
    cubes->axes[0] = (GridAxis){.low = ground.min_x, .high = ground.max_x};
    cubes->axes[1] = (GridAxis){.low = ground.min_y, .high = ground.max_y};
    cubes->axes[2] = (GridAxis){.low = cubes->space.world.low, .high = cubes->space.world.high};
    divide_axes(cubes->axes, AXES, index->options.cell_size, MAX_CUBES);
    const uint32_t count = cube_count(index);
    if (!RESERVE(&index->memory, cubes->starts, count + 1) ||
        !RESERVE(&index->memory, cubes->space.balls, index->count + 1))
        return false;
    memset(cubes->starts, 0, (count + 1) * sizeof *cubes->starts);
    for (aoe_id id = 0; id < index->count; id++) {
        if (!build_goes_on(index, id))
            return false;
        cubes->starts[cube_of(index, id)]++;
    }
    for (uint32_t cube = 0; cube < count; cube++)
        cubes->starts[cube + 1] += cubes->starts[cube];
    for (aoe_id id = index->count; id-- > 0;) {
        if (!build_goes_on(index, id))
            return false;
        cubes->space.balls[--cubes->starts[cube_of(index, id)]] = ball_of(index, id);
    }
    return true;
}

static Cell describe(const aoe_index *index, uint32_t cube) {
    const Cubes *cubes = index->state;
    float low[AXES];
    float high[AXES];
    uint32_t rest = cube;
    for (uint32_t i = 0; i < AXES; i++) {
        const double start = start_of_cell(&cubes->axes[i], rest % cubes->axes[i].count);
        low[i] = (float)start;
        high[i] = (float)lesser(start + cubes->axes[i].size, cubes->axes[i].high);
        rest /= cubes->axes[i].count;
    }
    return (Cell){.bounds = {low[0], low[1], high[0], high[1]},
                  .low = low[2],
                  .high = high[2],
                  .own = cubes->starts[cube + 1] - cubes->starts[cube],
                  .column = (int32_t)(cube % cubes->axes[0].count)};
}

static aoe_id member(const aoe_index *index, uint32_t cube, uint32_t position) {
    const Cubes *cubes = index->state;
    return cubes->space.balls[cubes->starts[cube] + position].id;
}

static uint32_t locate(const aoe_index *index, aoe_id id, aoe_point point) {
    (void)point;
    return id == NO_ID ? NO_CELL : cube_of(index, id);
}

const Detector aoe_space_grid_detector = {
    .name = "grid",
    .state_size = sizeof(Cubes),
    .build = build,
    .query = query,
    .cell_count = cube_count,
    .describe = describe,
    .member = member,
    .locate = locate,
};
