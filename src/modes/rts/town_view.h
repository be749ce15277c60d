#pragma once

#include "app/parts/map/world_parts.h"

/* The buildings, the workers, and the probe that is watched. */
void draw_town_map(const WorldView *view);
