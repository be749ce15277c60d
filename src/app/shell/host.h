/* What differs between a desktop (desktop.c) and a browser (web.c). */
#pragma once

#include "app/shell/window.h"

/* Runs the main loop until the user quits. In a browser it never returns, and the window goes on.
 */
void host_run(Window *window);

void host_set_fullscreen(const Window *window, bool is_on);

/* Whether the host has carried out the command in a way of its own, or said why it cannot. */
bool host_takes_command(App *app, Command command, Message *message);

/* Reads the page that `./run.sh web` builds. The caller frees it. */
bool host_read_page(Bytes *page, Error *error);
