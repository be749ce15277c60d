/* By how much a cast hits or misses. Only words use this; the library's test decides a hit. */
#pragma once

#include <aoe.h>

/* The gap between the entity's edge and the shape's. Negative where they overlap: the entity
 * would have to move that far to be clear. A chain counts as its first circle. */
double clearance(const aoe_shape *shape, aoe_entity entity);
