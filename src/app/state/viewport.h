/* From the camera to a viewport, and from that to what is in view. */
#pragma once

#include "app/jobs/query_record.h"
#include "app/ui/layout.h"

Viewport viewport_make(Rect area, aoe_bounds world, Camera camera);
Focus viewport_focus(const Viewport *viewport);

static inline Spot spot_of(const World *world, aoe_id id) {
    return (Spot){world->entities[id].x, world->entities[id].y, height_of_entity(world, id)};
}

/* Bit 0 of the number chooses the corner's x, bit 1 its y and bit 2 its z. */
static inline Spot corner_of(const Cell *box, uint32_t number) {
    return (Spot){number & 1 ? box->bounds.max_x : box->bounds.min_x,
                  number & 2 ? box->bounds.max_y : box->bounds.min_y,
                  number & 4 ? box->high : box->low};
}

/* Of more than `most` entities, every nth stands for the rest. Generated entities are dealt to five
 * clusters in turn, so n is never a multiple of five. */
static inline uint32_t stride_among_clusters(uint32_t count, uint32_t most) {
    return count <= most ? 1 : 5 * (count / (5 * most)) + 6;
}
