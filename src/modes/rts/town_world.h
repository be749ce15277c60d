/* A town as a scene has it: made from the settings, loaded and saved. */
#pragma once

#include "scene/setup.h"

extern const WorldType town_world;
