/* The parts of a scene file that say who is in the world. */
#pragma once

#include "scene/json/values.h"
#include "scene/scene.h"

/* Call once the object's settings are in `setup`. A slide that says nothing of its world shares
 * that of `talk`, which holds the slides so far, and is NULL for the scene itself. Errors begin
 * with the field's path. */
bool read_world(const json_t *object, const Scene *talk, Setup *setup, Error *error);
