/* The entities' teams, and the list of changes to them that the detector has yet to follow. */
#include "core/index/detector.h"

#include <string.h>

void aoe_forget_teams(aoe_index *index) {
    index->team_change_count = index->has_teams && index->detector->follow_teams ? ALL_CHANGED : 0;
}

void aoe_follow_teams(aoe_index *index) {
    if (index->team_change_count == 0)
        return;
    const bool is_followed = index->detector->follow_teams(index);
    index->team_change_count = is_followed ? 0 : ALL_CHANGED;
}

static bool start_teams(aoe_index *index) {
    if (index->has_teams)
        return true;
    if (!RESERVE(&index->memory, index->teams, index->slots))
        return false;
    memset(index->teams, 0xFF, index->slots * sizeof *index->teams);
    index->has_teams = true;
    aoe_forget_teams(index);
    return true;
}

static void change_teams(aoe_index *index, aoe_id id, uint32_t teams) {
    enum { ENTITIES_A_CHANGE = 64 }; /* so many are copied in the time that it takes to find one */
    const uint32_t count = index->team_change_count;
    index->teams[id] = teams;
    if (!index->detector->follow_teams || count > index->count / ENTITIES_A_CHANGE ||
        !RESERVE(&index->memory, index->team_changes, count + 1))
        aoe_forget_teams(index);
    else
        index->team_changes[index->team_change_count++] = id;
}

aoe_status aoe_set_teams(aoe_index *index, aoe_id id, uint32_t teams) {
    if (!exists(index, id))
        return AOE_ERROR_ID;
    if (!start_teams(index))
        return AOE_ERROR_MEMORY;
    if (index->teams[id] != teams)
        change_teams(index, id, teams);
    return AOE_OK;
}

/* From frame to frame most teams stay as they are, so those that differ are looked for in blocks.
 */
aoe_status aoe_set_all_teams(aoe_index *index, const uint32_t *teams, uint32_t count) {
    enum { BLOCK = 64 };
    if (count > index->slots)
        return AOE_ERROR_ID;
    if (count > 0 && !start_teams(index))
        return AOE_ERROR_MEMORY;
    for (aoe_id first = 0; first < count; first += BLOCK) {
        const aoe_id end = count - first < BLOCK ? count : first + BLOCK;
        if (memcmp(index->teams + first, teams + first, (end - first) * sizeof *teams) == 0)
            continue;
        for (aoe_id id = first; id < end; id++)
            if (index->teams[id] != teams[id] && exists(index, id))
                change_teams(index, id, teams[id]);
    }
    return AOE_OK;
}
