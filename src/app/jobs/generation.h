/* Generates the entities of a setup that lacks them. */
#pragma once

#include "app/jobs/job.h"
#include "scene/setup.h"

/* A zeroed Generation is ready for use. */
typedef struct {
    Job job;
    Setup work; /* the job's */
    World left; /* only the mode's state of the last world on this page */
} Generation;

/* Starts, cancels or collects, whichever `setup` calls for. A small world is done within the call.
 */
void generation_update(Generation *generation, Setup *setup);

void generation_free(Generation *generation);
