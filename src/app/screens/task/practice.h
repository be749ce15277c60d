/* Which task the Practice tab is on, and which are done. */
#pragma once

#include "app/screens/task/path.h"

/* It has no task until it is first opened. */
typedef struct {
    PathTask task;
    uint32_t seed;
    uint32_t done; /* a bit for each place of the path */
} Practice;
