/* The column of teams, which lets a kernel pass over an entity without a look at index->teams. */
#include "core/detectors/packed/packed.h"

static void copy_teams(const uint32_t *teams, const Columns *columns, Span span) {
    const aoe_id *ids = columns->id;
    uint32_t *column = columns->teams;
    for (uint32_t at = span.from; at < span.to; at++)
        column[at] = teams[ids[at] == NO_ID ? 0 : ids[at]];
}

static bool copy_all_teams(aoe_index *index) {
    Packed *packed = index->state;
    Newcomers *newcomers = &packed->newcomers;
    const uint32_t end = sorted_length(packed);
    if (packed->class_count > 0) {
        if (!RESERVE(&index->memory, packed->columns.teams, end + LANES))
            return false;
        copy_teams(index->teams, &packed->columns, (Span){0, end + LANES});
    }
    for (uint32_t band = 0; band < newcomers->band_count; band++)
        copy_teams(index->teams, &newcomers->columns, span_of_band(newcomers, band));
    return true;
}

static void copy_teams_of(const aoe_index *index, aoe_id id) {
    const Packed *packed = index->state;
    const Newcomers *newcomers = &packed->newcomers;
    uint64_t work = 0;
    const uint32_t at = aoe_packed_find(index, id, &work);
    if (at != NO_PLACE)
        packed->columns.teams[at] = index->teams[id];
    else
        newcomers->columns.teams[aoe_packed_find_newcomer(index, id, &work)] = index->teams[id];
}

bool aoe_packed_follow_teams(aoe_index *index) {
    if (index->team_change_count == ALL_CHANGED)
        return copy_all_teams(index);
    for (uint32_t i = 0; i < index->team_change_count; i++)
        if (exists(index, index->team_changes[i]))
            copy_teams_of(index, index->team_changes[i]);
    return true;
}
