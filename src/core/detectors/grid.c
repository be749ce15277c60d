/* The uniform grid. An entity belongs to the cell of its centre, and a cast tests everyone in the
 * cells under its bounding box. Entities outside the world go to the nearest cell on its edge. With
 * the option `prune` it first tests each of those cells, and skips the ones that the cast misses.
 *
 *   +-----+-----+-----+
 *   | A   |     | B C |      cells  | 0 | 1 | 2 | 3 | 4 | 5 |     number = row * columns + column
 *   +-----+-----+-----+               |       |       |
 *   |     | D E |     |      pool   | A   | B C   | D E |
 *   +-----+-----+-----+
 */
#include "core/structures/grid_axis.h"
#include "core/structures/lattice.h"
#include "core/structures/slice.h"

#include <string.h>

enum { MAX_CELLS = 1 << 22 };

typedef struct {
    GridAxis columns, rows;
    Box box; /* of all cells */
    Slice *cells;
    Pool pool;
} Grid;

static Box box_of_cells(const Grid *grid, uint32_t column, uint32_t row, uint32_t columns,
                        uint32_t rows) {
    const double x = start_of_cell(&grid->columns, column);
    const double y = start_of_cell(&grid->rows, row);
    return (Box){x, y, x + columns * grid->columns.size, y + rows * grid->rows.size};
}

static uint32_t cell_of(const Grid *grid, aoe_entity entity) {
    return cell_along(&grid->rows, entity.y) * grid->columns.count +
           cell_along(&grid->columns, entity.x);
}

static bool cast_touches_cell(const aoe_index *index, const Query *query, uint32_t column,
                              uint32_t row) {
    const Box cell = box_grown(box_of_cells(index->state, column, row, 1, 1), ROUNDING_SLACK);
    return shape_touches_box(&query->shape, box_with_outsiders(index, cell),
                             index->extent.max_radius);
}

static void query(const aoe_index *index, Query *query) {
    const Grid *grid = index->state;
    /* An entity can reach into the cast from a cell outside it, by at most the largest radius. */
    const Box box = box_grown(query->shape.bounds, index->extent.max_radius);
    if (!boxes_overlap(box, grid->box) &&
        !boxes_overlap(box, box_union(grid->box, box_of(index->extent.centres))))
        return;
    const uint32_t first_column = cell_along(&grid->columns, box.min_x);
    const uint32_t last_column = cell_along(&grid->columns, box.max_x);
    const uint32_t last_row = cell_along(&grid->rows, box.max_y);
    for (uint32_t row = cell_along(&grid->rows, box.min_y); row <= last_row; row++) {
        for (uint32_t column = first_column; column <= last_column; column++) {
            const uint32_t number = row * grid->columns.count + column;
            const Slice cell = grid->cells[number];
            const bool is_wanted =
                !index->options.prune || cast_touches_cell(index, query, column, row);
            if (enters(index, query, number, is_wanted) && cell.count > 0)
                aoe_test_items(query, items_in(&grid->pool, cell), cell.count);
            if (query->is_stopped)
                return;
        }
    }
}

/* Each cell first counts its entities, so that the slices have no gaps. */
static bool build(aoe_index *index) {
    Grid *grid = index->state;
    const Box world = box_of(index->options.world);
    GridAxis axes[] = {{.low = world.min_x, .high = world.max_x},
                       {.low = world.min_y, .high = world.max_y}};
    divide_axes(axes, 2, index->options.cell_size, MAX_CELLS);
    grid->columns = axes[0];
    grid->rows = axes[1];
    grid->box = box_of_cells(grid, 0, 0, grid->columns.count, grid->rows.count);
    const uint32_t cell_count = grid->columns.count * grid->rows.count;
    if (!RESERVE(&index->memory, grid->cells, cell_count) ||
        !pool_empty(index, &grid->pool, index->count))
        return false;
    memset(grid->cells, 0, cell_count * sizeof *grid->cells);
    for (aoe_id id = 0; id < index->slots; id++) {
        if (!build_goes_on(index, id))
            return false;
        if (!is_hole(index->entities[id]))
            grid->cells[cell_of(grid, index->entities[id])].count++;
    }
    for (uint32_t number = 0; number < cell_count; number++)
        slice_make_room(&grid->pool, &grid->cells[number]);
    for (aoe_id id = 0; id < index->slots; id++) {
        if (!build_goes_on(index, id))
            return false;
        if (is_hole(index->entities[id]))
            continue;
        const uint32_t number = cell_of(grid, index->entities[id]);
        slice_fill(&grid->pool, &grid->cells[number], item_of(index, id));
        trace(index, EVENT_PLACE, id, number);
    }
    return true;
}

