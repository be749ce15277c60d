/* A map's art among the pictures of a scene file. docs/formats.md describes it. */
#pragma once

#include "base/image_store.h"
#include "scene/json/out.h"
#include "scene/json/values.h"

/* Takes one of a file's `pictures` into the store, and leaves its address there in its place. */
const StoredImage *take_in_own_picture(json_t *pictures, const char *name, ImageUse use,
                                       Error *error);

void put_art_value(const Out *out, const TileArt *art);
