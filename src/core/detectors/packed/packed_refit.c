/* Following a move of everyone without sorting again.
 *
 * Each entity keeps its place in the arrays, and only its position is copied. So it may now lie
 * outside its cell, by at most the grid's drift, and every search is that much wider. The few that
 * jump far become newcomers, so that they do not widen the search for all.
 *
 * The wider searches waste time. Once the waste adds up to what a sort costs, the arrays are sorted
 * afresh. Costs here are in units of sorting one entity. */
#include "core/detectors/packed/packed.h"

enum {
    LEAST_TO_REFIT = 4096,   /* fewer are sorted in a few microseconds */
    MOST_TO_REFIT = 2000000, /* for more, reading by id is as slow as sorting */
    SAMPLE = 32,
    JUMPERS_IN_SAMPLE = 2, /* with more, the step that they take counts as the usual one */
};

#define COST_OF_A_TEST 0.125
#define COST_OF_A_NEWCOMER 3.0 /* to put one into its band */

/* These are in spacings. A spacing is the mean distance between neighbouring entities. */
#define SMALL_STEP 0.3 /* never a jump */
#define MAX_DRIFT 12.0 /* however few the casts have been, since many may come */
#define USUAL_CAST 6.0 /* the side of the square that a cast reads when there is no drift */

typedef struct {
    float usual_step; /* along either axis. Few entities take a longer one */
    double spacing;   /* where the entities are, which in a crowd is less than over the world */
} Forecast;

/* The entities for each unit of area, in the smallest cell round this one. */
static double density_at(const Packed *packed, const Grid *grid, aoe_entity entity) {
    const uint32_t cell = cell_of(grid, entity);
    const Span span = span_of_cell(packed, grid, cell);
    const Grid *inner = grid_in_cell(packed, grid, cell);
    if (inner)
        return density_at(packed, inner, entity);
    return (span.to - span.from + 1) / (grid->column_width * grid->row_height);
}

static Forecast forecast_from_sample(const aoe_index *index) {
    const Packed *packed = index->state;
    const Columns *columns = &packed->columns;
    const Grid *grid = packed->grids;
    float longest[JUMPERS_IN_SAMPLE + 1] = {0}; /* in falling order */
    double density = 0;
    for (uint64_t i = 0; i < SAMPLE; i++) {
        const uint32_t at = (uint32_t)((2 * i + 1) * sorted_length(packed) / SAMPLE / 2);
        while (at >= grid->first + grid->count)
            grid++;
        const aoe_entity old = {columns->x[at], columns->y[at], 0};
        if (columns->id[at] == NO_ID)
            continue;
        const aoe_entity now = index->entities[columns->id[at]];
        float step =
            fits(grid, now.radius) ? higher(fabsf(now.x - old.x), fabsf(now.y - old.y)) : FAR_AWAY;
        for (uint32_t rank = 0; rank <= JUMPERS_IN_SAMPLE; rank++) {
            const float shorter = lower(step, longest[rank]);
            longest[rank] = higher(step, longest[rank]);
            step = shorter;
        }
        density += density_at(packed, grid, old) / SAMPLE;
    }
    return (Forecast){longest[JUMPERS_IN_SAMPLE], density > 0 ? 1 / sqrt(density) : 0};
}

static uint32_t count_newcomers(const Newcomers *newcomers) {
    uint32_t count = 0;
    for (uint32_t band = 0; band < newcomers->band_count; band++)
        count += newcomers->bands[band].count;
    return count;
}

/* What a cast loses to a drift of so many spacings, and to the two bands that it scans. */
static double waste_of_a_cast(const Packed *packed, double drift, uint32_t newcomer_count) {
    const double side = USUAL_CAST + 2 * drift;
    const double in_bands = 2.0 * newcomer_count / packed->grids[0].rows;
    return COST_OF_A_TEST * (1 + side * side - USUAL_CAST * USUAL_CAST + in_bands);
}

/* Books what the next frame will waste, if it has as many casts as the last. False if sorting is
 * the cheaper way. */
static bool pays_to_refit(aoe_index *index, Forecast forecast) {
    Packed *packed = index->state;
    const double drift = packed->grids[0].drift + forecast.usual_step;
    if (drift >= MAX_DRIFT * forecast.spacing)
        return false;
    const uint32_t newcomer_count = count_newcomers(&packed->newcomers);
    index->waste_of_a_cast = waste_of_a_cast(packed, drift / forecast.spacing, newcomer_count);
    packed->waste += (double)index->casts * index->waste_of_a_cast;
    packed->waste += COST_OF_A_NEWCOMER * newcomer_count;
    return packed->waste < index->count;
}

/* False once there are too many gaps. */
static bool refresh_class(aoe_index *index, const Grid *grid, Refresh *refresh) {
    const Packed *packed = index->state;
    const uint32_t end = grid->first + grid->count;
    const uint32_t rest = end - grid->count % LANES;
    refresh->min_radius = grid->min_radius;
    refresh->max_radius = grid->max_radius;
    for (uint32_t from = grid->first; from < rest; from += WORK_A_WATCH) {
        packed->kernels->refresh(&packed->columns, (Span){from, end_of_batch(from, rest)}, refresh);
        if (!has_room_for_gaps(index, packed->gap_count + refresh->jumper_count))
            return false;
    }
    aoe_portable_kernels->refresh(&packed->columns, (Span){rest, end}, refresh);
    return true;
}

/* Empties the bands into `ids`, and returns the count. */
static uint32_t take_newcomers(Newcomers *newcomers, aoe_id *ids) {
    uint32_t count = 0;
    for (uint32_t band = 0; band < newcomers->band_count; band++) {
        const Span span = span_of_band(newcomers, band);
        for (uint32_t at = span.from; at < span.to; at++)
            ids[count++] = newcomers->columns.id[at];
        newcomers->bands[band].count = 0;
    }
    newcomers->max_radius = 0;
    return count;
}

bool aoe_packed_refit(aoe_index *index) {
    Packed *packed = index->state;
    if (index->count < LEAST_TO_REFIT || index->count > MOST_TO_REFIT || packed->class_count == 0)
        return false;
    const Forecast forecast = forecast_from_sample(index);
    if (!pays_to_refit(index, forecast) || !build_goes_on_with(index, index->count))
        return false;
    Refresh refresh = {.entities = index->entities,
                       .step_limit =
                           higher(2 * forecast.usual_step, (float)(SMALL_STEP * forecast.spacing)),
                       .jumpers = index->hits};
    for (uint32_t size = 0; size < packed->class_count; size++)
        if (!refresh_class(index, &packed->grids[size], &refresh))
            return false;
    packed->gap_count += refresh.jumper_count;
    const double step = refresh.longest_step * (1 + (double)FLOAT_ERROR);
    for (Grid *grid = packed->grids; grid < packed->grids + packed->grid_count; grid++) {
        grid->drift += step;
        grid->slack += step;
    }
    const uint32_t count = refresh.jumper_count +
                           take_newcomers(&packed->newcomers, index->hits + refresh.jumper_count);
    for (uint32_t i = 0; i < count; i++)
        if (!aoe_packed_insert(index, index->hits[i]))
            return false;
    return true;
}
