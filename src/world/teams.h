/* Which teams a cast is meant for. */
#pragma once

#include "base/text.h"

/* Their names, each followed by a line feed. A zeroed one stands for everyone. */
typedef struct {
    char names[256];
} Teams;

bool teams_include(const Teams *teams, const char *name);
bool teams_add(Teams *teams, const char *name, size_t length, Error *error);

/* From names with commas between. */
bool teams_parse(const char *text, Teams *teams, Error *error);

/* Goes through the names: start with `*at` at teams->names. False past the last. */
bool teams_next(const char **at, Label *name);
