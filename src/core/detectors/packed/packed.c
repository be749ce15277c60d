#include "core/detectors/packed/packed.h"

static const CodeLine query_code[] = {
    {"for each row under the cast:", 0},
    {"  trim it to the shape", ON(EVENT_ENTER) | ON(EVENT_SKIP)},
    {"  accept what is well inside", ON(EVENT_ACCEPT)},
    {"  test the rest, 8 at a time", ON_TEST},
    {"return the hits", ON_RETURN},
    {NULL, 0},
};

static const CodeLine build_code[] = {
    {"sort the entities into rows", 0},
    {"sort each row into cells", 0},
    {"copy x, y, id to plain arrays", ON(EVENT_PLACE)},
    {NULL, 0},
};

static void survey_grid(const Grid *grid, const Survey *survey) {
    const uint32_t row_step =
        (uint32_t)clamped(ceil(2.0 * survey->min_size * grid->down.per_unit), 1, grid->rows);
    /* Narrow cells are drawn in groups, so that the rows stand out. */
    const uint32_t column_step =
        (uint32_t)clamped(ceil(4.0 * survey->min_size * grid->across.per_unit), 1, grid->columns);
    const aoe_bounds region = survey->region;
    for (uint32_t row = row_of(grid, region.min_y) / row_step * row_step;
         row <= row_of(grid, region.max_y); row += row_step) {
        for (uint32_t column = column_of(grid, region.min_x) / column_step * column_step;
             column <= column_of(grid, region.max_x); column += column_step) {
            Box box = box_of_cells(grid, row, column, column + column_step);
            box.max_x = lesser(box.max_x, grid->box.max_x);
            box.max_y = lesser(box.min_y + row_step * grid->row_height, grid->box.max_y);
            survey->report(survey->context, &(Cell){.bounds = bounds_of(box), .is_leaf = true});
        }
    }
}

static void survey(const aoe_index *index, const Survey *survey) {
    const Packed *packed = index->state;
    for (uint32_t i = 0; i < packed->grid_count; i++)
        if (survey_wants(survey, box_grown(packed->grids[i].box, ROUNDING_SLACK)))
            survey_grid(&packed->grids[i], survey);
}

/* ---- For pictures: the cells are the rows of the outer grids, in the order of memory ---- */

static uint32_t cell_count(const aoe_index *index) {
    const Packed *packed = index->state;
    uint32_t rows = 0;
    for (uint32_t i = 0; i < packed->class_count; i++)
        rows += packed->grids[i].rows;
    return rows;
}

static Cell describe(const aoe_index *index, uint32_t row) {
    const Packed *packed = index->state;
    const Grid *grid = packed->grids;
    for (; row >= grid->rows; grid++)
        row -= grid->rows;
    const uint32_t *starts = packed->starts + grid->starts + row * grid->columns;
    const uint32_t count = starts[grid->columns] - starts[0];
    return (Cell){.bounds = bounds_of(box_of_cells(grid, row, 0, grid->columns)),
                  .own = count,
                  .total = count,
                  .first = starts[0],
                  .row = (int32_t)row};
}

static aoe_id member(const aoe_index *index, uint32_t row, uint32_t position) {
    const Packed *packed = index->state;
    return packed->columns.id[describe(index, row).first + position];
}

uint32_t aoe_packed_row_at(const aoe_index *index, uint32_t position) {
    uint32_t low = 0;
    uint32_t high = cell_count(index) - 1;
    while (low < high) {
        const uint32_t middle = high - (high - low) / 2;
        if (describe(index, middle).first <= position)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static uint32_t locate(const aoe_index *index, aoe_id id, aoe_point point) {
    const Packed *packed = index->state;
    uint32_t rows_before = 0;
    for (uint32_t i = 0; i < packed->class_count; i++) {
        const Grid *grid = &packed->grids[i];
        if (id == NO_ID || index->entities[id].radius <= grid->max_radius)
            return rows_before + row_of(grid, point.y);
        rows_before += grid->rows;
    }
    return NO_CELL;
}

const Detector aoe_packed_detector = {
    .info = {.name = "packed",
             .title = "Packed",
             .summary = "A grid laid out for the cache, tested 8 at a time.",
             .cell_word = "run of cells",
             .form = FORM_ROWS,
             .code = {[OPERATION_QUERY] = query_code, [OPERATION_BUILD] = build_code}},
    .state_size = sizeof(Packed),
    .build = aoe_packed_build,
    .query = aoe_packed_query,
    .cell_count = cell_count,
    .describe = describe,
    .member = member,
    .locate = locate,
    .survey = survey,
    .pairs = aoe_packed_pairs,
};
