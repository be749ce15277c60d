/* Lists of entities and walls that several slides share. Each stands in the file once, under a name
 * in "worlds", so that slides can be moved and deleted in a text editor. */
#pragma once

#include "scene/json/values.h"
#include "scene/scene.h"

/* ---- Reading ---- */

/* What a slide can refer to. */
typedef struct {
    const Scene *scene;
    uint32_t last_number; /* of the setups that have been read, as setup_at counts */
    json_t *positions;    /* in `worlds`, by name */
    LIST(Setup) worlds;
} SharedWorlds;

/* `value` is a world's name, 0 for the scene, or the number of an earlier slide. NULL after an
 * error. */
const Setup *find_shared_world(const SharedWorlds *shared, const json_t *value, Error *error);
void shared_worlds_free(SharedWorlds *shared);

/* ---- Writing ---- */

typedef enum { LIST_OF_ENTITIES, LIST_OF_WALLS, LIST_KINDS } ListKind;

typedef struct {
    uint32_t first; /* the first setup with an equal list, which may be this one itself */
    Label name;     /* empty unless the list stands in "worlds" */
} ListSource;

typedef struct {
    ListSource of[LIST_KINDS];
} ListSources;

/* One for each setup, as setup_at counts. The caller frees them. */
ListSources *find_list_sources(const Scene *scene);
