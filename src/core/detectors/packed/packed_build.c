/* Choosing the grids: their proportions, the classes of size, and the crowded cells. */
#include "core/detectors/packed/packed.h"

enum { CLASSES = 4, MAX_NESTING = 3, ENTITIES_A_CELL = 8, LEAST_IN_A_ROW = 16 };

#define ROW_HEIGHT 5.0 /* in mean distances between entities */

static Grid grid_over(Extent extent, uint32_t first, uint32_t count, uint32_t depth) {
    const Box box = box_of(extent.centres);
    const double width = greater(box.max_x - box.min_x, 1e-20);
    const double height = greater(box.max_y - box.min_y, 1e-20);
    const double rows = clamped(round(sqrt(count * height / width) / ROW_HEIGHT), 1,
                                greater(1, floor((double)count / LEAST_IN_A_ROW)));
    const double columns =
        greater(1, floor(count / rows / (depth < 2 ? ENTITIES_A_CELL : 4 * ENTITIES_A_CELL)));
    return (Grid){box,
                  {extent.centres.min_x, (float)(columns / width), (float)columns - 1},
                  {extent.centres.min_y, (float)(rows / height), (float)rows - 1},
                  width / columns,
                  height / rows,
                  sqrt(width * height / count / PI),
                  0,
                  ROUNDING_SLACK + FLOAT_ERROR * box_longer_side(box),
                  (uint32_t)columns,
                  (uint32_t)rows,
                  .first = first,
                  .count = count,
                  .depth = depth,
                  .min_radius = extent.min_radius,
                  .max_radius = extent.max_radius};
}

static void trace_places(const aoe_index *index) {
    for (uint32_t row = 0; row < aoe_cell_count(index); row++)
        for (uint32_t i = 0; i < aoe_cell(index, row).own; i++)
            trace(index, EVENT_PLACE, aoe_cell_member(index, row, i), row);
}

static bool fill_grid(aoe_index *index, uint32_t which, bool has_all_ids) {
    Packed *packed = index->state;
    packed->grids[which].starts = packed->start_count;
    const Grid grid = packed->grids[which];
    packed->start_count += grid.rows * grid.columns + 1;
    if (!build_goes_on_with(index, grid.count) ||
        !RESERVE(&index->memory, packed->starts, packed->start_count))
        return false;
    aoe_packed_sort(index, &grid, has_all_ids);
    return true;
}

static bool add_grid(aoe_index *index, Grid grid) {
    Packed *packed = index->state;
    if (!RESERVE(&index->memory, packed->grids, packed->grid_count + 1))
        return false;
    packed->grids[packed->grid_count++] = grid;
    return true;
}

/* An inner grid only reorders its cell, so the outer grid's spans stay right. */
static bool add_inner_grids(aoe_index *index, uint32_t which) {
    Packed *packed = index->state;
    const Grid outer = packed->grids[which];
    const uint32_t *starts = packed->starts + outer.starts;
    packed->grids[which].first_inner = packed->grid_count;
    uint32_t fullest = 0;
    for (uint32_t cell = 0; cell < outer.rows * outer.columns; cell++)
        fullest =
            starts[cell + 1] - starts[cell] > fullest ? starts[cell + 1] - starts[cell] : fullest;
    for (uint32_t cell = 0;
         fullest > CROWDED && outer.depth < MAX_NESTING && cell < outer.rows * outer.columns;
         cell++) {
        if (starts[cell + 1] - starts[cell] <= CROWDED)
            continue;
        Box box = box_around(packed->columns.x[starts[cell]], packed->columns.y[starts[cell]], 0);
        for (uint32_t at = starts[cell]; at < starts[cell + 1]; at++)
            box = box_with(box, (Vector){packed->columns.x[at], packed->columns.y[at]});
        if (box_longer_side(box) == 0)
            continue;
        Grid inner = grid_over((Extent){bounds_of(box), outer.min_radius, outer.max_radius},
                               starts[cell], starts[cell + 1] - starts[cell], outer.depth + 1);
        inner.cell = cell;
        if (!add_grid(index, inner))
            return false;
        packed->grids[which].inner_count++;
    }
    return true;
}

/* The classes are wide, because a cast pays more for a further grid than for a wider search. */
static uint32_t class_of(float radius, float small) {
    return 0U + (radius > small) + (radius > 8 * small) + (radius > 64 * small);
}

static bool add_class_grids(aoe_index *index, float small) {
    Packed *packed = index->state;
    uint32_t ends[CLASSES] = {0};
    Extent extents[CLASSES];
    for (aoe_id id = 0; id < index->slots; id++) {
        const aoe_entity entity = index->entities[id];
        const uint32_t size = class_of(entity.radius, small);
        if (is_hole(entity))
            continue;
        if (ends[size]++ == 0)
            extents[size] = extent_of(entity);
        extents[size] = extent_union(extents[size], extent_of(entity));
    }
    for (uint32_t size = 0, first = 0; size < CLASSES; first += ends[size++])
        if (ends[size] && !add_grid(index, grid_over(extents[size], first, ends[size], 0)))
            return false;
    counts_to_starts(ends, CLASSES, 0);
    for (aoe_id id = 0; id < index->slots; id++)
        if (!is_hole(index->entities[id]))
            packed->columns.id[ends[class_of(index->entities[id].radius, small)]++] = id;
    return true;
}

/* The radius up to which an entity is small: four times a typical one's, by the median of a sample.
 */
static float small_radius(const aoe_index *index) {
    enum { SAMPLE = 15 };
    Item radii[SAMPLE]; /* each in the place of an x */
    for (uint32_t i = 0; i < SAMPLE; i++)
        radii[i] = (Item){{.x = index->entities[(uint64_t)i * index->slots / SAMPLE].radius}, i};
    aoe_select(radii, SAMPLE, SAMPLE / 2, BY_X);
    return (float)greater(4.0 * radii[SAMPLE / 2].entity.x, index->extent.max_radius / 256.0);
}

bool aoe_packed_build(aoe_index *index) {
    Packed *packed = index->state;
    if (!packed->kernels)
        packed->kernels = aoe_best_kernels();
    packed->class_count = packed->grid_count = packed->start_count = 0;
    packed->gap_count = 0;
    packed->waste = 0;
    packed->newcomers.band_count = 0;
    if (index->count == 0)
        return true;
    const bool has_radii = index->extent.min_radius != index->extent.max_radius;
    const float small = has_radii ? small_radius(index) : index->extent.max_radius;
    const bool is_one_class = index->extent.max_radius <= small && index->count == index->slots;
    if (!reserve_columns(&index->memory, &packed->columns, index->count + LANES, has_radii) ||
        !(is_one_class ? add_grid(index, grid_over(index->extent, 0, index->count, 0))
                       : add_class_grids(index, small)))
        return false;
    Columns in_use = packed->columns;
    in_use.radius = has_radii ? in_use.radius : NULL;
    fill_with_gaps(in_use, index->count, index->count + LANES);
    packed->class_count = packed->grid_count;
    for (uint32_t which = 0; which < packed->grid_count; which++)
        if (!fill_grid(index, which, is_one_class && which == 0) || !add_inner_grids(index, which))
            return false;
    if (index->tracer)
        trace_places(index);
    return true;
}
