/* The uniform grid. An entity belongs to the cell of its centre, and a cast tests everyone in the
 * cells under its bounding box. Entities outside the world go to the nearest cell on its edge. */
#include "core/detector.h"

#include <math.h>
#include <string.h>

static const CodeLine query_code[] = {
    {"box = bounds of the cast", 0},   {"for each cell under box:", ON(EVENT_ENTER)},
    {"  for each entity in cell:", 0}, {"    test it against the cast", ON_TEST},
    {"return the hits", ON_RETURN},    {NULL, 0},
};

static const CodeLine build_code[] = {
    {"for each entity:", 0},
    {"  cell = floor(centre / size)", 0},
    {"  add it to that cell", ON(EVENT_PLACE)},
    {NULL, 0},
};

/* A tiny cell in a huge world would exhaust memory, so cells double in size until they fit. */
enum { MAX_CELLS = 1 << 22 };

typedef struct {
    double left, top, size;
    uint32_t columns, rows;
    Box reach;        /* the cells, and any centre outside them */
    uint32_t *starts; /* where each cell begins in `items`, row by row */
    Item *items;
} Grid;

static uint32_t column_of(const Grid *grid, double x) {
    return (uint32_t)clamped((x - grid->left) / grid->size, 0, grid->columns - 1);
}

static uint32_t row_of(const Grid *grid, double y) {
    return (uint32_t)clamped((y - grid->top) / grid->size, 0, grid->rows - 1);
}

static Box box_of_cells(const Grid *grid, uint32_t column, uint32_t row, uint32_t columns,
                        uint32_t rows) {
    const double x = grid->left + column * grid->size;
    const double y = grid->top + row * grid->size;
    return (Box){x, y, x + columns * grid->size, y + rows * grid->size};
}

static Cell describe(const Grid *grid, uint32_t column, uint32_t row, uint32_t count) {
    return (Cell){.bounds = bounds_of(box_of_cells(grid, column, row, 1, 1)),
                  .own = count,
                  .total = count,
                  .column = (int32_t)column,
                  .row = (int32_t)row,
                  .is_leaf = true};
}

static void lay_out(Grid *grid, const aoe_index *index) {
    const Box world = box_of(index->options.world);
    grid->left = world.min_x;
    grid->top = world.min_y;
    grid->size = index->options.cell_size;
    for (;;) {
        const double columns = greater(1, ceil((world.max_x - world.min_x) / grid->size));
        const double rows = greater(1, ceil((world.max_y - world.min_y) / grid->size));
        if (columns * rows <= MAX_CELLS) {
            grid->columns = (uint32_t)columns;
            grid->rows = (uint32_t)rows;
            break;
        }
        grid->size *= 2;
    }
    grid->reach = box_union(box_of_cells(grid, 0, 0, grid->columns, grid->rows),
                            box_of(index->extent.centres));
}

static bool build(aoe_index *index) {
    Grid *grid = index->state;
    lay_out(grid, index);
    const uint32_t cells = grid->columns * grid->rows;
    if (!RESERVE(&index->memory, grid->starts, cells + 1) ||
        !RESERVE(&index->memory, grid->items, index->count))
        return false;

    memset(grid->starts, 0, cells * sizeof *grid->starts);
    uint32_t *cell_of = index->hits;
    for (aoe_id id = 0; id < index->slots; id++) {
        if (!build_goes_on(index, id))
            return false;
        const aoe_entity entity = index->entities[id];
        if (is_hole(entity))
            continue;
        const uint32_t column = column_of(grid, entity.x);
        const uint32_t row = row_of(grid, entity.y);
        cell_of[id] = row * grid->columns + column;
        const uint32_t count = ++grid->starts[cell_of[id]];
        if (index->tracer)
            trace_cell(index->tracer, EVENT_PLACE, id, describe(grid, column, row, count));
    }
    return aoe_sort_into_bins(index, cell_of, grid->starts, cells, grid->items);
}

static void query(aoe_index *index, Query *query) {
    const Grid *grid = index->state;
    /* An entity can reach into the cast from a cell outside it, by at most the largest radius. */
    const Box area = box_grown(query->shape.bounds, index->extent.max_radius);
    if (!boxes_overlap(area, grid->reach))
        return;
    const uint32_t first_column = column_of(grid, area.min_x);
    const uint32_t last_column = column_of(grid, area.max_x);
    const uint32_t last_row = row_of(grid, area.max_y);
    for (uint32_t row = row_of(grid, area.min_y); row <= last_row; row++) {
        for (uint32_t column = first_column; column <= last_column; column++) {
            const uint32_t *start = &grid->starts[row * grid->columns + column];
            const uint32_t count = start[1] - start[0];
            if (!query_visit(query))
                return;
            if (query->tracer)
                trace_cell(query->tracer, EVENT_ENTER, NO_ID, describe(grid, column, row, count));
            if (count > 0)
                aoe_test_items(query, grid->items + *start, count);
        }
    }
}

static void survey(const aoe_index *index, const Survey *survey) {
    const Grid *grid = index->state;
    uint32_t step = 1;
    while (step * grid->size < survey->min_size && step < MAX_CELLS)
        step *= 2;
    const aoe_bounds region = survey->region;
    for (uint32_t row = row_of(grid, region.min_y) / step * step; row <= row_of(grid, region.max_y);
         row += step) {
        for (uint32_t column = column_of(grid, region.min_x) / step * step;
             column <= column_of(grid, region.max_x); column += step) {
            const uint32_t *start = &grid->starts[row * grid->columns + column];
            Cell cell = describe(grid, column, row, start[1] - start[0]);
            cell.bounds = bounds_of(box_of_cells(grid, column, row, step, step));
            cell.is_leaf = step == 1;
            survey->report(survey->context, &cell);
        }
    }
}

const Detector aoe_grid_detector = {
    .info = {.name = "grid",
             .title = "Grid",
             .summary = "Tests the cells under the cast's bounding box.",
             .uses = USES_CELL_SIZE,
             .is_from_paper = true,
             .query_code = query_code,
             .build_code = build_code},
    .state_size = sizeof(Grid),
    .build = build,
    .query = query,
    .survey = survey,
};
