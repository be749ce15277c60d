/* A chain is a run of circle queries, each from the last target. */
#include "core/detector.h"

#include <string.h>

enum { MAX_CHAIN_WORK = 1000000000 };

static aoe_id nearest_free(const aoe_index *index, const Query *query, Vector from) {
    aoe_id best = NO_ID;
    double least = INFINITY;
    for (uint32_t i = 0; i < query->count; i++) {
        const aoe_id id = query->hits[i];
        const Vector offset = minus(centre_of(index->entities[id]), from);
        const double distance = dot(offset, offset);
        if ((distance < least || (distance == least && id < best)) &&
            !(index->taken[id / 8] >> id % 8 & 1)) {
            best = id;
            least = distance;
        }
    }
    return best;
}

aoe_status aoe_follow_chain(aoe_index *index, const aoe_shape *chain, Query *query) {
    const uint32_t targets = chain->count < index->count ? chain->count : index->count;
    const uint32_t bytes = index->slots / 8 + 1;
    if (!RESERVE(&index->memory, index->chain, targets) ||
        !RESERVE(&index->memory, index->taken, bytes))
        return AOE_ERROR_MEMORY;
    if (bytes > index->taken_bytes) {
        memset(index->taken, 0, bytes);
        index->taken_bytes = bytes;
    }

    aoe_status status = AOE_OK;
    uint32_t length = 0;
    uint64_t candidates = 0;
    Vector from = {chain->x, chain->y};
    while (length < targets && status == AOE_OK) {
        query->count = 0;
        shape_set_circle(&query->shape, from.x, from.y, chain->radius);
        index->detector->query(index, query);
        const aoe_id next = nearest_free(index, query, from);
        if (next == NO_ID)
            break;
        if (query->tracer)
            trace_cell(query->tracer, EVENT_JUMP, next, (Cell){0});
        index->chain[length++] = next;
        index->taken[next / 8] |= (uint8_t)(1U << next % 8);
        from = centre_of(index->entities[next]);
        candidates += query->count; /* some may have been accepted without a comparison */
        if (query->comparisons + query->visited > MAX_CHAIN_WORK || candidates > MAX_CHAIN_WORK ||
            !aoe_ask_watch(query))
            status = AOE_ERROR_WORK;
    }
    for (uint32_t i = 0; i < length; i++)
        index->taken[index->chain[i] / 8] = 0;
    query->hits = index->chain;
    query->count = length;
    return status;
}
