#include "core/structures/lattice.h"

/* A cell at an edge of the lattice answers for all beyond that edge. */
static ALWAYS_INLINE Box box_of_block(const Lattice *lattice, Block block) {
    const Vector corner = lattice->corner;
    const Box box = {corner.x + block.left * lattice->size, corner.y + block.top * lattice->size,
                     corner.x + (block.right + 1) * lattice->size,
                     corner.y + (block.bottom + 1) * lattice->size};
    const Box all = box_union(box, box_of(lattice->index->extent.centres));
    return (Box){block.left <= lattice->cells.left ? all.min_x : box.min_x,
                 block.top <= lattice->cells.top ? all.min_y : box.min_y,
                 block.right >= lattice->cells.right ? all.max_x : box.max_x,
                 block.bottom >= lattice->cells.bottom ? all.max_y : box.max_y};
}

static int32_t column_at(const Lattice *lattice, double x) {
    return (int32_t)clamped(floor((x - lattice->corner.x) / lattice->size), lattice->cells.left,
                            lattice->cells.right);
}

static int32_t row_at(const Lattice *lattice, double y) {
    return (int32_t)clamped(floor((y - lattice->corner.y) / lattice->size), lattice->cells.top,
                            lattice->cells.bottom);
}

static ALWAYS_INLINE bool can_improve(const Lattice *lattice, const Seek *seek, Block block) {
    return seek_wants(seek, seek_bound(seek, box_of_block(lattice, block), lattice->margin));
}

static void visit(const Lattice *lattice, Query *query, int32_t column, int32_t row) {
    const bool is_wanted = can_improve(lattice, query->seek, (Block){column, row, column, row});
    lattice->visit(lattice->index, query, column, row, is_wanted);
}

/* ---- The nearest. A ring is the border of a block, and may reach beyond the lattice ---- */

static void visit_ring(const Lattice *lattice, Query *query, Block ring) {
    const Block all = lattice->cells;
    const int32_t left = ring.left > all.left ? ring.left : all.left;
    const int32_t right = ring.right < all.right ? ring.right : all.right;
    const int32_t top = ring.top > all.top ? ring.top : all.top;
    const int32_t bottom = ring.bottom < all.bottom ? ring.bottom : all.bottom;
    for (int32_t column = left; column <= right; column++) {
        if (top == ring.top)
            visit(lattice, query, column, top);
        if (bottom == ring.bottom && ring.bottom > ring.top)
            visit(lattice, query, column, bottom);
    }
    for (int32_t row = top + (top == ring.top);
         (left == ring.left || right == ring.right) && row <= bottom - (bottom == ring.bottom);
         row++) {
        if (left == ring.left)
            visit(lattice, query, left, row);
        if (right == ring.right)
            visit(lattice, query, right, row);
    }
}

static bool can_improve_outside(const Lattice *lattice, const Seek *seek, Block ring) {
    const Block all = lattice->cells;
    const Block sides[] = {{all.left, all.top, ring.left - 1, all.bottom},
                           {ring.right + 1, all.top, all.right, all.bottom},
                           {all.left, all.top, all.right, ring.top - 1},
                           {all.left, ring.bottom + 1, all.right, all.bottom}};
    for (const Block *side = sides; side < sides + 4; side++)
        if (side->left <= side->right && side->top <= side->bottom &&
            can_improve(lattice, seek, *side))
            return true;
    return false;
}

static bool widen_rings(const Lattice *lattice, Query *query, Block *done) {
    const int32_t column = column_at(lattice, query->seek->from.x);
    const int32_t row = row_at(lattice, query->seek->from.y);
    Block ring = {column, row, column, row};
    while (query->visited <= lattice->max_visits) {
        visit_ring(lattice, query, ring);
        if (query->is_stopped || !can_improve_outside(lattice, query->seek, ring))
            return true;
        *done = ring;
        ring = (Block){ring.left - 1, ring.top - 1, ring.right + 1, ring.bottom + 1};
    }
    return false;
}

/* ---- A ray. It crosses the lattice strip by strip: by columns if it runs more across than down
 * ---- */

static bool is_by_columns(const Seek *seek) {
    return fabs(seek->direction.x) >= fabs(seek->direction.y);
}

static Block block_of_strips(const Lattice *lattice, const Seek *seek, int32_t first,
                             int32_t last) {
    const Block all = lattice->cells;
    return is_by_columns(seek) ? (Block){first, all.top, last, all.bottom}
                               : (Block){all.left, first, all.right, last};
}

/* Visits the cells of the strip that the ray passes near. */
static void visit_strip(const Lattice *lattice, Query *query, int32_t strip) {
    const Seek *seek = query->seek;
    const bool is_column = is_by_columns(seek);
    const double margin = lattice->margin + ROUNDING_SLACK;
    const Box box =
        box_grown(box_of_block(lattice, block_of_strips(lattice, seek, strip, strip)), margin);
    double first = 0;
    double last = 1;
    if (is_column)
        clip_shares(box.min_x - seek->from.x, box.max_x - seek->from.x, seek->direction.x,
                    seek->per_direction.x, &first, &last);
    else
        clip_shares(box.min_y - seek->from.y, box.max_y - seek->from.y, seek->direction.y,
                    seek->per_direction.y, &first, &last);
    const Box near =
        box_grown(box_between(seek_entry(seek, first), seek_entry(seek, last)), margin);
    const int32_t low = is_column ? row_at(lattice, near.min_y) : column_at(lattice, near.min_x);
    const int32_t high = is_column ? row_at(lattice, near.max_y) : column_at(lattice, near.max_x);
    const bool goes_up = (is_column ? seek->direction.y : seek->direction.x) >= 0;
    for (int32_t step = 0; step <= high - low; step++) {
        const int32_t cell = goes_up ? low + step : high - step;
        visit(lattice, query, is_column ? strip : cell, is_column ? cell : strip);
    }
}

static bool walk_along_ray(const Lattice *lattice, Query *query) {
    const Seek *seek = query->seek;
    const bool is_column = is_by_columns(seek);
    const int32_t first = is_column ? lattice->cells.left : lattice->cells.top;
    const int32_t last = is_column ? lattice->cells.right : lattice->cells.bottom;
    const int32_t step = (is_column ? seek->direction.x : seek->direction.y) >= 0 ? 1 : -1;
    const double behind = step * (lattice->margin + ROUNDING_SLACK);
    int32_t strip = is_column ? column_at(lattice, seek->from.x - behind)
                              : row_at(lattice, seek->from.y - behind);
    for (; strip >= first && strip <= last && !query->is_stopped; strip += step) {
        const Block ahead =
            block_of_strips(lattice, seek, step > 0 ? strip : first, step > 0 ? last : strip);
        if (!can_improve(lattice, seek, ahead))
            break;
        if (query->visited > lattice->max_visits)
            return false;
        visit_strip(lattice, query, strip);
    }
    return true;
}

bool aoe_lattice_seek(const Lattice *lattice, Query *query, Block *done) {
    *done = (Block){.right = -1};
    return query->seek->is_ray ? walk_along_ray(lattice, query) : widen_rings(lattice, query, done);
}
