#include "core/query.h"

/* The common case gets a loop without branches, so that time follows the number of comparisons
 * and not the branch predictor's luck. */
static bool is_plain(const Query *query) {
    return query->shape.kind == AOE_CIRCLE && !query->tracer;
}

static void test_one(Query *query, aoe_entity entity, aoe_id id) {
    const bool hit = shape_touches_disc(&query->shape, entity);
    query->hits[query->count] = id;
    query->count += hit;
    query->comparisons++;
    if (query->tracer)
        trace_cell(query->tracer, hit ? EVENT_HIT : EVENT_MISS, id, (Cell){0});
}

void aoe_test_items(Query *query, const Item *items, uint32_t count) {
    if (!is_plain(query) || query->first_id > 0) {
        for (uint32_t i = 0; i < count; i++)
            if (items[i].id >= query->first_id)
                test_one(query, items[i].entity, items[i].id);
        return;
    }
    aoe_id *next = query->hits + query->count;
    for (uint32_t i = 0; i < count; i++) {
        *next = items[i].id;
        next += circle_touches_disc(&query->shape, items[i].entity);
    }
    query->count = (uint32_t)(next - query->hits);
    query->comparisons += count;
}

void aoe_test_entities(Query *query, const aoe_entity *entities, uint32_t count) {
    if (!is_plain(query)) {
        for (aoe_id id = query->first_id; id < count; id++)
            if (!is_hole(entities[id]))
                test_one(query, entities[id], id);
        return;
    }
    aoe_id *next = query->hits + query->count;
    uint32_t holes = 0;
    for (aoe_id id = query->first_id; id < count; id++) {
        if (is_hole(entities[id])) {
            holes++;
            continue;
        }
        *next = id;
        next += circle_touches_disc(&query->shape, entities[id]);
    }
    query->count = (uint32_t)(next - query->hits);
    query->comparisons += count - query->first_id - holes;
}
