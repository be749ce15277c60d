/* What the screens that show several detectors share. */
#pragma once

#include "app/actions/context.h"

/* Adds the detector to the set or takes it out, and makes that the set that is compared. It keeps
 * at least two. */
void toggle_compared(Context *context, uint32_t set, uint32_t detector);
