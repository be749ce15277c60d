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

const Detector aoe_packed_detector = {
    .info = {.name = "packed",
             .title = "Packed",
             .summary = "A grid laid out for the cache, tested 8 at a time.",
             .cell_word = "run of cells",
             .query_code = query_code,
             .build_code = build_code},
    .state_size = sizeof(Packed),
    .build = aoe_packed_build,
    .query = aoe_packed_query,
    .survey = survey,
    .pairs = aoe_packed_pairs,
};
