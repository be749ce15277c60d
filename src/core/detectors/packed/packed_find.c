/* Finding where an entity is stored, from its position. */
#include "core/detectors/packed/packed.h"

static uint32_t find_in_span(const aoe_id *ids, Span span, aoe_id id, uint64_t *work) {
    uint32_t at = span.from;
    while (at < span.to && ids[at] != id)
        at++;
    *work += at - span.from;
    return at < span.to ? at : NO_PLACE;
}

/* An entity is stored in a cell within the drift of where it now is. */
static uint32_t find_in_grid(const Packed *packed, const Grid *grid, Item item, uint64_t *work) {
    const Box area = box_around(item.entity.x, item.entity.y, grid->drift);
    const uint32_t first_column = column_of(grid, area.min_x);
    const uint32_t last_column = column_of(grid, area.max_x);
    for (uint32_t row = row_of(grid, area.min_y); row <= row_of(grid, area.max_y); row++) {
        for (uint32_t column = first_column; column <= last_column; column++) {
            const uint32_t cell = row * grid->columns + column;
            const Grid *inner = grid_in_cell(packed, grid, cell);
            const Span span = span_of_cell(packed, grid, cell);
            const uint32_t at = inner ? find_in_grid(packed, inner, item, work)
                                      : find_in_span(packed->columns.id, span, item.id, work);
            if (at != NO_PLACE)
                return at;
        }
    }
    return NO_PLACE;
}

uint32_t aoe_packed_find(const aoe_index *index, aoe_id id, uint64_t *work) {
    const Packed *packed = index->state;
    for (const Grid *grid = packed->grids; grid < packed->grids + packed->class_count; grid++)
        if (fits(grid, index->entities[id].radius))
            return find_in_grid(packed, grid, item_of(index, id), work);
    return NO_PLACE;
}

uint32_t aoe_packed_find_newcomer(const aoe_index *index, aoe_id id, uint64_t *work) {
    const Newcomers *newcomers = &((const Packed *)index->state)->newcomers;
    const Span span = span_of_band(newcomers, band_of(newcomers, index->entities[id].y));
    return find_in_span(newcomers->columns.id, span, id, work);
}
