/* Answering a cast. */
#include "core/detector.h"

aoe_status aoe_query(aoe_index *index, const aoe_shape *shape, aoe_result *result) {
    *result = (aoe_result){.hits = index->hits};
    aoe_status status = aoe_check_shape(shape);
    if (status == AOE_OK && index->lag != LAG_NONE)
        status = aoe_update(index);
    if (status != AOE_OK)
        return status;
    index->upkeep = 0;
    Query query;
    query_begin(&query, index);
    if (shape->kind == AOE_CHAIN) {
        status = aoe_follow_chain(index, shape, &query);
        if (status != AOE_OK)
            return status;
    } else {
        shape_prepare(&query.shape, shape);
        index->detector->query(index, &query);
    }
    if (query.is_stopped)
        return AOE_ERROR_WORK;
    result->hits = query.hits;
    result->count = query.count;
    result->comparisons = query.comparisons;
    result->visited = query.visited;
    return AOE_OK;
}
