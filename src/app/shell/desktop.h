/* The main loop on a desktop, which sleeps while nothing changes. */
#pragma once

#include "app/shell/window.h"

/* Returns when the user quits. */
void desktop_run(Window *window);
