/* Answering a cast: aoe_query, aoe_find and aoe_each. All three go through `dispatch`, and differ
 * in where the hits go. */
#include "core/query/seek.h"

#include <string.h>

typedef struct {
    Query query;
    HitFilter filter;
    aoe_order order;
    Shortlist list; /* it takes a chain's targets, the nearest, and hits that are put in order */
    uint8_t *taken; /* as for aoe_follow_chain */
    aoe_hit_callback callback;
    void *context;
    bool has_had_enough; /* the callback has returned false */
} Search;

/* The list takes the first `room` hits. The caller chooses the query's `drain`. */
static ALWAYS_INLINE void search_begin(Search *search, const aoe_index *index,
                                       const aoe_shape *shape, const aoe_filter *filter,
                                       aoe_id *ids, uint32_t room) {
    query_begin(&search->query, index);
    search->query.z = shape->height;
    search->query.sink = search;
    filter_begin(&search->filter, index, shape, filter, &search->query);
    search->order = filter->order;
    const bool is_by_distance = filter->order == AOE_BY_DISTANCE || has_own_order(shape);
    shortlist_begin(&search->list, ids, room, is_by_distance ? index->entities : NULL,
                    search->filter.origin);
    search->taken = NULL;
    search->has_had_enough = false;
}

/* Runs the kind of search that the shape needs, and leaves the answer as the query's hits. */
static aoe_status dispatch(const aoe_index *index, const aoe_shape *shape, Search *search) {
    Query *query = &search->query;
    Shortlist *list = &search->list;
    aoe_status status = AOE_OK;
    if (shape->kind == AOE_CHAIN) {
        status = aoe_follow_chain(shape, &search->filter, list, search->taken);
    } else if (is_sought(shape)) {
        aoe_seek(shape, &search->filter, list);
    } else {
        shape_prepare(&query->shape, shape);
        index->detector->query(index, query);
        query->drain(query);
        if (search->order != AOE_ANY_ORDER)
            aoe_shortlist_sort(list);
    }
    query->hits = list->ids;
    query->count = list->count;
    return query->is_stopped && !search->has_had_enough ? AOE_ERROR_WORK : status;
}

static ALWAYS_INLINE aoe_status finish(aoe_status status, const Query *query, aoe_result *result) {
    if (status != AOE_OK)
        return status;
    result->hits = query->hits;
    result->count = query->count;
    result->comparisons = query->comparisons;
    result->visited = query->visited;
    result->sight_tests = query->sight_tests;
    return AOE_OK;
}

/* ---- aoe_query: all hits fit the index's own buffer ---- */

/* The list grows over the hits that have been read. */
static void keep_in_place(Query *query) {
    Search *search = query->sink;
    Shortlist *list = &search->list;
    if (filter_matters(&search->filter))
        aoe_filter_hits(&search->filter);
    list->room = query->count;
    if (search->order == AOE_ANY_ORDER) {
        list->count = query->count;
        return;
    }
    for (uint32_t i = 0; i < query->count; i++)
        (void)shortlist_add(list, shortlist_rank(list, query->hits[i]));
}

/* A chain's jumps fill the index's buffer, so its targets need a buffer of their own. */
static bool prepare_chain(aoe_index *index, const aoe_shape *shape, Search *search) {
    const uint32_t room = shape->count < index->count ? shape->count : index->count;
    const uint32_t bytes = index->slots / 8 + 1;
    if (!RESERVE(&index->memory, index->chain, room) ||
        !RESERVE(&index->memory, index->taken, bytes))
        return false;
    if (bytes > index->taken_bytes) {
        memset(index->taken, 0, bytes);
        index->taken_bytes = bytes;
    }
    search->list.ids = index->chain;
    search->taken = index->taken;
    return true;
}

static bool is_behind(const aoe_index *index) {
    return index->lag != LAG_NONE || index->team_change_count > 0;
}

static NEVER_INLINE aoe_status query_any(aoe_index *index, const aoe_shape *shape,
                                         const aoe_filter *filter, aoe_result *result) {
    *result = (aoe_result){.hits = index->hits};
    aoe_status status = aoe_check_shape(shape);
    if (status == AOE_OK && is_behind(index))
        status = aoe_catch_up(index, 0);
    if (status != AOE_OK)
        return status;
    Search search;
    search_begin(&search, index, shape, filter, index->hits, index->count);
    search.query.drain = keep_in_place;
    if (shape->kind == AOE_CHAIN && !prepare_chain(index, shape, &search))
        return AOE_ERROR_MEMORY;
    return finish(dispatch(index, shape, &search), &search.query, result);
}

