/* Reading the files of the pixel editor Aseprite, which LDtk takes as tilesets. */
#pragma once

#include "base/image_file.h"

bool is_aseprite(const Bytes *file);

/* The visible layers of the first frame, each laid over the last whatever its blend mode. NULL
 * after an error. */
Bitmap *aseprite_decode(const Bytes *file, Error *error);
