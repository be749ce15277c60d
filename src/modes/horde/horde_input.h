/* What the pointer and the arrows do in the horde. */
#pragma once

#include "app/state/mode_input.h"

extern const ModeInput horde_input;
