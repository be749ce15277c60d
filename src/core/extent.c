#include "core/extent.h"

aoe_status aoe_measure_extent(const aoe_entity *entities, uint32_t count, Extent *extent) {
    Extent all = count ? extent_of(entities[0]) : (Extent){0};
    for (uint32_t i = 0; i < count; i++) {
        const aoe_status status = aoe_check_entity(entities[i]);
        if (status != AOE_OK)
            return status;
        all = extent_union(all, extent_of(entities[i]));
    }
    *extent = all;
    return AOE_OK;
}
