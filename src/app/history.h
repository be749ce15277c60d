/* Undo and redo, by whole copies of the world. */
#pragma once

#include "scene/setup.h"

/* A zeroed History is empty. */
typedef struct {
    Setups past, future;
} History;

/* Call before a change. The oldest copies make way when there are many, or large ones. */
void history_remember(History *history, const Setup *setup);

/* Swaps in the previous or next world with its recipe, and leaves other settings. */
bool history_travel(History *history, Setup *setup, bool forward);

void history_free(History *history);
