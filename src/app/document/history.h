/* Undo and redo, by whole copies of the world, and of the slides where those change too. */
#pragma once

#include "scene/setup.h"

typedef struct {
    Setup setup;
    uint32_t slide;
    bool has_slides; /* otherwise the change left them alone */
    Setups slides;
    bool is_other_file; /* the change opened a file */
} Moment;

typedef LIST(Moment) Moments;

/* A zeroed History is empty. */
typedef struct {
    Moments past, future;
} History;

/* Takes over the moment before a change. The oldest make way when there are many, or large ones. */
void history_push(History *history, const Moment *moment);

/* Exchanges `now`, which has its slides, for the previous or next moment. Within one slide and one
 * world, settings that do not describe the entities are left as they are. */
bool history_travel(History *history, Moment *now, bool forward);

void history_free(History *history);
