/* The packed grid in pictures. Its cells are the rows of the outer grids, and then the bands of
 * newcomers. */
#include "core/detectors/packed/packed.h"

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

void aoe_packed_survey(const aoe_index *index, const Survey *survey) {
    const Packed *packed = index->state;
    for (uint32_t i = 0; i < packed->grid_count; i++)
        if (survey_wants(survey, box_grown(packed->grids[i].box, ROUNDING_SLACK)))
            survey_grid(&packed->grids[i], survey);
}

static uint32_t row_count(const Packed *packed) {
    uint32_t rows = 0;
    for (uint32_t i = 0; i < packed->class_count; i++)
        rows += packed->grids[i].rows;
    return rows;
}

void aoe_packed_trace_band(const aoe_index *index, EventKind kind, aoe_id id, uint32_t band) {
    if (index->tracer)
        aoe_report(index, kind, id, row_count(index->state) + band);
}

uint32_t aoe_packed_cell_count(const aoe_index *index) {
    const Packed *packed = index->state;
    return row_count(packed) + packed->newcomers.band_count;
}

static Cell describe_band(const Packed *packed, uint32_t number) {
    const Slice band = packed->newcomers.bands[number];
    const Box box = packed->class_count > 0
                        ? box_of_cells(packed->grids, number, 0, packed->grids->columns)
                        : (Box){0};
    return (Cell){.bounds = bounds_of(box),
                  .own = band.count,
                  .first = band.start,
                  .row = (int32_t)number,
                  .is_aside = true};
}

Cell aoe_packed_describe(const aoe_index *index, uint32_t row) {
    const Packed *packed = index->state;
    if (row >= row_count(packed))
        return describe_band(packed, row - row_count(packed));
    const Grid *grid = packed->grids;
    for (; row >= grid->rows; grid++)
        row -= grid->rows;
    const uint32_t *starts = packed->starts + grid->starts + row * grid->columns;
    return (Cell){.bounds = bounds_of(box_of_cells(grid, row, 0, grid->columns)),
                  .own = starts[grid->columns] - starts[0],
                  .first = starts[0],
                  .row = (int32_t)row};
}

aoe_id aoe_packed_member(const aoe_index *index, uint32_t row, uint32_t position) {
    const Packed *packed = index->state;
    const Cell cell = aoe_packed_describe(index, row);
    return (cell.is_aside ? packed->newcomers.columns : packed->columns).id[cell.first + position];
}

static uint32_t row_at(const aoe_index *index, uint32_t position) {
    uint32_t low = 0;
    uint32_t high = row_count(index->state) - 1;
    while (low < high) {
        const uint32_t middle = high - (high - low) / 2;
        if (aoe_packed_describe(index, middle).first <= position)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

void aoe_packed_trace(const aoe_index *index, EventKind kind, Box box, Span span, bool is_covered) {
    const uint32_t count = span.to - span.from;
    trace_cell(index->tracer, kind, NO_ID,
               (Cell){.bounds = bounds_of(box),
                      .number = row_at(index, span.from),
                      .first = span.from,
                      .own = count,
                      .total = count,
                      .is_leaf = true,
                      .is_covered = is_covered});
}

uint32_t aoe_packed_locate(const aoe_index *index, aoe_id id, aoe_point point) {
    const Packed *packed = index->state;
    if (id == NO_ID)
        return packed->class_count > 0 ? row_of(packed->grids, point.y) : NO_CELL;
    uint64_t work = 0;
    const uint32_t at = aoe_packed_find(index, id, &work);
    if (at != NO_PLACE)
        return row_at(index, at);
    const Newcomers *newcomers = &packed->newcomers;
    return newcomers->band_count > 0 ? row_count(packed) + band_of(newcomers, point.y) : NO_CELL;
}
