/* Entities as CSV. */
#pragma once

#include "base/file.h"
#include "world/world.h"

/* Adds the entities to `world`. The text is followed by a NUL. Errors name row and column. */
bool csv_read(const char *text, size_t size, World *world, Error *error);

/* A Writer whose context is a World. */
bool csv_write(FILE *stream, const void *world, Error *error);
