/* A shadow map, which settles most of a crowd with one look-up each. The view from the eye is cut
 * into thin sectors, and each keeps two distances: all before the first is lit, and all beyond the
 * second is in shadow. They are kept as nearness, one over the distance, because a straight edge's
 * nearness in any direction takes no division. */
#pragma once

#include "core/walls/shadows.h"

enum { SECTORS = 256, MAP_BATCH = 512 };

typedef struct {
    const Shadows *shadows;
    float lit_above[SECTORS];
    float dark_below[SECTORS];
} ShadowMap;

/* The map borrows the shadows. */
void aoe_map_shadows(ShadowMap *map, const Shadows *shadows);

/* Entities that lie between their sector's two distances. */
typedef struct {
    aoe_id ids[MAP_BATCH];
    uint32_t count;
} Unsettled;

/* Looks up from 1 to MAP_BATCH entities. Those that are surely lit move to the front of `ids`, and
 * their count is returned. */
uint32_t aoe_keep_lit(const ShadowMap *map, const aoe_entity *entities, aoe_id *ids, uint32_t count,
                      Unsettled *unsettled);
