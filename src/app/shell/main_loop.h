/* The main loops are in desktop.c and web.c. */
#pragma once

#include "app/shell/window.h"

/* Runs until the user quits. In a browser it never returns, and the window goes on. */
void run_main_loop(Window *window);
