/* Testing the entities that a detector has chosen. */
#include "core/query/seek.h"

void aoe_seek_consider(Query *query, Rank rank) {
    Seek *seek = query->seek;
    const bool is_wanted = shortlist_wants(&seek->best, rank);
    trace_entity(query, is_wanted ? EVENT_HIT : EVENT_MISS, rank.id);
    if (!is_wanted || !filter_passes(seek->filter, rank.id))
        return;
    const aoe_id dropped = shortlist_add(&seek->best, rank);
    if (!query->tracer)
        return;
    const double key = seek->best.ceiling.key;
    const float reach = (float)(seek->is_ray ? key * length_of(seek->direction) : sqrt(key));
    const Event event = {.kind = EVENT_KEEP, .id = rank.id, .dropped = dropped, .reach = reach};
    query->tracer->notify(query->tracer->context, &event);
}

static inline void test_items(Query *query, const Item *items, uint32_t count) {
    if (query->seek) {
        for (uint32_t i = 0; i < count; i++)
            seek_test(query, items[i].entity, items[i].id);
        return;
    }
    query_make_room(query, count);
    if (!is_plain(query) || query->first_id > 0) {
        for (uint32_t i = 0; i < count; i++)
            if (items[i].id >= query->first_id)
                query_note_test(query, items[i].id,
                                shape_touches_disc(&query->shape, items[i].entity));
        return;
    }
    test_items_in_circle(query, items, count);
}

static void test_entities(Query *query, const aoe_entity *entities, aoe_id first, aoe_id end) {
    if (query->seek) {
        for (aoe_id id = first; id < end; id++)
            if (!is_hole(entities[id]))
                seek_test(query, entities[id], id);
        return;
    }
    query_make_room(query, end - first);
    if (!is_plain(query)) {
        for (aoe_id id = first; id < end; id++)
            if (!is_hole(entities[id]))
                query_note_test(query, id, shape_touches_disc(&query->shape, entities[id]));
        return;
    }
    aoe_id *next = query->hits + query->count;
    uint32_t holes = 0;
    for (aoe_id id = first; id < end; id++) {
        if (is_hole(entities[id])) {
            holes++;
            continue;
        }
        *next = id;
        next += circle_touches_disc(&query->shape, entities[id]);
    }
    query->count = (uint32_t)(next - query->hits);
    query->comparisons += end - first - holes;
}

void aoe_test_any_items(Query *query, const Item *items, uint32_t count) {
    for (uint32_t first = 0; first < count && query_goes_on(query); first += WORK_A_WATCH)
        test_items(query, items + first, end_of_batch(first, count) - first);
}

void aoe_test_entities(Query *query, const aoe_entity *entities, uint32_t count) {
    for (aoe_id first = query->first_id; first < count && query_goes_on(query);
         first += WORK_A_WATCH)
        test_entities(query, entities, first, end_of_batch(first, count));
}
