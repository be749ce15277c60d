/* Pictures of what the App shows. */
#pragma once

#include "app/state.h"
#include "base/file.h"

bool export_picture(App *app, const char *path, Overwrite overwrite, uint32_t width,
                    uint32_t height, Error *error);
