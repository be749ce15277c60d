#include "core/extent.h"

#include "core/check.h"
#include "core/hints.h"
#include "core/inspect.h"

#include <math.h>
#include <string.h>

/* Eight entities are 24 floats, and so three or six vectors: compilers vectorise the loop over
 * them, and then unroll it. */
enum { GROUP = 8, FLOATS = 3 * GROUP };

_Static_assert(sizeof(aoe_entity) == 3 * sizeof(float), "an entity has no padding");

WIDE static aoe_status measure_groups(const aoe_entity *entities, uint32_t groups, Extent *extent) {
    float low[FLOATS];
    float high[FLOATS];
    float sum[FLOATS] = {0}; /* comparisons pass over NaN, but a sum keeps it */
    memcpy(low, entities, sizeof low);
    memcpy(high, entities, sizeof high);
    for (const aoe_entity *group = entities; group < entities + groups * GROUP; group += GROUP) {
        const float *values = (const float *)group;
#pragma GCC unroll 6
        for (uint32_t i = 0; i < FLOATS; i++) {
            low[i] = lower(values[i], low[i]);
            high[i] = higher(values[i], high[i]);
            sum[i] += values[i];
        }
    }
    for (uint32_t i = 0; i < FLOATS; i += 3) {
        const aoe_entity least = {low[i], low[i + 1], low[i + 2]};
        const aoe_entity most = {high[i], high[i + 1], high[i + 2]};
        if (isnan(sum[i] + sum[i + 1] + sum[i + 2]))
            return AOE_ERROR_NUMBER;
        const aoe_status status = first_error(check_disc(least.x, least.y, least.radius),
                                              check_disc(most.x, most.y, most.radius));
        if (status != AOE_OK)
            return status;
        *extent = extent_union(*extent, extent_union(extent_of(least), extent_of(most)));
    }
    return AOE_OK;
}

aoe_status aoe_measure_extent(const aoe_entity *entities, uint32_t count, Extent *extent) {
    Extent all = count ? extent_of(entities[0]) : (Extent){0};
    aoe_status status = count >= GROUP ? measure_groups(entities, count / GROUP, &all) : AOE_OK;
    for (uint32_t i = count - count % GROUP; i < count && status == AOE_OK; i++) {
        status = aoe_check_entity(entities[i]);
        all = extent_union(all, extent_of(entities[i]));
    }
    if (status == AOE_OK)
        *extent = all;
    return status;
}
