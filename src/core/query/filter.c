#include "core/query/filter.h"

#include "core/walls/shadow_map.h"

#include <string.h>

enum {
    FEW_HITS = 3,       /* for so few, shadows cost more than they save */
    FETCHED_EARLY = 48, /* more would only wait for each other */
};

bool aoe_is_in_sight(HitFilter *filter, aoe_id id) {
    Query *query = filter->query;
    if (filter->eye.work > WORK_A_WATCH) {
        filter->eye.work = 0;
        (void)aoe_ask_watch(query);
    }
    if (query->is_stopped)
        return false;
    const bool is_seen = aoe_sees(&filter->eye, centre_of(filter->index->entities[id]));
    query->sight_tests++;
    if (query->tracer)
        query->tracer->notify(query->tracer->context,
                              &(Event){.kind = is_seen ? EVENT_SEEN : EVENT_BLOCKED,
                                       .id = id,
                                       .from = point_of(filter->origin)});
    return is_seen;
}

/* Copies the entities in sight to `kept`, and returns their count. */
static uint32_t settle(HitFilter *filter, const Shadows *shadows, const Unsettled *unsettled,
                       aoe_id *kept) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < unsettled->count; i++) {
        const aoe_id id = unsettled->ids[i];
        const aoe_entity entity = filter->index->entities[id];
        const Light light = aoe_light_at(shadows, (aoe_point){entity.x, entity.y});
        kept[count] = id;
        count += light == IN_DOUBT ? aoe_is_in_sight(filter, id) : light == IN_LIGHT;
    }
    return count;
}

/* Returns how many of the query's hits are left. */
static uint32_t filter_by_map(HitFilter *filter, const Shadows *shadows) {
    Query *query = filter->query;
    const uint32_t total = query->count;
    ShadowMap map;
    aoe_map_shadows(&map, shadows);
    uint32_t kept = 0;
    for (uint32_t first = 0; first < total; first += MAP_BATCH) {
        if (first % WORK_A_WATCH == WORK_A_WATCH - MAP_BATCH && !aoe_ask_watch(query))
            break;
        const uint32_t count = total - first < MAP_BATCH ? total - first : MAP_BATCH;
        Unsettled unsettled;
        const uint32_t lit =
            aoe_keep_lit(&map, filter->index->entities, query->hits + first, count, &unsettled);
        if (kept < first)
            memmove(query->hits + kept, query->hits + first, lit * sizeof *query->hits);
        kept += lit;
        kept += settle(filter, shadows, &unsettled, query->hits + kept);
    }
    return kept;
}

static bool cast_shadows_over(Shadows *shadows, const HitFilter *filter, const Shape *shape) {
    const double reach = filter->index->extent.max_radius + ROUNDING_SLACK;
    if (aoe_shape_kinds[shape->kind]->is_round)
        return aoe_cast_shadows(shadows, &filter->eye, box_around(shape->x, shape->y, 0),
                                shape->radius + reach);
    return aoe_cast_shadows(shadows, &filter->eye, shape->bounds, reach);
}

/* False if shadows cannot be used. */
static bool try_shadows(HitFilter *filter) {
    Query *query = filter->query;
    Shadows shadows;
    if (query->count <= FEW_HITS || query->tracer)
        return false;
    /* The first entities arrive from memory while the shadows are made. */
    for (uint32_t i = 0; i < query->count && i < FETCHED_EARLY; i++)
        PREFETCH(&filter->index->entities[query->hits[i]]);
    if (!cast_shadows_over(&shadows, filter, &query->shape))
        return false;
    const uint64_t tests = query->sight_tests + query->count; /* one each, however it is settled */
    if (shadows.count > 0)
        query->count = filter_by_map(filter, &shadows);
    query->sight_tests = tests;
    return true;
}

void aoe_keep_teams(const aoe_index *index, uint32_t wanted, Query *query) {
    if (query->teams)
        return;
    const uint32_t *teams = index->teams;
    const aoe_id *end = query->hits + query->count;
    for (const aoe_id *hit = query->hits; query->tracer && hit < end; hit++)
        if (!(teams[*hit] & wanted))
            trace_entity(query, EVENT_PASS, *hit);
    aoe_id *kept = query->hits;
#pragma GCC unroll 4
    for (const aoe_id *hit = query->hits; hit < end; hit++) {
        const aoe_id id = *hit;
        *kept = id;
        kept += (teams[id] & wanted) != 0;
    }
    query->count = (uint32_t)(kept - query->hits);
}

void aoe_filter_hits(HitFilter *filter) {
    Query *query = filter->query;
    aoe_id *hits = query->hits;
    if (filter->teams)
        aoe_keep_teams(filter->index, filter->teams, query);
    if (!filter->walls || try_shadows(filter))
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < query->count; i++) {
        hits[kept] = hits[i];
        kept += aoe_is_in_sight(filter, hits[i]);
    }
    query->count = kept;
}
