#include "core/sieve.h"

#include "core/walls/shadows.h"

enum { FEW_HITS = 3 }; /* for so few, shadows cost more than they save */

bool aoe_is_in_sight(Sieve *sieve, aoe_id id) {
    Query *query = sieve->query;
    if (sieve->eye.work > WORK_A_WATCH) {
        sieve->eye.work = 0;
        (void)aoe_ask_watch(query);
    }
    if (query->is_stopped)
        return false;
    const bool is_seen = aoe_sees(&sieve->eye, centre_of(sieve->index->entities[id]));
    query->sight_tests++;
    if (query->tracer)
        query->tracer->notify(query->tracer->context,
                              &(Event){.kind = is_seen ? EVENT_SEEN : EVENT_BLOCKED,
                                       .id = id,
                                       .from = point_of(sieve->origin)});
    return is_seen;
}

static void sift_by_shadows(Sieve *sieve, const Shadows *shadows) {
    Query *query = sieve->query;
    aoe_id *hits = query->hits;
    const uint32_t total = query->count;

    const uint64_t tests = query->sight_tests + total;
    uint32_t kept = 0;
    for (uint32_t first = 0; first < total; first += SHADOW_BATCH) {
        if (first % WORK_A_WATCH == WORK_A_WATCH - SHADOW_BATCH && !aoe_ask_watch(query))
            break;
        const uint32_t count = total - first < SHADOW_BATCH ? total - first : SHADOW_BATCH;
        Lighting lighting = aoe_light_batch(shadows, sieve->index->entities, hits + first, count);
        for (uint32_t i = 0; lighting.doubtful && i < count; i++)
            if (lighting.doubtful >> i & 1 && aoe_is_in_sight(sieve, hits[first + i]))
                lighting.lit |= 1U << i;
        for (uint32_t i = 0; i < count; i++) {
            hits[kept] = hits[first + i];
            kept += lighting.lit >> i & 1;
        }
    }
    query->count = kept;
    query->sight_tests = tests;
}

/* False if shadows cannot be used. */
static bool try_shadows(Sieve *sieve) {
    Query *query = sieve->query;
    const Box reached =
        box_grown(query->shape.bounds, sieve->index->extent.max_radius + ROUNDING_SLACK);
    Shadows shadows;
    if (query->count <= FEW_HITS || query->tracer)
        return false;
#ifdef __GNUC__ /* the entities arrive from memory while the shadows are made */
    for (uint32_t i = 0; i < query->count && i < WORK_A_WATCH; i++)
        __builtin_prefetch(&sieve->index->entities[query->hits[i]]);
#endif
    if (!aoe_cast_shadows(&shadows, &sieve->eye, reached))
        return false;
    if (shadows.count > 0)
        sift_by_shadows(sieve, &shadows);
    else
        query->sight_tests += query->count;
    return true;
}

void aoe_sift(Sieve *sieve) {
    Query *query = sieve->query;
    aoe_id *hits = query->hits;
    uint32_t kept = 0;
    if (sieve->teams) {
        for (uint32_t i = 0; i < query->count; i++) {
            hits[kept] = hits[i];
            kept += is_in_teams(sieve, hits[i]);
        }
        query->count = kept;
    }
    if (!sieve->walls || try_shadows(sieve))
        return;
    kept = 0;
    for (uint32_t i = 0; i < query->count; i++) {
        hits[kept] = hits[i];
        kept += aoe_is_in_sight(sieve, hits[i]);
    }
    query->count = kept;
}
