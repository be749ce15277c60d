/* Entities as CSV. */
#pragma once

#include "base/file.h"
#include "world/world.h"

/* Adds the entities to `world`, with their z if it has heights. The text has been through
 * decode_text. Errors name row and column.
 */
bool csv_read(const char *text, World *world, Warnings *warnings, Error *error);

/* A Writer whose context is a World. */
bool csv_write(FILE *stream, const void *world, Error *error);
