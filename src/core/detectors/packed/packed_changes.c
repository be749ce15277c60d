/* Following one insert or removal without sorting again. */
#include "core/detectors/packed/packed.h"

enum { LEAST_ROOM = 16 };

/* A cast scans a whole band, so the longest is where scanning costs as much as sorting sooner
 * would. */
static bool is_band_full(const aoe_index *index, Slice band) {
    return band.count > FREE_CHANGES + 8 * sqrt(index->count);
}

/* The bands are the rows of the first grid. */
static bool open_bands(aoe_index *index) {
    Packed *packed = index->state;
    Newcomers *newcomers = &packed->newcomers;
    const uint32_t count = packed->class_count > 0 ? packed->grids[0].rows : 1;
    if (!RESERVE(&index->memory, newcomers->bands, count))
        return false;
    memset(newcomers->bands, 0, count * sizeof *newcomers->bands);
    newcomers->down = packed->class_count > 0 ? packed->grids[0].down : (Axis){0};
    newcomers->band_count = count;
    newcomers->used = 0;
    newcomers->max_radius = 0;
    return true;
}

static void copy_place(const Columns *columns, uint32_t to, uint32_t from) {
    store(*columns, to, (aoe_entity){columns->x[from], columns->y[from], columns->radius[from]},
          columns->id[from]);
    columns->teams[to] = columns->teams[from];
}

/* False past their limit. The last step of growth goes straight to it, so as not to overshoot. */
static bool reserve_newcomers(aoe_index *index, Columns *columns, uint32_t end) {
    Memory *memory = &index->memory;
    const uint32_t limit = (uint32_t)greater(4 * FREE_CHANGES, 0.25 * index->count);
    const uint32_t length = end > limit / 3 ? limit : end;
    return end <= limit && reserve_columns(memory, columns, length, true) &&
           RESERVE(memory, columns->teams, length);
}

/* A band that moves leaves its old room unused. So it starts with enough for its share of the
 * newcomers that come before the gaps cause a sort. */
static uint32_t first_room(const aoe_index *index, const Newcomers *newcomers) {
    return (uint32_t)greater(LEAST_ROOM, 0.15 * index->count / newcomers->band_count);
}

/* A full band moves to the end of the columns, with twice the room. */
static bool enlarge(aoe_index *index, Newcomers *newcomers, Slice *band) {
    Columns *columns = &newcomers->columns;
    const uint32_t room = band->room > 0 ? 2 * band->room : first_room(index, newcomers);
    const uint32_t end = newcomers->used + room + LANES;
    if (!reserve_newcomers(index, columns, end))
        return false;
    fill_with_gaps(*columns, newcomers->used, end);
    memset(columns->teams + newcomers->used, 0, (room + LANES) * sizeof *columns->teams);
    for (uint32_t i = 0; i < band->count; i++)
        copy_place(columns, newcomers->used + i, band->start + i);
    band->start = newcomers->used;
    band->room = room;
    newcomers->used += room;
    return true;
}

bool aoe_packed_insert(aoe_index *index, aoe_id id) {
    Packed *packed = index->state;
    Newcomers *newcomers = &packed->newcomers;
    const aoe_entity entity = index->entities[id];
    if (newcomers->band_count == 0 && !open_bands(index))
        return false;
    const uint32_t number = band_of(newcomers, entity.y);
    Slice *band = &newcomers->bands[number];
    if (band->count == band->room &&
        (is_band_full(index, *band) || !enlarge(index, newcomers, band)))
        return false;
    const uint32_t at = band->start + band->count++;
    store(newcomers->columns, at, entity, id);
    newcomers->columns.teams[at] = teams_of(index, id);
    newcomers->max_radius = higher(newcomers->max_radius, entity.radius);
    aoe_packed_trace_band(index, EVENT_PLACE, id, number);
    return true;
}

static void remove_newcomer(aoe_index *index, aoe_id id, uint64_t *work) {
    const Newcomers *newcomers = &((const Packed *)index->state)->newcomers;
    const uint32_t number = band_of(newcomers, index->entities[id].y);
    const uint32_t last = span_of_band(newcomers, number).to - 1;
    copy_place(&newcomers->columns, aoe_packed_find_newcomer(index, id, work), last);
    newcomers->bands[number].count--;
    aoe_packed_trace_band(index, EVENT_UNLINK, id, number);
}

static void remove_sorted(aoe_index *index, aoe_id id, uint32_t at) {
    Packed *packed = index->state;
    const uint32_t row = index->tracer ? aoe_locate(index, id, (aoe_point){0}) : NO_CELL;
    make_gap(packed->columns, at);
    packed->gap_count++;
    trace(index, EVENT_UNLINK, id, row);
}

bool aoe_packed_remove(aoe_index *index, aoe_id id) {
    enum { IDS_A_STEP = 8 }; /* of the index's upkeep */
    uint64_t work = 0;
    const uint32_t at = aoe_packed_find(index, id, &work);
    if (at == NO_PLACE)
        remove_newcomer(index, id, &work);
    else
        remove_sorted(index, id, at);
    index->upkeep += work / IDS_A_STEP;
    return has_room_for_gaps(index, ((const Packed *)index->state)->gap_count);
}
