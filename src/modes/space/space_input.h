/* The pointer in 3D: a drag orbits, and a click places the sphere. */
#pragma once

#include "app/state/mode_input.h"

extern const ModeInput space_input;
