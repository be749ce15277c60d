#pragma once

#include "base/file.h"

/* Turns UTF-16 into UTF-8, drops a byte-order mark, and refuses what is not text. Any other
 * encoding passes through, since all that the readers look for is ASCII. */
bool decode_text(Bytes *bytes, Error *error);
