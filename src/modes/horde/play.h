/* The horde's frame, and what a click does. Neither depends on which detector answers. */
#pragma once

#include "scene/setup.h"

/* As in ModeType. */
aoe_status play_frame(Setup *setup, Tracker *tracker);
aoe_status play_click(World *world, aoe_index *index, const Cast *cast);
