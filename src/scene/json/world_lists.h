/* The parts of a scene file that hold a world: its entities, its own list and its walls. */
#pragma once

#include "scene/json/out.h"
#include "scene/json/sharing.h"

/* Call once the object's settings are in `setup`. A slide that says nothing of its world shares
 * that of its scene. `shared` is NULL for the scene itself. Errors begin with the field's path. */
bool read_world(const json_t *object, const SharedWorlds *shared, Setup *setup, Error *error);

/* Whether the value is a list that some kind of world has in this field's place. */
bool is_own_list(const json_t *value, FieldId field);

/* For a WorldType's `read`. Each reads a list of up to `most` entries, whose path begins its
 * errors. */
typedef bool (*EntryReader)(const json_t *entry, size_t index, World *world, Error *error);
bool read_each(const json_t *list, const char *path, size_t most, EntryReader reader, World *world,
               Error *error);
bool read_entities(const json_t *list, const char *path, size_t most, World *world, Error *error);

/* A slide that says nothing of walls has its scene's. `shared` is as in read_world. */
bool read_walls(const json_t *object, const SharedWorlds *shared, Walls **walls, Error *error);

void put_walls(Out *out, const Walls *walls);
