/* Answering a cast. */
#include "core/detector.h"

aoe_status aoe_query(aoe_index *index, const aoe_shape *shape, aoe_result *result) {
    *result = (aoe_result){.hits = index->hits};
    aoe_status status = aoe_check_shape(shape);
    if (status == AOE_OK)
        status = aoe_update(index);
    if (status != AOE_OK)
        return status;
    Query query = {.hits = index->hits, .tracer = index->tracer};
    shape_set_circle(&query.shape, shape->x, shape->y, shape->radius);
    index->detector->query(index, &query);
    *result = (aoe_result){.hits = query.hits,
                           .count = query.count,
                           .comparisons = query.comparisons,
                           .visited = query.visited};
    return AOE_OK;
}