/* Most casts are plain circles. Setting up a filter and a list would add a tenth to their time. */
static ALWAYS_INLINE aoe_status query_with(aoe_index *index, const aoe_shape *shape,
                                           const aoe_filter *filter, aoe_result *result) {
    index->upkeep = 0;
    index->casts++;
    if (!is_valid_circle(shape) || filter->order != AOE_ANY_ORDER || index->walls ||
        index->tracer || is_behind(index))
        return query_any(index, shape, filter, result);
    const uint32_t teams = index->has_teams ? filter->teams : 0;
    Query query;
    query_begin(&query, index);
    query.z = shape->height;
    query.is_simple = true;
    query_want_teams(&query, index, teams);
    shape_set_circle(&query.shape, shape->x, shape->y, shape->radius);
    index->detector->query(index, &query);
    if (teams)
        aoe_keep_teams(index, teams, &query);
    *result = (aoe_result){.hits = index->hits};
    return finish(query.is_stopped ? AOE_ERROR_WORK : AOE_OK, &query, result);
}

aoe_status aoe_query(aoe_index *index, const aoe_shape *shape, aoe_result *result) {
    return query_with(index, shape, &no_filter, result);
}

aoe_status aoe_query_with(aoe_index *index, const aoe_shape *shape, const aoe_filter *filter,
                          aoe_result *result) {
    const aoe_status status = filter ? aoe_check_filter(filter) : AOE_OK;
    *result = (aoe_result){.hits = index->hits};
    return status == AOE_OK ? query_with(index, shape, filter ? filter : &no_filter, result)
                            : status;
}

/* ---- aoe_find and aoe_each: the index is const, so hits pass through a buffer on the stack ----
 */

static void pass_to_callback(Query *query) {
    Search *search = query->sink;
    aoe_filter_hits(&search->filter);
    for (uint32_t i = 0; i < query->count && !search->has_had_enough; i++)
        search->has_had_enough = !search->callback(search->context, query->hits[i]);
    query->count = 0;
    if (search->has_had_enough)
        query_stop(query);
}

static void pass_to_list(Query *query) {
    Search *search = query->sink;
    for (uint32_t i = 0; i < query->count; i++) {
        const Rank rank = shortlist_rank(&search->list, query->hits[i]);
        if (shortlist_wants(&search->list, rank) && filter_passes(&search->filter, rank.id))
            (void)shortlist_add(&search->list, rank);
    }
    query->count = 0;
}

static aoe_status dispatch_on_stack(const aoe_index *index, const aoe_shape *shape,
                                    Search *search) {
    aoe_id buffer[WORK_A_WATCH + SPARE_HITS];
    search->query.hits = buffer;
    search->query.room = WORK_A_WATCH;
    search->query.drain = search->order == AOE_ANY_ORDER ? pass_to_callback : pass_to_list;
    return dispatch(index, shape, search);
}

static aoe_status check(const aoe_index *index, const aoe_shape *shape, const aoe_filter *filter) {
    aoe_status status = aoe_check_shape(shape);
    if (status == AOE_OK)
        status = aoe_check_filter(filter);
    return status == AOE_OK && index->lag != LAG_NONE && index->count > 0 ? AOE_ERROR_STALE
                                                                          : status;
}

static bool append(void *context, aoe_id id) {
    Shortlist *list = context;
    list->ids[list->count++] = id;
    return list->count < list->room;
}

aoe_status aoe_find(const aoe_index *index, const aoe_shape *shape, const aoe_filter *filter,
                    aoe_id *hits, uint32_t room, aoe_result *result) {
    filter = filter ? filter : &no_filter;
    *result = (aoe_result){.hits = hits};
    const aoe_status status = check(index, shape, filter);
    if (status != AOE_OK || room == 0 || index->count == 0)
        return status;
    Search search;
    search_begin(&search, index, shape, filter, hits, room);
    search.callback = append;
    search.context = &search.list;
    return finish(dispatch_on_stack(index, shape, &search), &search.query, result);
}

/* Hits in no order go straight to the callback. Others are found a list at a time, and each pass
 * takes those that rank after the last of the pass before. */
aoe_status aoe_each(const aoe_index *index, const aoe_shape *shape, const aoe_filter *filter,
                    aoe_hit_callback callback, void *context) {
    enum { HITS_A_PASS = AOE_MAX_EACH_CHAIN };
    filter = filter ? filter : &no_filter;
    aoe_status status = check(index, shape, filter);
    if (status != AOE_OK || index->count == 0)
        return status;
    if (shape->kind == AOE_CHAIN && shape->count > AOE_MAX_EACH_CHAIN)
        return AOE_ERROR_SHAPE;
    Search search;
    search.callback = callback;
    search.context = context;
    aoe_shape rest = *shape;
    aoe_id hits[HITS_A_PASS];
    for (Rank floor = BEFORE_ALL;; floor = shortlist_rank(&search.list, hits[HITS_A_PASS - 1])) {
        search_begin(&search, index, &rest, filter, hits, HITS_A_PASS);
        search.list.floor = floor;
        status = dispatch_on_stack(index, &rest, &search);
        for (uint32_t i = 0; status == AOE_OK && i < search.list.count; i++)
            if (!callback(context, hits[i]))
                return AOE_OK;
        if (status != AOE_OK || search.list.count < HITS_A_PASS || rest.kind == AOE_CHAIN)
            return status;
        if (rest.kind == AOE_NEAREST)
            rest.count -= HITS_A_PASS;
    }
}
