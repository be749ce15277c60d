/* The walls in a scene file. */
#pragma once

#include "scene/json/out.h"
#include "scene/json/values.h"
#include "scene/scene.h"

/* A slide that says nothing of walls has its scene's. `talk` is as in read_world. */
bool read_walls(const json_t *object, const Scene *talk, Walls **walls, Error *error);

/* Of the scene, which is number 0, or of a slide. Equal walls stand in the file once. */
void put_walls(Out *out, const Scene *scene, uint32_t number);

/* Of all the walls that put_walls would list. */
uint64_t listed_corners(const Scene *scene);
