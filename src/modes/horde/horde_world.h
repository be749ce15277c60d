/* How a game of the horde begins. */
#pragma once

#include "scene/setup.h"

extern const WorldType horde_world;
