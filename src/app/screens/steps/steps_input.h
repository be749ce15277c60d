/* In the steps of a change, a click says what is to be inserted, moved or removed. */
#pragma once

#include "app/actions/context.h"

/* False in the steps of a search or a build. A move or a removal that has been played is first made
 * real, so that each change starts where the last ended. */
bool choose_change(Context *context);
