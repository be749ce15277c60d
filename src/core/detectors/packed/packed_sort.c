/* Sorting a grid's entities into its cells, by counting.
 *
 * Writing to all cells at random is quick only while they fit the cache. So a large grid is first
 * dealt into a few bands of rows, and then each band is sorted on its own. */
#include "core/detectors/packed/packed.h"

enum { BAND_SIZE = 8192, MAX_BANDS = 128, FITS_CACHE = 131072, WRITE_AHEAD = 32 };

/* Where entities come from. Each use is inlined, so that these choices cost nothing. */
typedef struct {
    const aoe_entity *entities; /* by id */
    const aoe_id *ids;          /* NULL for 0, 1, 2 and so on */
    uint32_t *cells;            /* room to remember each one's cell, or NULL to work it out twice */
} Source;

static inline aoe_id id_at(Source from, size_t i) {
    return from.ids ? from.ids[i] : (aoe_id)i;
}

static inline aoe_entity entity_at(Source from, size_t i) {
    return from.entities[from.ids ? from.ids[i] : i];
}

static ALWAYS_INLINE void sort_at_once(Grid grid, Source from, uint32_t *starts, Columns to) {
    uint32_t *ends = starts + 1;
    memset(ends, 0, grid.rows * grid.columns * sizeof *ends);
    for (size_t i = 0; from.cells && i < grid.count; i++)
        from.cells[i] = cell_of(&grid, entity_at(from, i));
    for (size_t i = 0; i < grid.count; i++)
        ends[from.cells ? from.cells[i] : cell_of(&grid, entity_at(from, i))]++;
    counts_to_starts(ends, grid.rows * grid.columns, grid.first);
    for (size_t i = 0; i < grid.count; i++)
        store(to, ends[from.cells ? from.cells[i] : cell_of(&grid, entity_at(from, i))]++,
              entity_at(from, i), id_at(from, i));
}

/* A band passes through the scratch, which takes five words an entity. */
WIDE static void sort_band(Grid grid, uint32_t *scratch, size_t count, uint32_t *starts,
                           uint32_t first, uint32_t end, Columns to) {
    const uint32_t from = starts[first];
    uint32_t *restrict places = scratch;
    const Columns copy = {
        memcpy(scratch + count, to.x + from, count * sizeof *to.x),
        memcpy(scratch + 2 * count, to.y + from, count * sizeof *to.y),
        memcpy(scratch + 3 * count, to.id + from, count * sizeof *to.id),
        to.radius ? memcpy(scratch + 4 * count, to.radius + from, count * sizeof *to.radius) : NULL,
        NULL};
    for (size_t i = 0; i < count; i++)
        places[i] = cell_of(&grid, (aoe_entity){copy.x[i], copy.y[i], 0});
    uint32_t *ends = starts + 1;
    memset(ends + first, 0, (end - first) * sizeof *ends);
    for (size_t i = 0; i < count; i++)
        ends[places[i]]++;
    counts_to_starts(ends + first, end - first, from);
    for (size_t i = 0; i < count; i++)
        store(to, ends[places[i]]++,
              (aoe_entity){copy.x[i], copy.y[i], to.radius ? copy.radius[i] : 0}, copy.id[i]);
}

/* Does nothing, and says so, if a band would be too large for the scratch. */
static ALWAYS_INLINE bool sort_by_bands(const aoe_index *index, Grid grid, Source from,
                                        uint32_t *starts, Columns to) {
    uint32_t shift = 0; /* from a row to its band */
    while ((grid.rows - 1) >> shift >= MAX_BANDS ||
           ((uint64_t)grid.count << shift) / grid.rows < BAND_SIZE / 2)
        shift++;
    uint32_t ends[MAX_BANDS] = {0};
    for (uint32_t i = 0; i < grid.count; i++)
        ends[row_of(&grid, entity_at(from, i).y) >> shift]++;
    for (uint32_t band = 0; band < MAX_BANDS; band++)
        if (ends[band] > index->slots / 5)
            return false;
    counts_to_starts(ends, MAX_BANDS, grid.first);
    const uint32_t last = grid.first + grid.count - 1;
    for (uint32_t i = 0; i < grid.count; i++) {
        const uint32_t at = ends[row_of(&grid, entity_at(from, i).y) >> shift]++;
        store(to, at, entity_at(from, i), id_at(from, i));
        if (at % 16 == 0)
            prefetch(&to, at + WRITE_AHEAD < last ? at + WRITE_AHEAD : last);
    }
    for (uint32_t band = 0; band << shift < grid.rows; band++) {
        const uint32_t first = (band << shift) * grid.columns;
        const uint32_t end =
            ((band + 1) << shift < grid.rows ? (band + 1) << shift : grid.rows) * grid.columns;
        sort_band(grid, index->hits, ends[band] - starts[first], starts, first, end, to);
    }
    return true;
}

static ALWAYS_INLINE void sort_grid(const aoe_index *index, const Grid *grid, Source from) {
    const Packed *packed = index->state;
    Columns to = packed->columns;
    if (grid->min_radius == grid->max_radius)
        to.radius = NULL;
    uint32_t *starts = packed->starts + grid->starts;
    starts[0] = grid->first;
    if (grid->count <= FITS_CACHE || !sort_by_bands(index, *grid, from, starts, to))
        sort_at_once(*grid, from, starts, to);
}

WIDE static void sort_all(aoe_index *index, const Grid *grid) {
    sort_grid(index, grid, (Source){index->entities, NULL, index->hits});
}

void aoe_packed_sort(aoe_index *index, const Grid *grid, bool has_all_ids) {
    if (has_all_ids) {
        sort_all(index, grid);
        return;
    }
    memcpy(index->hits, ((const Packed *)index->state)->columns.id + grid->first,
           grid->count * sizeof *index->hits);
    sort_grid(index, grid, (Source){index->entities, index->hits, NULL});
}
