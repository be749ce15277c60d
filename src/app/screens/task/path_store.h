/* Keeps which tasks of the path are done from one run to the next. */
#pragma once

#include "app/host/host.h"
#include "app/screens/task/practice.h"

/* Adds what was done in earlier runs. The first time, it chooses the first task that is not done.
 */
void path_load(Practice *practice, const Backups *backups);

void path_store(Practice *practice, const Backups *backups, Message *message);
