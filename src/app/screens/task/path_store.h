/* Keeps which tasks of the path are done from one run to the next. */
#pragma once

#include "app/shell/app.h"

/* Adds what was done in earlier runs. The first time, it chooses the first task that is not done.
 */
void progress_load_path(App *app);

void progress_store_path(App *app, Message *message);
