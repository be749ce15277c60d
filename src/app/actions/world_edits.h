/* Changing the entities and buildings by hand. */
#pragma once

#include "base/error.h"
#include "scene/setup.h"

/* Scatters `count` entities within a circle. `dab` seeds their places. */
void brush_add(Setup *setup, aoe_point centre, double radius, uint32_t count, uint32_t dab,
               Message *message);
void brush_erase(Setup *setup, aoe_point centre, double radius);

/* Demolishes what stands at the point, or else builds there. */
void build_or_demolish(Setup *setup, aoe_point at, uint32_t size, BuildingKind kind,
                       Message *message);
