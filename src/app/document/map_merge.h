/* Keeping the user's edits when a map is read in another way. */
#pragma once

#include "scene/setup.h"

/* `mine` is an edit of `old`. The result is the world of `fresh` without what the user removed, and
 * with what the user added. A generated crowd stays, unless the map has gained entities. A world of
 * a mode without walls stays as it is. The caller frees it. */
Setup merged_map(const Setup *old, const Setup *mine, const Setup *fresh);
