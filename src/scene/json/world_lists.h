/* The parts of a scene file that hold a world: its entities, its buildings and its walls. */
#pragma once

#include "scene/json/out.h"
#include "scene/json/sharing.h"

/* Call once the object's settings are in `setup`. A slide that says nothing of its world shares
 * that of its scene. `shared` is NULL for the scene itself. Errors begin with the field's path. */
bool read_world(const json_t *object, const SharedWorlds *shared, Setup *setup, Error *error);

/* A slide that says nothing of walls has its scene's. `shared` is as in read_world. */
bool read_walls(const json_t *object, const SharedWorlds *shared, Walls **walls, Error *error);

void put_walls(Out *out, const Walls *walls);