static bool insert(aoe_index *index, aoe_id id) {
    Grid *grid = index->state;
    const uint32_t number = cell_of(grid, index->entities[id]);
    if (!aoe_slice_add(index, &grid->pool, &grid->cells[number], item_of(index, id)))
        return false;
    trace(index, EVENT_PLACE, id, number);
    return true;
}

static bool remove_entity(aoe_index *index, aoe_id id) {
    Grid *grid = index->state;
    const uint32_t number = cell_of(grid, index->entities[id]);
    aoe_slice_remove(index, &grid->pool, &grid->cells[number], id);
    trace(index, EVENT_UNLINK, id, number);
    return true;
}

/* ---- The nearest, and a ray ---- */

static void seek_in_cell(const aoe_index *index, Query *query, int32_t column, int32_t row,
                         bool is_wanted) {
    const Grid *grid = index->state;
    const uint32_t number = (uint32_t)row * grid->columns.count + (uint32_t)column;
    if (enters(index, query, number, is_wanted))
        aoe_test_items(query, items_in(&grid->pool, grid->cells[number]),
                       grid->cells[number].count);
}

static void seek(const aoe_index *index, Query *query) {
    const Grid *grid = index->state;
    const Lattice lattice = {
        .index = index,
        .corner = {grid->columns.low, grid->rows.low},
        .size = grid->rows.size,
        .cells = {0, 0, (int32_t)grid->columns.count - 1, (int32_t)grid->rows.count - 1},
        .margin = index->extent.max_radius,
        .max_visits = UINT64_MAX,
        .visit = seek_in_cell};
    (void)aoe_lattice_seek(&lattice, query, &(Block){0});
}

/* ---- For pictures ---- */

static uint32_t cell_count(const aoe_index *index) {
    const Grid *grid = index->state;
    return grid->columns.count * grid->rows.count;
}

static Cell describe(const aoe_index *index, uint32_t number) {
    const Grid *grid = index->state;
    const uint32_t column = number % grid->columns.count;
    const uint32_t row = number / grid->columns.count;
    return (Cell){.bounds = bounds_of(box_of_cells(grid, column, row, 1, 1)),
                  .own = grid->cells[number].count,
                  .column = (int32_t)column,
                  .row = (int32_t)row};
}

static aoe_id member(const aoe_index *index, uint32_t number, uint32_t position) {
    const Grid *grid = index->state;
    return items_in(&grid->pool, grid->cells[number])[position].id;
}

static uint32_t locate(const aoe_index *index, aoe_id id, aoe_point point) {
    (void)id;
    return cell_of(index->state, (aoe_entity){point.x, point.y, 0});
}

static void survey(const aoe_index *index, const Survey *survey) {
    const Grid *grid = index->state;
    uint32_t step = 1;
    while (step * grid->rows.size < survey->min_size && step < MAX_CELLS)
        step *= 2;
    const aoe_bounds region = survey->region;
    for (uint32_t row = cell_along(&grid->rows, region.min_y) / step * step;
         row <= cell_along(&grid->rows, region.max_y); row += step) {
        for (uint32_t column = cell_along(&grid->columns, region.min_x) / step * step;
             column <= cell_along(&grid->columns, region.max_x); column += step) {
            Cell cell = aoe_cell(index, row * grid->columns.count + column);
            cell.bounds = bounds_of(box_of_cells(grid, column, row, step, step));
            cell.is_leaf = step == 1;
            survey->report(survey->context, &cell);
        }
    }
}

const Detector aoe_grid_detector = {
    .name = "grid",
    .state_size = sizeof(Grid),
    .build = build,
    .query = query,
    .seek = seek,
    .insert = insert,
    .remove = remove_entity,
    .cell_count = cell_count,
    .describe = describe,
    .member = member,
    .locate = locate,
    .survey = survey,
};
