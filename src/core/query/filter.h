/* What an entity in range must still pass to be hit: it must be in a team that the cast is meant
 * for, and in sight. */
#pragma once

#include "core/query/query.h"
#include "core/walls/sight.h"

typedef struct {
    const aoe_index *index;
    Query *query;   /* it counts the sight tests, and has the tracer */
    uint32_t teams; /* 0 where teams do not matter */
    Vector origin;
    const aoe_walls *walls; /* NULL where walls do not matter */
    Eye eye;                /* at the origin, where they do */
} HitFilter;

static const aoe_filter no_filter = {0};

static inline void filter_move(HitFilter *filter, Vector origin) {
    filter->origin = origin;
    if (filter->walls)
        filter->eye = eye_at(filter->walls, origin);
}

/* Leaves the teams to the detector if it can take them. A tracer wants to see who is passed over.
 */
static inline void query_want_teams(Query *query, const aoe_index *index, uint32_t teams) {
    if (index->detector->follow_teams && index->team_change_count == 0 && !query->tracer)
        query->teams = teams;
}

static inline void filter_begin(HitFilter *filter, const aoe_index *index, const aoe_shape *shape,
                                const aoe_filter *wanted, Query *query) {
    filter->index = index;
    filter->query = query;
    filter->teams = index->has_teams ? wanted->teams : 0;
    query_want_teams(query, index, filter->teams);
    filter->walls = wanted->ignores_walls ? NULL : index->walls;
    filter_move(filter, origin_of(shape));
}

static inline bool filter_matters(const HitFilter *filter) {
    return filter->teams || filter->walls;
}

static inline bool is_in_teams(const HitFilter *filter, aoe_id id) {
    if (!filter->teams || filter->index->teams[id] & filter->teams)
        return true;
    trace_entity(filter->query, EVENT_PASS, id);
    return false;
}

bool aoe_is_in_sight(HitFilter *filter, aoe_id id);

static inline bool filter_passes(HitFilter *filter, aoe_id id) {
    return is_in_teams(filter, id) && (!filter->walls || aoe_is_in_sight(filter, id));
}

/* Keeps those of the query's hits that are in a wanted team, unless the detector has seen to that.
 * The index must have teams. */
void aoe_keep_teams(const aoe_index *index, uint32_t wanted, Query *query);

/* Keeps those of the query's hits that pass. The query must have a shape. */
void aoe_filter_hits(HitFilter *filter);
